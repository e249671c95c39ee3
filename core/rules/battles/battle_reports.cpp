#include "core/rules/battles/battle_reports.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/rules/battles/battlefield.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/casualties.hpp"

namespace despatch::rules {
namespace {

template <class Key>
std::map<Key, Casualties> without_noughts(std::map<Key, Casualties> counts) {
  std::erase_if(counts, [](const auto& count) { return count.second == Casualties{}; });
  return counts;
}

std::map<UnitId, Casualties> losses_by_unit(const BattleResult& result) {
  std::map<UnitId, Casualties> counts;
  for (const auto& [unit, losses] : result.imperial_losses) counts[unit] = losses;
  return without_noughts(std::move(counts));
}

bool is_beaten(const BattleResult& result, Party party) { return winner(result.victor) == other(party); }

Figures deducted(const BattleResult& result, Party party, Figures engaged, const Casualties& count) {
  const bool beaten = is_beaten(result, party);
  return beaten && result.surrender ? engaged : tactics::lost_for_good(count, beaten);
}

Objection check_casualties(std::string_view whose, Figures engaged, const Casualties& count) {
  if (std::min({count.killed, count.wounded, count.routed, count.captured, count.carried_off}) < Figures{})
    return refuse(Reason::bad_report, "{}: no count can be below nought.", whose);
  if (const Figures standing = tactics::still_standing(engaged, count); standing < Figures{}) {
    return refuse(Reason::bad_report, "{} had {}, so {} cannot be killed, wounded, routed or captured.", whose,
                  words::counted(engaged.value, "figure"), (engaged - standing).value);
  }
  if (count.carried_off <= count.wounded) return {};
  return refuse(Reason::bad_report, "{} had {} wounded, so {} cannot be carried off.", whose, count.wounded.value,
                count.carried_off.value);
}

Objection check_imperial_losses(const World& world, const Engagement& engagement, const BattleResult& result) {
  std::set<UnitId> seen;
  for (const auto& [id, losses] : result.imperial_losses) {
    const auto unit = std::ranges::find(engagement.imperial, id, &Combatant::unit);
    if (unit == engagement.imperial.end())
      return refuse(Reason::bad_report, "Unit {} is not among the troops in this battle.", id.value);
    if (!seen.insert(id).second) return refuse(Reason::bad_report, "Unit {} is listed twice.", id.value);
    if (auto objection = check_casualties(name_on_table(world, *unit), unit->figures, losses)) return objection;
  }
  for (const UnitId boat : result.boats_lost) {
    if (std::ranges::find(engagement.gunboats, boat, &Combatant::unit) == engagement.gunboats.end())
      return refuse(Reason::bad_report, "Unit {} is not among the boats in this battle.", boat.value);
  }
  return {};
}

Objection check_native_losses(const Campaign& campaign, const Engagement& engagement, const BattleResult& result) {
  for (const auto& [arm, losses] : result.native_losses) {
    if (auto unknown = check_arm(campaign, arm)) return unknown;
    const std::string name =
        fmt::format("The {} {}", campaign.world().side_of(engagement.area).adjective, campaign.world().arm(arm).name);
    if (auto objection = check_casualties(name, figures_of(engagement.natives, arm), losses)) return objection;
  }
  return {};
}

Objection check_outcome(const Engagement& engagement, const BattleResult& result) {
  const auto standing = [&](Party party) {
    return tactics::still_standing(figures_engaged(engagement, party), casualties_of(result, party));
  };
  const auto wiped_out = [&](Party party) { return standing(party) == Figures{}; };
  const auto won = winner(result.victor);
  if (won ? wiped_out(*won) : wiped_out(Party::imperial) != wiped_out(Party::native))
    return refuse(Reason::bad_report, "A side with no figure left standing has lost the battle (§11.4).");
  if (result.surrender && !won) return refuse(Reason::bad_report, "Only a beaten side surrenders (§11.4).");
  if (!won) return {};
  const Casualties beaten = casualties_of(result, other(*won));
  if (result.surrender && wiped_out(other(*won)) && beaten.captured == Figures{})
    return refuse(Reason::bad_report, "The beaten side has nobody left to surrender (§11.4).");
  if (result.surrender || beaten.carried_off <= standing(other(*won))) return {};
  return refuse(Reason::bad_report, "The beaten side has {} standing, who cannot carry off {} wounded (§11.5).",
                words::counted(standing(other(*won)).value, "figure"), beaten.carried_off.value);
}

}  // namespace

Figures figures_engaged(const Engagement& engagement, Party party) {
  if (party == Party::native) return total(engagement.natives);
  Figures sum;
  for (const Combatant& unit : engagement.imperial) sum += unit.figures;
  return sum;
}

Casualties casualties_of(const BattleResult& result, Party party) {
  Casualties sum;
  if (party == Party::native) {
    for (const auto& [arm, losses] : result.native_losses) sum = sum + losses;
  } else {
    for (const auto& [unit, losses] : result.imperial_losses) sum = sum + losses;
  }
  return sum;
}

Figures lost_for_good(const BattleResult& result, const Combatant& unit) {
  const auto listed = std::ranges::find(result.imperial_losses, unit.unit, &UnitLosses::unit);
  return deducted(result, Party::imperial, unit.figures,
                  listed == result.imperial_losses.end() ? Casualties{} : listed->losses);
}

Strength natives_lost_for_good(const Engagement& engagement, const BattleResult& result) {
  Strength lost;
  for (const auto& [arm, figures] : engagement.natives) {
    const Casualties count = result.native_losses.contains(arm) ? result.native_losses.at(arm) : Casualties{};
    lost = plus(lost, {{arm, deducted(result, Party::native, figures, count)}});
  }
  return lost;
}

Figures lost_for_good(const Engagement& engagement, const BattleResult& result, Party party) {
  return deducted(result, party, figures_engaged(engagement, party), casualties_of(result, party));
}

int guns_at_stake(const Engagement& engagement, Victor victor) {
  if (victor == Victor::draw) return 0;
  return victor == Victor::native ? engagement.imperial_guns : engagement.captured_guns;
}

BattleResult with_surrender(const Engagement& engagement, BattleResult result) {
  if (!result.surrender || result.victor == Victor::draw) return result;
  result.guns_taken = guns_at_stake(engagement, result.victor);
  const auto take_prisoner = [](Casualties& count, Figures engaged) {
    count.captured += tactics::still_standing(engaged, count);
    count.carried_off = {};
  };
  if (result.victor == Victor::imperial) {
    for (const auto& [arm, figures] : engagement.natives) take_prisoner(result.native_losses[arm], figures);
    return result;
  }
  for (const Combatant& unit : engagement.imperial) {
    auto listed = std::ranges::find(result.imperial_losses, unit.unit, &UnitLosses::unit);
    if (listed == result.imperial_losses.end()) listed = result.imperial_losses.insert(listed, UnitLosses{unit.unit});
    take_prisoner(listed->losses, unit.figures);
  }
  return result;
}

std::optional<BattleResult> result_at_table(const Campaign& campaign, const Battle& battle) {
  if (!battle.table || !battle.table->scene.conclusion) return {};
  const auto [victor, surrender] = *battle.table->scene.conclusion;
  BattleResult result{victor, surrender};
  int guns = 0;
  for (const Piece& piece : battle.table->pieces) {
    if (const auto* troops = tactics::as<piece::Troops>(piece)) {
      const Casualties count = tactics::final_count(campaign.scenario().tactics, *battle.table, piece);
      if (troops->unit) result.imperial_losses.push_back({*troops->unit, count});
      if (!troops->unit) result.native_losses[troops->arm] = result.native_losses[troops->arm] + count;
    }
    const auto* gun = tactics::as<piece::Gun>(piece);
    if (gun != nullptr && winner(victor) == other(piece.party) && !gun->aboard && !gun->ruined && gun->taken) ++guns;
    const auto* boat = tactics::as<piece::Boat>(piece);
    if (boat != nullptr && boat->unit && boat->state == Afloat::lost) result.boats_lost.insert(*boat->unit);
  }
  result.guns_taken = std::min(guns, guns_at_stake(battle.engagement, victor));
  return with_surrender(battle.engagement, std::move(result));
}

bool is_same(const Engagement& engagement, const BattleResult& one, const BattleResult& another) {
  const BattleResult a = with_surrender(engagement, one);
  const BattleResult b = with_surrender(engagement, another);
  return a.victor == b.victor && a.surrender == b.surrender && a.guns_taken.value_or(0) == b.guns_taken.value_or(0) &&
         a.boats_lost == b.boats_lost && losses_by_unit(a) == losses_by_unit(b) &&
         without_noughts(a.native_losses) == without_noughts(b.native_losses);
}

Objection check_result(const Campaign& campaign, const Engagement& engagement, const BattleResult& result) {
  if (auto objection = check_imperial_losses(campaign.world(), engagement, result)) return objection;
  if (auto objection = check_native_losses(campaign, engagement, result)) return objection;
  const int at_stake = guns_at_stake(engagement, result.victor);
  if (const int guns = result.guns_taken.value_or(0); guns < 0 || guns > at_stake) {
    return refuse(Reason::bad_report, "With that outcome the victor can take {} at most (§11.2).",
                  words::counted(at_stake, "gun"));
  }
  return check_outcome(engagement, result);
}

}  // namespace despatch::rules
