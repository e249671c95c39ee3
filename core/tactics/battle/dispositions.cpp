#include "core/tactics/battle/dispositions.hpp"

#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/quick_battle.hpp"

namespace despatch::field {
namespace {

constexpr int shoulder_to_shoulder = touching + 1;
constexpr int close_spacing = inches(4) + 1;
// Too far apart for one charge to close with two bodies.
constexpr int wide_spacing = inches(7) + 1;
constexpr int widest_spacing = inches(11);
// For bodies that come on aslant.
constexpr int margin_of_a_rush = 5;

bool defends_works(const Fight& fight, Party party) {
  return works_of(fight.layout(), party) != nullptr && fight.state().match.attacker != party;
}

// Massed rifles win a firefight, for only the nearest of the enemy can answer them.
Disposition massed(Tactic tactic) { return {tactic, 2, shoulder_to_shoulder, Stance::wing}; }

std::vector<Disposition> imperial_dispositions(const Fight& fight) {
  using enum Tactic;
  const Match& match = fight.state().match;
  const bool garrison = defends_works(fight, Party::imperial);
  if (fight.are_riflemen(Party::native)) {
    if (garrison) return {massed(line), {cover}};
    return {{night}, massed(line), massed(cover), massed(night)};
  }
  if (garrison) {
    // Behind stout walls it pays to make the ammunition last.
    if (match.imperial.works == Cover::prepared)
      return {{cover, most_bodies, wide_spacing, Stance::centre, Formation::skirmish}, {line}};
    return {{line}};
  }
  if (defends_works(fight, Party::native)) return {{line, 3, body_spacing, Stance::wing}, {night}, massed(square)};
  const Disposition zariba{cover, 4, shoulder_to_shoulder, Stance::block_on_a_wing, Formation::square};
  const Disposition squares{square, most_bodies, widest_spacing, Stance::centre, {}, Firing::rapid};
  if (match.ground.rough)
    return {{cover, usual_bodies, wide_spacing, Stance::wing, Formation::skirmish}, squares, zariba};
  return {zariba, squares, {line}, {cover, usual_bodies, wide_spacing, Stance::wing}};
}

std::vector<Disposition> native_dispositions(const Fight& fight) {
  using enum Tactic;
  const bool garrison = defends_works(fight, Party::native);
  if (fight.are_riflemen(Party::native))
    return {massed(garrison ? ambush : skirmish), massed(garrison ? skirmish : ambush)};
  if (garrison) {
    return {{ambush, 4, body_spacing, Stance::wing, Formation::skirmish},
            {ambush, most_bodies, wide_spacing, Stance::centre, Formation::skirmish},
            {rush, most_bodies, close_spacing}};
  }
  // More bodies are harder to stop all at once.
  if (defends_works(fight, Party::imperial))
    return {
        {rush, most_bodies, widest_spacing}, {rush, most_bodies, close_spacing}, {skirmish, most_bodies, wide_spacing}};
  std::vector<Disposition> all;
  for (const Plan plan : tactics::good_plans(fight.tables(), fight.state().match, Party::native))
    all.push_back(plan.tactic == skirmish ? Disposition{skirmish}
                                          : Disposition{plan.tactic, most_bodies, close_spacing});
  return all;
}

// How far south of `from` to stand. A rush comes on by whole moves, so the gap settles where it last halts before it
// charges. Riflemen want that to be under their muzzles, and spearmen as far off as they can charge from.
int depth_for_a_rush(const Fight& fight, Party party, const Patch& from) {
  const std::vector<Body>& natives = fight.bodies(Party::native);
  if (natives.empty() || fight.are_riflemen(Party::native) || defends_works(fight, Party::native)) return 0;
  Body rusher = natives.front();
  rusher.formation = Formation::column;
  const int stride = std::max(1, stride_of(fight, rusher, Pace::normal));
  const int charge = stride_of(fight, rusher, Pace::charge);
  const int wanted = party == Party::imperial ? charge - stride + margin_of_a_rush : charge - margin_of_a_rush;
  const auto miss = [&](int depth) {
    int range = std::abs(from.centre.y + depth - fight.layout().zone(other(party)).centre.y) - touching;
    while (range > charge) range -= stride;
    return std::abs(range - wanted);
  };
  int best = 0;
  for (int depth = -from.half_depth; depth <= from.half_depth; ++depth) best = miss(depth) < miss(best) ? depth : best;
  return best;
}

}  // namespace

std::vector<Disposition> dispositions_for(const Fight& fight, Party party) {
  return party == Party::imperial ? imperial_dispositions(fight) : native_dispositions(fight);
}

std::vector<Placement> placements_in(const Fight& fight, Party party, const Disposition& disposition) {
  const Match& match = fight.state().match;
  const bool is_small = figures_in(match.array(party)).value < smallest_body_worth_forming * most_bodies;
  std::vector<Placement> placements =
      deployment_in(fight, party, is_small ? std::min(disposition.bodies, usual_bodies) : disposition.bodies);
  const Feature* const works = works_of(fight.layout(), party);
  // The usual places are in the outposts.
  if (party == Party::imperial && works == nullptr && match.ground.outposts > 0) return placements;
  const Patch ground = works == nullptr ? fight.layout().zone(party) : works->patch;
  // Those whom the map left outside the walls come last, and stay where they are.
  const auto count = static_cast<int>(
      std::ranges::count_if(placements, [&](const Placement& each) { return contains(ground, each.at); }));
  const int files = disposition.stance == Stance::block_on_a_wing ? (count + 1) / 2 : count;
  const int room = ground.half_width - 1;
  const int spacing = std::min(disposition.spacing, 2 * room / std::max(1, files - 1));
  const int middle = disposition.stance == Stance::centre ? 0 : room - ((files - 1) * spacing / 2);
  const int depth = disposition.stance == Stance::centre ? depth_for_a_rush(fight, party, ground) : 0;
  for (int nth = 0; nth < count; ++nth) {
    // From the middle outwards, so that horsemen are on the flanks.
    const int file = nth % files;
    const int half_steps = files % 2 == 0 ? (file / 2 * 2) + 1 : (file + 1) / 2 * 2;
    const Point place = ground.centre + Point{middle + (half_steps * spacing / 2 * (file % 2 == 0 ? -1 : 1)), depth} +
                        ahead(forward_for(party), -(nth / files) * shoulder_to_shoulder);
    placements[nth].at = nearest_in(ground, place);
  }
  return placements;
}

}  // namespace despatch::field
