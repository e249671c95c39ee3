#include <algorithm>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/river.hpp"

namespace despatch::tactics {
namespace {

int vessels_in_tow(const Tabletop& table, PieceId tug) {
  return static_cast<int>(std::ranges::count_if(table.pieces, [&](const Piece& piece) {
    const auto* boat = as<piece::Boat>(piece);
    return boat != nullptr && boat->towed_by == tug && is_in_action(piece);
  }));
}

Inches roll_current(EntryContext& context, const Piece& vessel) {
  return {context.roll_sum(die_key(vessel, "current"), context.scene().current_dice.value(), "The current")};
}

void require_no_rapid_fire(const Tabletop& table, const Piece& vessel) {
  for (const Piece& piece : table.pieces) {
    require(!piece.doings.fired_rapidly || boat_moving(table, piece) != vessel.id,
            "{} fired rapidly, and so {} lies still this turn.", piece.name, vessel.name);
  }
}

// Whatever is aboard or in tow has its move with the vessel, and so no other.
void carry_along(Tabletop& table, const Piece& vessel) {
  for (Piece& piece : table.pieces) {
    const auto* boat = as<piece::Boat>(piece);
    const std::optional<PieceId> mover = boat != nullptr ? boat->towed_by : boat_moving(table, piece);
    if (mover != vessel.id || !is_in_action(piece)) continue;
    require(!has_travelled(piece), "{} has moved this turn, so {} must wait or leave it behind.", piece.name,
            vessel.name);
    piece.doings.carried = true;
  }
}

std::string make_way(EntryContext& context, Piece& vessel, piece::Boat& boat, bool upstream) {
  if (boat.state == Afloat::stopped) boat.gathering_way = 0;
  boat.state = Afloat::under_way;
  if (holes(boat) > 0) context.note("Holes cost it {}d6.", holes(boat));
  const Inches rolled{context.roll_sum(die_key(vessel, "move"), movement_dice(boat), "Its own speed")};
  const Passage passage{rolled, roll_current(context, vessel), upstream, vessels_in_tow(context.table(), vessel.id),
                        boat.gathering_way};
  context.note("The current is {}.", upstream ? "taken off" : "added");
  if (passage.towing > 0) context.note("Towing takes off {} × 3″.", passage.towing);
  if (boat.gathering_way) {
    context.note("From a dead stop it makes {} of that.", boat.gathering_way == 0 ? "half" : "three quarters");
    if (++*boat.gathering_way == moves_to_gather_way) boat.gathering_way.reset();
  }
  const Distance made = headway(passage);
  if (made < Distance{}) return fmt::format("{} is carried {} downstream.", vessel.name, written(made));
  return fmt::format("{} makes {} {}.", vessel.name, written(made), upstream ? "upstream" : "downstream");
}

// Returns what it struck.
std::string_view land_hit(EntryContext& context, Piece& vessel, std::optional<BoatHit> hit) {
  auto& boat = std::get<piece::Boat>(vessel.body);
  if (!hit) return "harmless on the hull";
  switch (*hit) {
    case BoatHit::troops: break;
    case BoatHit::crew: boat.crew = std::max(0, boat.crew - 1); return "on the crew";
    case BoatHit::small_hole: ++boat.small_holes; return "a small hole";
    case BoatHit::large_hole: ++boat.large_holes; return "a large hole";
    case BoatHit::explosion: lose_with_all_aboard(context, vessel); return "an explosion";
  }
  for (Piece& piece : context.table().pieces) {
    if (as<piece::Troops>(piece) == nullptr || boat_carrying(piece) != vessel.id || !is_in_action(piece)) continue;
    remove_figures(piece, Figures{1});
    return "on the troops aboard";
  }
  return "on an empty deck";
}

}  // namespace

std::string enter(EntryContext& context, const entry::RollCurrent& /*roll*/) {
  require(!context.scene().current_dice, "The current is rolled once for a game.");
  const int d6 = context.roll_once("current", 6, "For the current");
  context.note("1 to 3 is one die of current, and 4 to 6 two. The d6 shows {}.", d6);
  context.scene().current_dice = current_dice(d6);
  return fmt::format("The current runs at {}d6.", current_dice(d6));
}

std::string enter(EntryContext& context, const entry::Sail& sail) {
  Piece& vessel = context.piece_in_action(sail.piece);
  auto& boat = body<piece::Boat>(vessel, "a boat");
  require(context.scene().current_dice.has_value(), "Roll for the current first.");
  require(!boat.towed_by, "{} is in tow, and moves with its steamer.", vessel.name);
  require(boat.state != Afloat::beached, "{} is beached.", vessel.name);
  require(!has_travelled(vessel) || sail.helm == Helm::beach, "{} has moved this turn.", vessel.name);
  if (sail.helm != Helm::beach) carry_along(context.table(), vessel);
  vessel.doings.moved = true;
  if (boat.crew == 0) {
    require(boat.state == Afloat::under_way && sail.helm == Helm::downstream,
            "{} has no crew: it stays at anchor, or else drifts downstream.", vessel.name);
    return fmt::format("{} is adrift, and goes {}″ downstream.", vessel.name, roll_current(context, vessel).value);
  }
  if (sail.helm == Helm::beach) {
    boat.state = Afloat::beached;
    boat.sinks_in.reset();
    return fmt::format("{} is beached, and all aboard are safe.", vessel.name);
  }
  require_no_rapid_fire(context.table(), vessel);
  if (sail.helm == Helm::upstream || sail.helm == Helm::downstream)
    return make_way(context, vessel, boat, sail.helm == Helm::upstream);
  require(boat.state == Afloat::under_way, "{} is at anchor.", vessel.name);
  const Inches carried = roll_current(context, vessel);
  boat.gathering_way.reset();
  if (sail.helm == Helm::reverse)
    return fmt::format("{} goes {}″ and comes about. Next turn it moves normally.", vessel.name, carried.value);
  boat.state = Afloat::stopped;
  return fmt::format("{} goes {}″ and drops anchor.", vessel.name, carried.value);
}

std::string hit_boat(EntryContext& context, std::string_view key, Piece& vessel, int hits, bool small_arms) {
  auto& boat = std::get<piece::Boat>(vessel.body);
  if (hits == 0) return "no harm done";
  context.note("Each figure's worth is one hit on the boat.");
  for (int hit = 1; hit <= hits && is_in_action(vessel); ++hit) {
    const int d20 = context.roll(fmt::format("{}/boat/{}", key, hit), 20, fmt::format("Hit {} of {}", hit, hits));
    context.note("Hit {}: the d20 shows {}, {}.", hit, d20, land_hit(context, vessel, boat_hit(d20, small_arms)));
  }
  if (!is_in_action(vessel)) return "it blows up with all aboard";
  std::string count = words::counted(hits, "hit");
  if (!is_sinking(boat) || boat.sinks_in || boat.state == Afloat::beached) return count;
  boat.sinks_in = context.scene().turn + context.roll_sum(die_key(vessel, "sinking"), 1, "Moves to sink");
  return fmt::format("{}, and it will sink at the end of turn {} unless it is beached", count, *boat.sinks_in);
}

void lose_with_all_aboard(EntryContext& context, Piece& vessel) {
  auto& boat = std::get<piece::Boat>(vessel.body);
  boat.state = Afloat::lost;
  boat.sinks_in.reset();
  for (Piece& piece : context.table().pieces) {
    if (boat_carrying(piece) != vessel.id) continue;
    if (auto* troops = std::get_if<piece::Troops>(&piece.body)) troops->fallen += standing(*troops);
    if (auto* gun = std::get_if<piece::Gun>(&piece.body)) gun->ruined = true;
  }
}

}  // namespace despatch::tactics
