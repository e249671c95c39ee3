#include "core/tactics/battle/dispositions.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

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
// From the middle of an army's usual line to just beyond its end.
constexpr int half_a_front = inches(17);

bool defends_works(const Fight& fight, Party party) {
  return works_of(fight.layout(), party) != nullptr && fight.state().match.attacker != party;
}

// Massed rifles win a firefight, for only the nearest of the enemy can answer them.
Disposition massed(Tactic tactic) { return {tactic, 2, shoulder_to_shoulder, Stance::wing}; }

Disposition screened(Tactic tactic, int bodies, const Screen& screen) {
  return {tactic, bodies, shoulder_to_shoulder, Stance::wing, {}, {}, screen};
}

// Squares can stand so close, since they fire past each other.
Disposition screened_squares(Tactic tactic, int pickets) {
  Disposition squares =
      screened(tactic, 3, {.bodies = pickets, .share = 3, .formation = Formation::skirmish, .has_a_keep = true});
  squares.formation = Formation::square;
  squares.fire = Firing::rapid;
  return squares;
}

// Behind stout walls it pays to make the ammunition last, and open order cannot fire rapidly.
Disposition screened_marksmen() {
  Disposition marksmen =
      screened(Tactic::line, 4,
               {.bodies = 4, .share = 5, .formation = Formation::skirmish, .has_a_keep = true, .is_in_advance = true});
  marksmen.formation = Formation::skirmish;
  return marksmen;
}

std::vector<Disposition> imperial_dispositions(const Fight& fight) {
  using enum Tactic;
  const Match& match = fight.state().match;
  const bool garrison = defends_works(fight, Party::imperial);
  if (fight.are_riflemen(Party::native)) {
    if (garrison) return {massed(line), {cover}};
    return {{night}, massed(line), massed(cover), massed(night)};
  }
  if (garrison) {
    if (match.imperial.works == Cover::prepared) return {screened_marksmen(), screened_squares(cover, 3)};
    return {screened_squares(line, 3),
            screened(line, 3, {.bodies = 5, .share = 2}),
            {line, most_bodies, close_spacing, Stance::centre, Formation::skirmish}};
  }
  if (defends_works(fight, Party::native)) return {{line, 3, body_spacing, Stance::wing}, {night}, massed(square)};
  const Disposition zariba{cover, 4, shoulder_to_shoulder, Stance::block_on_a_wing, Formation::square};
  const Disposition squares{square, most_bodies, widest_spacing, Stance::centre, {}, Firing::rapid};
  if (match.ground.outposts > 0) return {{line}, {cover}, squares};
  if (match.ground.rough)
    return {
        screened_squares(square, 4), {cover, usual_bodies, wide_spacing, Stance::wing, Formation::skirmish}, zariba};
  return {screened_squares(square, 2), zariba, squares, {line}};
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
    return {{rush, most_bodies, widest_spacing},
            screened(rush, 4, {.bodies = 4, .share = 5, .wing_at = half_a_front + body_spacing}),
            {rush, most_bodies, close_spacing}};
  std::vector<Disposition> all{fight.state().match.ground.rough
                                   ? screened(ambush, 3, {.bodies = 5, .share = 2, .wing_at = half_a_front})
                                   : screened(rush, 4, {.bodies = 4, .share = 2, .has_a_keep = true})};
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

// Only kinds of troops that the keep has already, so that foot and horse stay apart.
void fill_the_keep(std::span<Placement> wing) {
  std::vector<Figures>& keep = wing.front().ranks;
  for (Placement& body : wing.subspan(1)) {
    for (std::size_t kind = 0; kind < keep.size(); ++kind) {
      const Figures half{keep[kind] > Figures{} ? body.ranks[kind].value / 2 : 0};
      body.ranks[kind] -= half;
      keep[kind] += half;
    }
  }
}

// From the most numerous troops in any of those bodies. Empty if they cannot be spared.
std::vector<Figures> detach(Figures figures, std::span<Placement> wing) {
  const auto most_in = [](const Placement& body) { return std::ranges::max(body.ranks); };
  std::vector<Figures>& parent = std::ranges::max_element(wing, {}, most_in)->ranks;
  const auto kind = std::ranges::max_element(parent);
  if (kind->value - figures.value < smallest_body_worth_forming) return {};
  std::vector<Figures> ranks(parent.size());
  *kind -= ranks[kind - parent.begin()] = figures;
  return ranks;
}

// The wing stands from its outer end inwards, and the screen from there to the far end of the enemy's line.
std::vector<Placement> screen_for(std::span<Placement> wing, const Screen& screen, const Array& array, int room,
                                  const Patch& line) {
  Point place = line.centre + Point{std::min(screen.wing_at, line.half_width - 2), line.half_depth};
  for (Placement& body : wing) body.at = std::exchange(place, place - Point{shoulder_to_shoulder, 0});
  place = place - Point{close_spacing - 1, 2 * line.half_depth};
  const int front = std::max(0, place.x - line.centre.x + half_a_front);
  const int count = std::min({screen.bodies, room, 1 + (front / shoulder_to_shoulder)});
  std::vector<Placement> pickets;
  for (int nth = 0; nth < count; ++nth) {
    std::vector<Figures> ranks = detach(std::max(Figures{1}, percent_of(figures_in(array), screen.share)), wing);
    if (ranks.empty()) break;
    pickets.push_back({std::move(ranks), place - Point{nth * front / std::max(1, count - 1), 0}, {}, screen.formation});
  }
  if (screen.has_a_keep) fill_the_keep(wing);
  return pickets;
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
  for (Placement& placement : placements) placement.formation = disposition.formation;
  const Feature* const works = works_of(fight.layout(), party);
  // The usual places are in the outposts.
  if (party == Party::imperial && works == nullptr && match.ground.outposts > 0) return placements;
  const Patch ground = works == nullptr ? fight.layout().zone(party) : works->patch;
  // Those whom the map left outside the walls come last, and stay where they are.
  const auto count = static_cast<int>(
      std::ranges::count_if(placements, [&](const Placement& each) { return contains(ground, each.at); }));
  if (disposition.screen && count > 0) {
    const Patch line =
        disposition.screen->is_in_advance
            ? ground
            : Patch{ground.centre + Point{0, depth_for_a_rush(fight, party, ground)}, ground.half_width, 0};
    const int room = room_for_bodies(match.array(party)) - static_cast<int>(placements.size());
    std::ranges::move(
        screen_for(std::span{placements}.first(count), *disposition.screen, match.array(party), room, line),
        std::back_inserter(placements));
    return placements;
  }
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
