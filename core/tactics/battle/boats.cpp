#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/mechanics/river.hpp"

namespace despatch::field {
namespace {

piece::Boat leading_boat(const Flotilla& flotilla) { return {.small_holes = flotilla.holes}; }

// Its passengers scramble ashore, and are no more use that day.
void sink(const Fight& fight, Body& boats, Flotilla& flotilla) {
  boats.guns -= boats.guns / flotilla.boats;
  flotilla.holes = 0;
  ++fight.host(party_of(boats)).boats_lost;
  fight.tell(Deed::sunk, boats);
  if (--flotilla.boats > 0) return;
  boats.posture = Posture::gone;
  for (Body& body : fight.bodies(party_of(boats))) {
    if (body.posture != Posture::aboard) continue;
    take_figures(fight, body, {body.figures.value / 2}, &Toll::fallen, 0);
    body.posture = Posture::gone;
    fight.tell(Deed::breaks, body);
  }
}

}  // namespace

int room_aboard(const Fight& fight, Party party) {
  const std::vector<Body>& bodies = fight.bodies(party);
  const Body& boats = bodies.back();
  if (!boats.flotilla || !is_fighting(boats)) return 0;
  // A boat that sinks takes an even share of the room with it, as it does of the guns.
  const Array& array = fight.state().match.array(party);
  auto room = static_cast<int>(std::int64_t{array.room_aboard.value_or(Figures{}).value} * boats.flotilla->boats /
                               std::max(1, array.boats));
  for (const Body& body : bodies) room -= body.posture == Posture::aboard ? room_needed_by(fight, body) : 0;
  return std::max(0, room);
}

int room_needed_by(const Fight& fight, const Body& body) {
  int room = 0;
  for (std::size_t kind = 0; const Figures figures : body.ranks)
    room += figures.value * (fight.kinds(party_of(body))[kind++].mount == Mount::foot ? 1 : 2);
  return room;
}

void steam(Fight& fight, Body& boats) {
  if (!boats.flotilla) return;
  Flotilla& flotilla = *boats.flotilla;
  Doings& doings = fight.doings(boats);
  const Patch land = dry_land(fight.layout());
  const int wanted = nearest_in(land, doings.order.to.value_or(boats.at)).y - boats.at.y;
  if (doings.order.task != Task::go || wanted == 0) {
    flotilla.moves_since_stop = 0;
    if (boats.order.task == Task::go) boats.order = {.body = boats.id, .task = Task::hold, .fire = boats.order.fire};
    return;
  }
  const int way =
      tactics::headway(
          {.rolled = {fight.roll_d6s(tactics::movement_dice(leading_boat(flotilla)), Purpose::steaming, boats.id)},
           .current = {fight.roll_d6s(fight.layout().current, Purpose::current, boats.id)},
           .upstream = wanted < 0,
           .moves_since_stop = flotilla.moves_since_stop++})
          .value;
  boats.at = nearest_in({{boats.at.x, land.centre.y}, 0, land.half_depth},
                        boats.at + Point{0, wanted < 0 ? -std::min(way, -wanted) : std::min(way, wanted)});
  boats.facing = wanted < 0 ? 0 : 180;
  doings.moved = true;
  for (Body& body : fight.bodies(party_of(boats))) {
    if (body.posture == Posture::aboard) body.at = boats.at;
  }
}

void strike_boats(const Fight& fight, Body& boats, const Body& firer, int hits) {
  for (int hit = 0; hit < hits && boats.flotilla && is_fighting(boats); ++hit) {
    Flotilla& flotilla = *boats.flotilla;
    const auto struck = tactics::boat_hit(fight.roll(20, Purpose::boat_hit, firer.id, hit), false);
    if (struck <= tactics::BoatHit::crew) continue;
    flotilla.holes += struck == tactics::BoatHit::small_hole ? 1 : 2;
    if (struck == tactics::BoatHit::explosion || tactics::is_sinking(leading_boat(flotilla))) {
      sink(fight, boats, flotilla);
    } else {
      fight.tell(Deed::holed, boats);
    }
  }
}

}  // namespace despatch::field
