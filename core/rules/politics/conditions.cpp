#include "core/rules/politics/conditions.hpp"

#include <algorithm>

#include "core/rules/forces/ground.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

bool has_fallen(const Campaign& campaign, const condition::AfterCard& after) {
  const auto fall = std::ranges::find(campaign.cards.fallen, after.card, &FallenCard::card);
  // A card that was gone when the campaign opened has no date.
  if (fall == campaign.cards.fallen.end()) return campaign.discards.contains(after.card);
  return campaign.month - fall->month >= after.months.value_or(0);
}

bool is_met(const Campaign& campaign, const Condition& asked, MonthsEdge edge) {
  return std::visit(
      Overloaded{[&](const condition::AtWar& c) { return campaign.in_arms(c.area); },
                 [&](const condition::AtPeace& c) { return !campaign.in_arms(c.area); },
                 [&](const condition::Independent& c) { return campaign.province(c.area).independent; },
                 [&](const condition::InEmpire& c) { return !campaign.province(c.area).independent; },
                 [&](const condition::NativesHold& c) {
                   return native_garrison(campaign, c.box).has_value() || !is_open(campaign, c.box);
                 },
                 [&](const condition::EmpireHolds& c) {
                   const Presence troops = presence_of(campaign, units_at(campaign, c.box));
                   return troops.regular + troops.auxiliary >= c.figures.value_or(Figures{1}) &&
                          !native_garrison(campaign, c.box);
                 },
                 [&](const condition::BattleWon& c) {
                   const Province& province = campaign.province(c.area);
                   return (edge == MonthsEdge::opening ? province.last_month : province.this_month)
                       .contains(c.party == Party::native ? Cause::troops_defeated : Cause::rebels_defeated);
                 },
                 [&](const condition::AfterCard& c) { return has_fallen(campaign, c); }},
      asked);
}

std::string clause_for(const World& world, const Condition& asked) {
  const auto name = [&](AreaId area) { return world.area(area).name; };
  return std::visit(
      Overloaded{[&](const condition::AtWar& c) { return name(c.area) + " is in arms"; },
                 [&](const condition::AtPeace& c) { return name(c.area) + " is at peace"; },
                 [&](const condition::Independent& c) { return name(c.area) + " is independent"; },
                 [&](const condition::InEmpire& c) { return name(c.area) + " is in the Empire"; },
                 [&](const condition::NativesHold& c) { return "natives hold " + world.place_name(c.box); },
                 [&](const condition::EmpireHolds& c) {
                   return fmt::format("the Empire holds {}{}", world.place_name(c.box),
                                      c.figures ? " with at least " + words::counted(c.figures->value, "figure") : "");
                 },
                 [&](const condition::BattleWon& c) {
                   return fmt::format("{} {} just beaten {}", party_name(world, c.area, c.party),
                                      c.party == Party::native ? "have" : "has",
                                      party_name(world, c.area, other(c.party)));
                 },
                 [&](const condition::AfterCard& c) {
                   const std::string& title = world.card(c.card).title;
                   if (c.months.value_or(0) == 0) return fmt::format("“{}” has been played", title);
                   return fmt::format("“{}” was played at least {} before", title, words::counted(*c.months, "month"));
                 }},
      asked);
}

}  // namespace

bool are_met(const Campaign& campaign, const std::vector<Condition>& conditions, MonthsEdge edge) {
  return std::ranges::all_of(conditions, [&](const Condition& each) { return is_met(campaign, each, edge); });
}

std::string wording(const World& world, const std::vector<Condition>& conditions) {
  std::vector<std::string> clauses;
  clauses.reserve(conditions.size());
  for (const Condition& each : conditions) clauses.push_back(clause_for(world, each));
  return words::listed(clauses);
}

std::string party_name(const World& world, AreaId area, Party party) {
  return party == Party::native ? "the " + world.side_of(area).name : "the Empire";
}

}  // namespace despatch::rules
