#include "protocol/scenario/limits.hpp"

#include <map>

#include "core/model/names.hpp"
#include "core/model/scenario.hpp"
#include "core/rules/forces/recruiting.hpp"

namespace despatch::scenario {

// Chosen so that what the longest campaign can pile up (reinforcements, captured guns, points, a month's bills) still
// fits the rules' arithmetic and the numbers that a stored event may hold.
Limits limits_of(std::string_view place, const schema::Shape& shape) {
  constexpr Limits die_table{6, 6};
  constexpr Limits die_or_never{1, 7};
  constexpr Limits modifier{-20, 20};
  constexpr Limits percent{0, 100};
  constexpr Limits dice{0, 10};
  constexpr Limits points{0, 1000};
  constexpr Limits players{2, 20};
  constexpr Limits latitude{-56, 64};  // As far as the client's map reaches.
  constexpr Limits longitude{-180, 180};
  static const std::map<std::string_view, Limits> particular{
      {"Scenario.format", {scenario_format, scenario_format}},
      {"Scenario.areas", {1, 40}},
      {"Scenario.sides", {1, 40}},
      {"Scenario.arms", {1, 8}},
      {"Scenario.troops", {1, 100}},
      {"Scenario.posts", {2, 20}},
      {"Scenario.cards", {0, 200}},
      {"Vocabulary", {1, 30}},
      {"Troop.names[]", {1, longest_name}},
      {"Vessel.names[]", {1, longest_name}},
      {"Practice.months", {1, 1200}},
      {"About.summary", {1, 600}},
      {"About.months", {1, 1200}},
      {"About.least_players", players},
      {"About.most_players", players},
      {"About.figures", {0, 20}},
      {"About.figures[]", {1, 200}},
      {"Scoring.battle", points},
      {"Scoring.smallest_battle", {1, 10'000}},
      {"Scoring.capital_won", points},
      {"Scoring.solvent_year", points},
      {"Scoring.invasion_repelled", points},
      {"Stint.points", points},
      {"Stint.months", {1, 100}},
      {"Post.briefing", {1, 1000}},
      {"Post.points_percent", {1, 1000}},
      {"Tables.months_per_card", {1, 12}},
      {"Tables.independence_points", points},
      {"Tables.domination_points", points},
      {"Tables.politics", {2, 100}},
      {"Tables.envoy_killed_on", die_or_never},
      {"Tables.search_finds_on", die_or_never},
      {"Tables.smallest_force", {1, 500}},
      {"Tables.attrition_percent", die_table},
      {"Tables.attrition_percent[]", percent},
      {"Tables.budget", die_table},
      {"Tables.winning_lead", {1, 100}},
      {"Tables.first_commission_year", {0, latest_start_year}},
      {"PoliticalRow.level", {0, war_level}},
      {"PoliticalModifiers", modifier},
      {"SuccessChart.war", dice},
      {"SuccessChart.surrender", dice},
      {"SuccessChart.capital", dice},
      {"SuccessChart.field_abandoned", dice},
      {"Band.dice", dice},
      {"Prices.interest_percent", percent},
      {"Area.independence", {1, 1000}},
      {"Area.domination", {1, 1000}},
      {"Side.mobilisation[][]", {0, 500}},
      {"Side.reinforcement[][]", {0, 500}},
      {"Area.shortest_war", {1, 100}},
      {"Side.multiples[]", {1, 6}},
      {"Side.most_figures", {10, 10'000}},
      {"Side.figures_per_gun", {10, 10'000}},
      {"Nationality.figures_per_gun", {10, 10'000}},
      {"Tactics.styles", {1, 40}},
      {"Tactics.weapons", {1, 40}},
      {"Tactics.gun_fires_as", {1, 100}},
      {"Tactics.gun_crew", {1, 20}},
      {"Tactics.native_unit", {5, 100}},
      {"Tactics.random_factor", die_table},
      {"Tactics.random_factor[]", modifier},
      {"Tactics.wounded_percent", percent},
      {"Style.firearms_percent", percent},
      {"Style.fire", modifier},
      {"Style.melee", modifier},
      {"Style.morale", modifier},
      {"Style.worth", {1, 100}},
      {"Weapon.ranges", {1, 10}},
      {"Weapon.rounds", {1, 50}},
      {"RangeBand.up_to", {1, 120}},
      {"RangeBand.hits_on", {1, 10}},
      {"RangeBand.factor", modifier},
      {"FireModifiers", modifier},
      {"DrilledRow", modifier},
      {"DrilledMelee", modifier},
      {"UndrilledRow", modifier},
      {"UndrilledMelee", modifier},
      {"CasualtyTable.lowest_factor", modifier},
      {"CasualtyTable.by_ten_figures", {1, 60}},
      {"CasualtyTable.by_ten_figures[]", {0, 200}},
      {"ReactionTable", modifier},
      {"ReactionTable.percent_a_point", {1, 100}},
      {"ArmyMoraleTable", modifier},
      {"ArmyMoraleTable.percent_a_point", {1, 100}},
      {"Arm.unit_figures", {1, 100}},
      {"Arm.replacement", {0, 100'000}},
      {"Card.text", {0, 2000}},
      {"Card.modifiers[]", modifier},
      {"Card.effects", {0, 10}},
      {"Card.when", {0, 10}},
      {"Scenario.bots", {0, 60}},
      {"BotCharacter.name", {1, 30}},
      {"Garrison.units", {1, 100}},
      {"Box.number", {1, 1000}},
      {"Box.latitude", latitude},
      {"Box.longitude", longitude},
      {"Waypoint.latitude", latitude},
      {"Waypoint.longitude", longitude},
      {"SeaLane.via", {0, 20}},
      {"Box.neighbours", {0, 20}},
      {"rolls_at_least.total", {1, 100}},
      {"annexation.add", modifier},
      {"horse_sickness.percent", {1, 100}},
      {"send_units.units", {1, rules::most_units_raised}},
      {"raise_units.units", {1, rules::most_units_raised}},
      {"reinforce.men[]", {0, 500}},
      {"reinforce.guns", {1, 20}},
      {"land_units.units", {1, rules::most_units_raised}},
      {"land_units.names", {0, rules::most_units_raised}},
      {"land_units.names[]", {1, longest_name}},
      {"objective.goal", {1, 10}},
      {"objective.months", {1, 100}},
      {"objective.points", points},
      {"objective.otherwise", points},
      {"empire_holds.figures", {1, 10'000}},
      {"expedition.months", {1, 100}},
      {"expedition.allied_units", {0, rules::most_units_raised}},
  };
  // `rules::faults_in` has the limits of an opening, since an organiser's is held to the same.
  if (place.starts_with("Opening") || place.starts_with("Loan.")) return {-10'000'000, 10'000'000};
  for (const std::string_view key : {place, place.substr(0, place.find('.'))}) {
    if (particular.contains(key)) return particular.at(key);
  }
  if (shape.form == schema::Form::list) return {0, 1000};
  if (shape.form == schema::Form::string) return {1, 80};
  if (shape.unit == "pounds") return {0, 10'000'000};
  if (shape.unit == "figures") return {0, 10'000};
  if (shape.unit == "half_days") return {0.5, 365};
  return {0, 100};
}

}  // namespace despatch::scenario
