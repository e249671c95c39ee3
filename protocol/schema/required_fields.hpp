#pragma once

#include "protocol/schema/shape.hpp"

namespace despatch::schema {

// What a scenario file had to give for each record when that record was first released. A field added since is
// optional, so that clubs' files go on loading: never add one to a line. A record with no line requires all its fields.
inline RequiredFields required_in_scenario() {
  return {
      {"About", "summary months least_players most_players figures battles_a_year"},
      {"Area", "id name side theatre capital norms independence domination"},
      {"Arm", "id name unit_figures replacement"},
      {"ArmyMoraleTable", "holds_on percent_a_point behind_walls"},
      {"Band", "from dice"},
      {"BotCharacter", "name temperament"},
      {"Box", "id name region latitude longitude terrain"},
      {"Card", "id title text"},
      {"CasualtyTable", "lowest_factor by_ten_figures"},
      {"Condition:after_card", "card"},
      {"Condition:at_peace", "area"},
      {"Condition:at_war", "area"},
      {"Condition:battle_won", "area party"},
      {"Condition:empire_holds", "box"},
      {"Condition:in_empire", "area"},
      {"Condition:independent", "area"},
      {"Condition:natives_hold", "box"},
      {"DrilledMelee",
       "foot horse dismounted_horse camels from_camelback in_prepared_cover better_ground lancers at_improvised_cover "
       "at_prepared_cover"},
      {"DrilledRow", "at_camels at_horse at_foot"},
      {"Effect:annexation", "area add"},
      {"Effect:begin_war", "area"},
      {"Effect:envoy_captured", "area ransom"},
      {"Effect:envoy_expelled", "area"},
      {"Effect:envoy_murdered", "area"},
      {"Effect:epidemic", "regions"},
      {"Effect:expedition", "port months forfeit allied_units allied_guns"},
      {"Effect:horse_sickness", "area percent"},
      {"Effect:income", "sum"},
      {"Effect:land_units", "troop units at"},
      {"Effect:objective", "area party goal months points"},
      {"Effect:open_lanes", ""},
      {"Effect:raise_units", "troop units"},
      {"Effect:reinforce", "area"},
      {"Effect:rolls_at_least", "area total"},
      {"Effect:send_fleet", "to months"},
      {"Effect:send_units", "units to"},
      {"Effect:storm", "ports"},
      {"FireModifiers", "moved from_the_saddle at_improvised_cover at_prepared_cover at_skirmishers at_square"},
      {"Garrison", "box troop units"},
      {"Loan", "principal year"},
      {"Map", "theatres regions boxes sea_lanes"},
      {"MeleeTables", "drilled undrilled"},
      {"MovementTable", "allowance rail clear rough river"},
      {"Nationality", "id name depot fights_as"},
      {"Norms", "minimum maximum"},
      {"Opening", ""},
      {"OpeningArea", ""},
      {"OpeningForce", "box strength"},
      {"OpeningMember", ""},
      {"OpeningUnit", "troop box"},
      {"PoliticalModifiers",
       "outside_norms envoy_absent troops_attacked troops_defeated issue_forced fleet_in_port rebels_defeated bribed"},
      {"PoliticalRow", "level envoy_attacked attacks"},
      {"Post", "id title rank"},
      {"Practice", "war months"},
      {"Presence", "regular auxiliary"},
      {"Prices",
       "general combat_pay sea_transport fleet_at_home fleet_abroad war spy bribe large_fort small_fort outpost "
       "clear_railway rough_railway largest_loan interest_percent"},
      {"Railway", "from to"},
      {"RangeBand", "up_to hits_on factor"},
      {"ReactionTable",
       "stands_on falls_back_on percent_a_point beaten flanked leaderless in_square in_improvised_cover "
       "in_prepared_cover"},
      {"Region", "id name"},
      {"Scenario",
       "format name start home tables prices tactics areas sides arms nationalities upkeep troops vessels "
       "posts cards deployment map"},
      {"Scoring", ""},
      {"SeaLane", "from to days"},
      {"Side", "id name adjective fights_as"},
      {"Stint", "points months"},
      {"Style", "id name firearm firearms_percent fire melee morale worth"},
      {"SuccessChart", "war force_defeated casualties surrender capital field_abandoned"},
      {"Tables",
       "politics modifiers envoy_killed_on movement search_finds_on smallest_force attrition_after_months "
       "attrition_percent budget native_success imperial_success winning_lead independence_points domination_points "
       "premiership_points_a_year first_commission_year"},
      {"Tactics",
       "styles weapons field_gun gun_fires_as gun_crew native_unit fire random_factor casualties wounded_percent "
       "reaction army_morale"},
      {"Theatre", "id name"},
      {"Troop", "id name nationality arm upkeep"},
      {"UndrilledMelee", "foot horse camels with_chief better_ground leader_in_sight riflemen_on_foot fierce"},
      {"UndrilledRow", "at_camels at_horse at_foot at_improvised_cover at_prepared_cover"},
      {"Upkeep", "id name price"},
      {"Vessel", "id name price capacity guns"},
      {"Vocabulary", ""},
      {"Waypoint", "latitude longitude"},
      {"Weapon", "id name ranges rounds"},
  };
}

}  // namespace despatch::schema
