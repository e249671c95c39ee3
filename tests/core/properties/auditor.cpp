#include "tests/core/properties/auditor.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <utility>
#include "core/rules/battles/battle_reports.hpp"

namespace despatch::test {
namespace {

Figures imperial_figures(const Campaign& campaign) {
  Figures sum;
  for (const Unit& unit : campaign.units) sum += unit.figures;
  return sum;
}

// §11.5, reckoned from those who are left: the unhurt, and the wounded who are not abandoned to the enemy.
Figures survivors(Party party, const BattleResult& result, Figures engaged, const Casualties& count) {
  const bool beaten = result.victor == victory_of(other(party));
  const Figures unhurt = engaged - count.killed - count.wounded - count.routed - count.captured;
  REQUIRE(std::min({unhurt, count.killed, count.wounded, count.routed, count.captured, count.carried_off}).value >= 0);
  REQUIRE(count.carried_off.value <= count.wounded.value);
  if (!beaten) return unhurt + count.wounded;
  return result.surrender ? Figures{} : unhurt + count.carried_off;
}

// The dead, the fugitives, the prisoners, and allies who go home.
Figures leaving_the_empire(const World& world, const Engagement& engagement, const BattleResult& result) {
  Figures gone;
  for (const Combatant& unit : engagement.imperial) {
    const auto listed = std::ranges::find(result.imperial_losses, unit.unit, &UnitLosses::unit);
    const Figures left = survivors(Party::imperial, result, unit.figures,
                                   listed == result.imperial_losses.end() ? Casualties{} : listed->losses);
    gone += world.nationality_of(unit.troop).ally ? unit.figures : unit.figures - left;
  }
  return gone;
}

Strength leaving_the_natives(const Engagement& engagement, const BattleResult& result) {
  Strength gone;
  for (const auto& [arm, figures] : engagement.natives) {
    const Casualties count = result.native_losses.contains(arm) ? result.native_losses.at(arm) : Casualties{};
    gone[arm] = figures - survivors(Party::native, result, figures, count);
  }
  return gone;
}

bool is_standing_charge(Expense expense) {
  const auto standing = {Expense::generals, Expense::upkeep, Expense::combat_pay, Expense::fleet, Expense::wars};
  return has(standing, expense);
}

}  // namespace

void Auditor::see(const Campaign& before, const Event& event) {
  follow_money(before, event);
  follow_natives(before, event);
  follow_troops(before, event);
}

void Auditor::follow_money(const Campaign& before, const Event& event) {
  if (const auto* budget = get_if<event::BudgetSet>(&event)) balance_ = budget->budget;
  if (const auto* received = get_if<event::Received>(&event)) {
    balance_ += received->receipt.amount;
    if (received->receipt.item == "Loan") debt_ += received->receipt.amount;
  }
  if (const auto* charged = get_if<event::Charged>(&event)) {
    charged_ += charged->charge.amount;
    if (charged->charge.expense == Expense::principal) debt_ -= charged->charge.amount;
  }
  const auto* const closed = get_if<event::AccountsClosed>(&event);
  if (closed == nullptr) return;
  Pounds spent = std::exchange(charged_, {});
  Pounds listed;
  for (const Charge& line : closed->sheet.lines) {
    REQUIRE(line.count > 0);
    REQUIRE(line.amount.value == line.price.value * line.count);
    listed += line.amount;
    if (is_standing_charge(line.expense)) spent += line.amount;
  }
  balance_ -= spent;
  REQUIRE(listed.value == spent.value);
  REQUIRE(closed->sheet.total.value == spent.value);
  REQUIRE(closed->sheet.balance.value == balance_.value);
  REQUIRE(before.treasury.loan.value_or(Loan{}).principal.value == debt_.value);
  REQUIRE(debt_.value <= 100'000);
  ++sheets;
}

void Auditor::follow_natives(const Campaign& before, const Event& event) {
  const auto add = [&](AreaId area, const Strength& men, int sign) {
    natives_[area] = plus(natives_[area], times(men, sign));
  };
  if (const auto* levy = get_if<event::LevyRaised>(&event)) add(levy->area, levy->strength, 1);
  if (const auto* loss = get_if<event::ForceDwindled>(&event)) add(loss->area, loss->lost, -1);
  if (const auto* ended = get_if<event::OutbreakEnded>(&event)) natives_.erase(ended->area);
  if (const auto* revolt = get_if<event::Defected>(&event)) {
    for (const auto& [troop, figures] : revolt->troops)
      add(revolt->area, {{before.world().troop(troop).arm, figures}}, 1);
  }
  if (const auto* decided = get_if<event::BattleDecided>(&event)) {
    const Engagement& engagement = by_id(before.battles, decided->battle).engagement;
    if (!engagement.expedition) add(engagement.area, leaving_the_natives(engagement, decided->result), -1);
    const Objection impossible = rules::check_result(before, engagement, decided->result);
    REQUIRE_MESSAGE(!impossible, impossible.value_or(Refusal{}).message);
    ++battles;
  }
}

// A battle's losses and each paid replacement are followed at once by the changes to the units.
void Auditor::follow_troops(const Campaign& before, const Event& event) {
  if (holds_alternative<event::UnitStrengthSet>(event) || holds_alternative<event::UnitsRemoved>(event)) return;
  if (const auto due = std::exchange(troops_due_, std::nullopt)) REQUIRE(imperial_figures(before).value == due->value);
  if (const auto* decided = get_if<event::BattleDecided>(&event)) {
    const Engagement& engagement = by_id(before.battles, decided->battle).engagement;
    troops_due_ = imperial_figures(before) - leaving_the_empire(before.world(), engagement, decided->result);
  }
  if (const auto* charged = get_if<event::Charged>(&event);
      charged && charged->charge.expense == Expense::replacements) {
    troops_due_ = imperial_figures(before) + Figures{charged->charge.count};
  }
}

void Auditor::check_armies(const Campaign& campaign) {
  for (const AreaId area : campaign.areas_in_arms()) {
    Strength present = campaign.outbreak(area).army.levy;
    for (const Force& force : campaign.outbreak(area).army.forces) {
      REQUIRE(is_part_of(force.strength, natives_[area]));
      present = plus(present, force.strength);
    }
    REQUIRE((present == natives_[area]));
  }
}

}  // namespace despatch::test
