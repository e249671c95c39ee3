#include "core/rules/opening/native_muster.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/natives/levies.hpp"
#include "core/rules/natives/revolts.hpp"
#include "core/rules/opening/opening_faults.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/outbreaks.hpp"

namespace despatch::rules {
namespace {

Figures largest_row(const std::vector<Strength>& table) {
  Figures largest;
  for (const Strength& row : table) largest = std::max(largest, total(row));
  return largest;
}

// How many had been raised before they defected is not known, so this allows twice the scenario's deployment.
Figures most_defectors(const World& world, const Side& side) {
  Figures figures;
  for (const Garrison& garrison : world.scenario().deployment) {
    if (world.vessel(garrison.troop) == nullptr && has(side.defectors, world.troop(garrison.troop).nationality))
      figures += world.arm_of(garrison.troop).unit_figures * garrison.units;
  }
  return figures * 2;
}

Objection check_forces_entered(const Campaign& campaign, const command::EnterForces& entry) {
  const World& world = campaign.world();
  if (const auto faults = faults_in(world, entry.area, entry.forces, campaign.structures.forts); !faults.empty())
    return refuse(Reason::bad_position, "Those forces cannot be entered: {}.", faults.front().problem);
  Figures figures;
  for (const OpeningForce& force : entry.forces) {
    figures += total(force.strength);
    if (force.inside && (has_imperial_garrison(campaign, force.box) ||
                         native_garrison(campaign, force.box).value_or(entry.area) != entry.area))
      return refuse(Reason::bad_position, "Others hold {} (§8.5).", world.place_name(force.box));
  }
  const Figures most = most_natives(world, campaign.outset.value().opening, entry.area);
  if (figures <= most) return {};
  return refuse(Reason::too_many, "That is {} figures, and the {} can have raised {} at most (§7).", figures.value,
                world.side_of(entry.area).name, most.value);
}

}  // namespace

bool has_unknown_forces(const Opening& opening, AreaId area) {
  if (!opening.areas.contains(area)) return false;
  const OpeningArea& given = opening.areas.at(area);
  return given.began && given.began < opening.month && (!given.forces || given.forces->empty());
}

Figures most_natives(const World& world, const Opening& opening, AreaId area) {
  const Side& side = world.side_of(area);
  const int months = opening.month.value() - opening.areas.at(area).began.value();
  const Figures levied =
      largest_row(side.mobilisation) * range_of_multiples(side).second + largest_row(side.reinforcement) * months;
  Figures most = std::min(levied, side.most_figures.value_or(levied)) + most_defectors(world, side);
  for (const CardId card : opening.drawn) {
    for (const effect::Reinforce& gift : effects_of<effect::Reinforce>(world, card)) {
      if (gift.area == area) most += total(gift.men);
    }
  }
  return most;
}

std::set<AreaId> sides_to_muster(const Campaign& campaign) {
  std::set<AreaId> sides;
  if (!campaign.outset || !campaign.outset->brought_in) return sides;
  for (const AreaId area : campaign.areas_in_arms()) {
    if (has_unknown_forces(campaign.outset->opening, area)) sides.insert(area);
  }
  return sides;
}

Army army_of(const Campaign& campaign, const std::vector<OpeningForce>& forces) {
  Army army;
  for (const OpeningForce& force : forces) {
    army.last_force = army.last_force.next();
    army.forces.push_back({.id = army.last_force,
                           .box = force.box,
                           .strength = plus({}, force.strength),
                           .inside = force.inside,
                           .last_active = campaign.month + -1,
                           .name = force.name,
                           .leader = force.leader});
  }
  return army;
}

std::vector<OpeningForce> forces_in(const Army& army) {
  std::vector<OpeningForce> forces;
  forces.reserve(army.forces.size());
  for (const Force& force : army.forces)
    forces.push_back({force.box, force.strength, force.inside, force.name, force.leader});
  return forces;
}

Objection check(const Campaign& campaign, SeatId seat, const command::EnterForces& entry) {
  if (auto objection = check_window(campaign, entry.window, {Window::muster})) return objection;
  if (auto objection =
          seat == umpires_chair ? check_in_arms(campaign, entry.area) : check_leads(campaign, seat, entry.area))
    return objection;
  if (!sides_to_muster(campaign).contains(entry.area)) {
    return refuse(Reason::not_yours, "The forces of the {} come from the position or the dice.",
                  campaign.world().side_of(entry.area).name);
  }
  return check_forces_entered(campaign, entry);
}

void perform(Turn& turn, SeatId seat, const command::EnterForces& entry) {
  if (entry.forces != forces_in(turn->outbreak(entry.area).army))
    turn.emit(event::ForcesEntered{entry.area, army_of(*turn, entry.forces)});
  if (turn->session.asked.contains(entry.area)) turn.emit(event::SignedOff{entry.area, seat});
}

void close_muster(Turn& turn) {
  watch_ground(turn);
  for (const AreaId area : turn->areas_in_arms()) {
    if (!turn->outbreak(area).army.forces.empty()) continue;
    defect(turn, area);
    // A new outbreak mobilises in phase C.
    if (turn->outbreak(area).began < turn->month) mobilise(turn, area);
  }
  watch_ground(turn);
  begin_month(turn, turn->month);
}

}  // namespace despatch::rules
