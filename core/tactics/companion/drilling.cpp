#include <algorithm>

#include "core/tactics/companion/entries.hpp"

namespace despatch::tactics {
namespace {

HalfMoves change_formation(EntryContext& context, Piece& unit, Formation to) {
  const Formation from = troops_of(unit).formation;
  require(from != to, "{} is in that formation already.", unit.name);
  form(context, unit, to);
  return time_to_form(from, to);
}

HalfMoves change_saddle(EntryContext& context, Piece& unit, bool dismount) {
  piece::Troops& troops = troops_of(unit);
  require(troops.mount != Mount::foot, "{} has no mounts.", unit.name);
  require(troops.dismounted != dismount, "{} is {} already.", unit.name, dismount ? "on foot" : "mounted");
  require(!dismount || troops.firearms || style_of(context.scenario(), unit).drilled,
          "Of undrilled horsemen, only riflemen dismount.");
  require(dismount || (troops.formation != Formation::square && !troops.in_building),
          "{} cannot mount in a square or a building.", unit.name);
  troops.dismounted = dismount;
  return time_to_mount;
}

HalfMoves change_limber(Piece& piece, bool limber) {
  auto& gun = body<piece::Gun>(piece, "a gun");
  require(gun.limbered != limber, "{} is {} already.", piece.name, limber ? "limbered" : "unlimbered");
  gun.limbered = limber;
  return time_to_limber(gun.type);
}

HalfMoves pass_door(Piece& unit, bool inwards) {
  require(troops_of(unit).in_building != inwards, "{} is {} a building.", unit.name, inwards ? "already in" : "not in");
  house(unit, inwards);
  return time_to_pass_a_door;
}

struct Drilled {
  std::string_view deed;
  HalfMoves time;
};

Drilled perform_drill(EntryContext& context, Piece& piece, Drill drill) {
  const auto* gun = as<piece::Gun>(piece);
  const bool screw = gun != nullptr && gun->type == GunKind::screw;
  switch (drill) {
    case Drill::form_column: return {"forms column", change_formation(context, piece, Formation::column)};
    case Drill::form_line: return {"forms line", change_formation(context, piece, Formation::line)};
    case Drill::form_square: return {"forms square", change_formation(context, piece, Formation::square)};
    case Drill::form_skirmish: return {"opens out to skirmish", change_formation(context, piece, Formation::skirmish)};
    case Drill::mount: return {"mounts", change_saddle(context, piece, false)};
    case Drill::dismount: return {"dismounts", change_saddle(context, piece, true)};
    case Drill::limber: return {screw ? "is dismantled" : "limbers up", change_limber(piece, true)};
    case Drill::unlimber: return {screw ? "is assembled" : "unlimbers", change_limber(piece, false)};
    case Drill::enter_building: return {"enters a building", pass_door(piece, true)};
    case Drill::leave_building: break;
  }
  return {"leaves its building", pass_door(piece, false)};
}

}  // namespace

void form(EntryContext& context, Piece& unit, Formation formation) {
  piece::Troops& troops = troops_of(unit);
  require(style_of(context.scenario(), unit).drilled, "Undrilled troops move and fight in a mass.");
  require(formation != Formation::square || !is_mounted(troops), "{} must dismount to form square.", unit.name);
  troops.formation = formation;
  if (formation != Formation::skirmish) return;
  int alike = 0;
  int skirmishing = 0;
  for (const Piece& piece : context.table().pieces) {
    const auto* other = as<piece::Troops>(piece);
    if (other == nullptr || piece.party != unit.party || other->people != troops.people || other->arm != troops.arm)
      continue;
    ++alike;
    if (other->formation == Formation::skirmish && is_in_action(piece)) ++skirmishing;
  }
  require(skirmishing <= skirmishers_allowed(alike),
          "One unit of a battalion or regiment may skirmish, and four units make one.");
}

void house(Piece& unit, bool inside) {
  piece::Troops& troops = troops_of(unit);
  require(!inside || !is_mounted(troops), "{} must dismount to enter a building.", unit.name);
  troops.in_building = inside;
  // Prepared cover is the fort's, and not the building's.
  if (unit.cover != Cover::prepared) unit.cover = inside ? Cover::improvised : Cover::open;
}

Drills perform_drills(EntryContext& context, Piece& piece, const std::vector<Drill>& drills) {
  require(!has(drills, Drill::mount) || !has(drills, Drill::dismount),
          "Troops may mount or dismount in a move, not both.");
  Drills done;
  for (const Drill drill : drills) {
    const auto [deed, time] = perform_drill(context, piece, drill);
    done.time += time;
    require(done.time <= whole_move, "That takes more than one move.");
    context.note("It {}, which takes {} move.", deed, time == half_move ? "half a" : "a whole");
    done.deeds.emplace_back(deed);
  }
  return done;
}

}  // namespace despatch::tactics
