#include "core/rules/battles/one_off_online.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/battles/one_off_battles.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::rules {
namespace {

constexpr int most_kinds_of_troops = field::most_bodies;
constexpr Figures most_figures_of_a_kind{5000};

SeatId seat_of(Party party) { return party == Party::imperial ? one_off::seats.front() : one_off::seats.back(); }

Objection check_army(const Scenario& scenario, Party party, const std::vector<OneOffTroops>& army) {
  if (army.empty() || std::ssize(army) > most_kinds_of_troops)
    return refuse(Reason::bad_number, "Give each side from 1 to {} kinds of troops.", most_kinds_of_troops);
  for (const auto& [people, arm, figures] : army) {
    if (!tactics::find_people(scenario, party, people))
      return refuse(Reason::unknown_id, "That side has no people called \"{}\".", people);
    if (find_id(scenario.arms, arm) == nullptr) return refuse(Reason::unknown_id, "There is no arm \"{}\".", arm);
    if (auto objection = check_count(figures.value, most_figures_of_a_kind.value, "figures")) return objection;
  }
  return {};
}

field::Match one_off_match(const Scenario& scenario, const OneOffForces& forces) {
  const Walls walls = forces.walls.value_or(Walls::none);
  field::Match match{array_of(scenario, Party::imperial, forces.imperial),
                     array_of(scenario, Party::native, forces.native),
                     forces.attacker,
                     {.rough = forces.rough, .river = forces.river, .walls = walls}};
  if (walls != Walls::none) match.ground.garrison = other(forces.attacker);
  (forces.attacker == Party::native ? match.imperial : match.native).works = tactics::cover_behind(walls);
  const Side* const side = find_id(scenario.sides, SideId{forces.native.front().people});
  if (side != nullptr) match.native.name = side->name;
  return match;
}

BattleRoller recording(const Dice& dice, std::vector<Event>& events) {
  return [&dice, &events](const std::string& label, int sides) {
    const int face = dice.roll(label, sides);
    events.emplace_back(event::Rolled{label, sides, face});
    return face;
  };
}

std::vector<Event> play_from(OnlineField online, event::HeadquartersSet set, const Dice& dice) {
  OnlineBattle battle = *online.battle;
  online.battle = &battle;
  evolve(battle, set);
  std::vector<Event> events{std::move(set)};
  while (!battle.now.state.finish && is_ready(online)) {
    event::RoundFought fought = fight_round(online, recording(dice, events)(round_label(battle), battle_seed_sides));
    evolve(battle, fought);
    events.emplace_back(std::move(fought));
  }
  return events;
}

template <OnlineCommand Kind>
Decision decide_in_one_off(const OnlineField& online, Commander sender, const Kind& command, const Dice& dice) {
  if (auto objection = check_one_off_goes_on(*online.battle, command.battle)) return std::move(*objection);
  if (auto objection = check_online(online, sender, command)) return std::move(*objection);
  auto set = set_headquarters(online, sender.party, amended(online, sender, command));
  return set ? play_from(online, std::move(*set), dice) : std::vector<Event>{};
}

}  // namespace

field::Array array_of(const Scenario& scenario, Party party, std::span<const OneOffTroops> troops) {
  field::Array array{.name = party == Party::imperial ? "Imperial troops" : "natives"};
  std::vector<tactics::Gunners> gunners;
  for (const OneOffTroops& kind : troops) {
    const tactics::People people = tactics::find_people(scenario, party, kind.people).value();
    const Arm& arm = by_id(scenario.arms, kind.arm);
    array.troops.push_back({fmt::format("{} {}", people.adjective, arm.name), people.style,
                            arm.mounted ? Mount::horse : Mount::foot, kind.figures});
    array.machine_gun = array.machine_gun || people.machine_gun;
    gunners.push_back({kind.figures, people.figures_per_gun});
  }
  array.guns = tactics::guns_for(gunners);
  return array;
}

OneOffForces first_battle(const Scenario& scenario) {
  constexpr Figures column{60};
  constexpr Figures warriors{180};
  const std::vector<tactics::People> natives = tactics::peoples(scenario, Party::native);
  const auto firearms = [&](const tactics::People& people) {
    return by_id(scenario.tactics.styles, people.style).firearms_percent;
  };
  const ArmId foot = std::ranges::min(scenario.arms, {}, &Arm::mounted).id;
  return {.imperial = {{tactics::peoples(scenario, Party::imperial).at(0).id, foot, column}},
          .native = {{std::ranges::min(natives, {}, firearms).id, foot, warriors}},
          .attacker = Party::native,
          .bot = Party::native};
}

Decision found_online_one_off(const Scenario& scenario, const OneOffForces& forces, const Dice& dice) {
  if (auto objection = check_army(scenario, Party::imperial, forces.imperial)) return std::move(*objection);
  if (auto objection = check_army(scenario, Party::native, forces.native)) return std::move(*objection);
  std::vector<Event> events;
  const BattleRoller roll = recording(dice, events);
  const field::Match match = one_off_match(scenario, forces);
  const auto plan_of = [&](Party party) {
    const std::vector<Plan> plans = tactics::good_plans(scenario.tactics, match, party);
    return plans.at(roll(fmt::format("{}/plan", seat_of(party)), static_cast<int>(plans.size())) - 1);
  };
  event::OnlineBattleBegan began = begin_online(scenario.tactics, one_off::only_battle, match,
                                                {plan_of(Party::imperial), plan_of(Party::native)}, roll);
  if (forces.bot) began.online.side(*forces.bot).left_to_officers = true;
  events.emplace_back(std::move(began));
  return events;
}

Commander commander_in_one_off(SeatId seat, std::optional<Party> bot) {
  const Party own = seat == seat_of(Party::imperial) ? Party::imperial : Party::native;
  const Party party = bot ? other(*bot) : own;
  return {party, seat_of(party)};
}

OnlineField one_off_field(const Scenario& scenario, const OnlineBattle& battle, std::optional<Party> bot) {
  const auto people = [&](Party party) { return bot == party ? std::vector<SeatId>{} : std::vector{seat_of(party)}; };
  return {&scenario.tactics, one_off::only_battle, &battle, {people(Party::imperial), people(Party::native)}};
}

Objection check_one_off_goes_on(const OnlineBattle& battle, BattleId id) {
  if (auto unknown = check_one_off_battle(id)) return unknown;
  if (!battle.now.state.finish) return {};
  return refuse(Reason::battle_closed, "The battle is over.");
}

std::optional<Decision> decide_online_one_off(const OnlineField& online, Commander sender, const Command& command,
                                              const Dice& dice) {
  return visit(
      [&]<class Kind>(const Kind& each) -> std::optional<Decision> {
        if constexpr (OnlineCommand<Kind>) {
          return decide_in_one_off(online, sender, each, dice);
        } else {
          return {};
        }
      },
      command);
}

}  // namespace despatch::rules
