#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/tuning.hpp"

namespace despatch::tactics::quick {
namespace {

Army army_from(const Tactics& tactics, const Array& array, Plan plan) {
  Army army{.array = &array, .plan = plan, .guns = array.guns + array.boat_guns};
  for (const Contingent& troops : array.troops) {
    const Style& style = by_id(tactics.styles, troops.style);
    const Weapon& firearm = by_id(tactics.weapons, style.firearm);
    army.kinds.push_back({&style, &firearm, style.dismounts ? Mount::foot : troops.mount, troops.figures});
    if (troops.figures == Figures{}) continue;
    army.mustered += troops.figures;

    army.rounds = std::max(army.rounds, firearm.rounds);
  }
  if (array.machine_gun && array.guns > 0 && tactics.machine_gun) {
    army.machine_gun.emplace();
    --army.guns;
  }
  return army;
}

// Drawn by each contingent's worth, so that no one figure more or less changes how an army behaves.
const Style* leader_of(const Field& field, Party party) {
  const auto weight = [](const Kind& kind) {
    return std::int64_t{kind.mustered.value} * std::max(1, kind.style->worth);
  };
  const std::vector<Kind>& kinds = field.army(party).kinds;
  std::int64_t all = 0;
  for (const Kind& kind : kinds) all += weight(kind);
  std::int64_t lot = all * (field.roll(1000, Purpose::leader, {party}) - 1) / 1000;
  for (const Kind& kind : kinds) {
    lot -= weight(kind);
    if (lot < 0) return kind.style;
  }
  return nullptr;
}

Ambush ambush_on(const Field& field) {
  const Match& match = *field.match;
  if (field.army(Party::native).plan.tactic != Tactic::ambush) return Ambush::none;
  if (is_garrison(match, Party::imperial)) return Ambush::found;
  const int chance = (match.ground.rough ? ambush_in_rough : ambush_in_the_open) -
                     (match.ground.outposts * warning_from_an_outpost) -
                     (field.army(Party::imperial).plan.tactic == Tactic::square ? warning_from_a_square : 0);
  return field.roll(100, Purpose::ambush, {}) <= chance ? Ambush::sprung : Ambush::found;
}

Stance skirmishing(const Army& army) {
  return {.open_order = true,
          .halts_at = {firefight_range},
          .halts_for = are_riflemen(army.leader) ? army.rounds : turns_of_skirmishing};
}

Stance stance_in_the_field(const Field& field, const Army& army) {
  switch (army.plan.tactic) {
    case Tactic::envelop: return {.sets_out = turns_to_work_round, .halts_at = {long_range}, .halts_for = 1};
    case Tactic::skirmish: return skirmishing(army);
    case Tactic::ambush: break;
    default: return {};
  }
  if (field.ambush == Ambush::sprung) return are_riflemen(army.leader) ? skirmishing(army) : Stance{};
  if (!are_stalkers(army.leader)) return {.halts_at = {long_range}, .halts_for = turns_pinned};
  Stance stance = skirmishing(army);
  stance.sets_out += turns_pinned;
  return stance;
}

// It keeps whatever its plan would have given it in the field, so that walls are never a handicap.
Stance stance_behind_walls(const Field& field, const Army& army) {
  if (field.ambush == Ambush::sprung || (field.ambush == Ambush::found && are_stalkers(army.leader)))
    return stance_in_the_field(field, army);
  const bool spreads_out = finds_cover(field, army);
  if (field.ambush == Ambush::found) return {.holds = true, .open_order = spreads_out && are_riflemen(army.leader)};
  if (army.plan.tactic != Tactic::skirmish)
    return {.waits = true, .halts_at = {firefight_range}, .halts_for = turns_before_a_sortie};
  Stance stance = skirmishing(army);
  stance.open_order = spreads_out;
  // A square in rough ground would not reach the walls before dark.
  stance.waits = !field.match->ground.rough || field.army(Party::imperial).plan.tactic != Tactic::square;
  return stance;
}

// Even as the attacker it stands to receive an enemy who is coming to it.
Stance imperial_stance(const Field& field) {
  const Army& native = field.army(Party::native);
  const bool awaited = native.stance.holds || native.stance.waits || native.plan.tactic == Tactic::skirmish;
  if (field.match->attacker != Party::imperial || !awaited) return {.holds = true};
  return {.open_order = field.army(Party::imperial).plan.tactic == Tactic::cover,
          .halts_at = {firefight_range},
          .halts_for = turns_before_an_assault};
}

Formation formation_of(const Army& army) {
  if (army.plan.tactic == Tactic::square) return Formation::square;
  return army.stance.open_order ? Formation::skirmish : Formation::line;
}

std::optional<int> breastwork_of(const Field& field) {
  const Army& imperial = field.army(Party::imperial);
  if (imperial.plan.tactic != Tactic::cover || !imperial.stance.holds || imperial.array->works != Cover::open ||
      field.ambush == Ambush::sprung)
    return {};
  const Army& native = field.army(Party::native);
  const bool under_fire = native.plan.tactic == Tactic::rush && are_riflemen(native.leader);
  return turns_to_build + field.roll(3, Purpose::breastwork, {}) + (under_fire ? turns_lost_under_fire : 0);
}

// Deals the figures round the sectors like cards, so that no wing is more than one figure stronger than another.
void form_wings(Field& field, Party party) {
  const Army& army = field.army(party);
  const int sectors = static_cast<int>(field.sectors.size());
  for (int place = 0; place < sectors; ++place) {
    Wing wing{.who = {party, place}, .formation = formation_of(army), .cover = army.array->works};
    if (party == Party::imperial && place < field.match->ground.outposts)
      wing.cover = std::max(wing.cover, Cover::improvised);
    int dealt = sectors - 1 - place;
    for (const Kind& kind : army.kinds) {
      dealt += kind.mustered.value;
      wing.ranks.push_back(Figures{dealt / sectors} - wing.standing);
      wing.standing += wing.ranks.back();
    }
    wing.mustered = wing.standing;
    field.sectors.at(place).wing(party) = wing;
  }
}

Inches first_sight(const Field& field) {
  if (field.ambush == Ambush::found && are_stalkers(field.army(Party::native).leader)) return {long_range};
  const int by_ground = field.match->ground.rough ? sight_in_rough : sight_in_the_open;
  return {(field.ambush == Ambush::sprung ? sight_of_an_ambush : by_ground) + field.roll(12, Purpose::first_sight, {})};
}

}  // namespace

Field deploy(const Tactics& tactics, const Match& match, const Plans& plans, std::uint64_t seed) {
  Field field{&tactics,
              &match,
              BattleDice{seed},
              {army_from(tactics, match.imperial, plans.imperial), army_from(tactics, match.native, plans.native)}};
  Army& imperial = field.army(Party::imperial);
  Army& native = field.army(Party::native);
  for (const Party party : both_parties) field.army(party).leader = leader_of(field, party);
  field.ambush = ambush_on(field);
  native.stance =
      is_garrison(match, Party::native) ? stance_behind_walls(field, native) : stance_in_the_field(field, native);
  imperial.stance = imperial_stance(field);
  imperial.breastwork_ready = breastwork_of(field);
  const int sectors = std::min({sectors_in_a_field, imperial.mustered.value, native.mustered.value});
  field.first_sight = first_sight(field);
  field.sectors.assign(sectors, {.range = field.first_sight});
  for (const Party party : both_parties) form_wings(field, party);
  return field;
}

}  // namespace despatch::tactics::quick
