#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/tactics/battle/match.hpp"
#include "core/tactics/companion/entries.hpp"
#include "core/tactics/companion/mustering.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {
namespace {

constexpr std::size_t most_pieces = 300;
constexpr int most_figures_mustered = 2000;
constexpr int most_guns_mustered = 40;
constexpr int most_animals = 40;
constexpr int most_outposts = 1000;

void require_one_off(EntryContext& context, std::string_view what) {
  require(context.table().one_off, "In a campaign the map decides {} (§11).", what);
}

void require_room(EntryContext& context) {
  require(context.table().pieces.size() <= most_pieces, "A table holds {} pieces at most.", most_pieces);
}

PieceFactory factory(EntryContext& context) { return {context.scenario(), context.table()}; }

int guns_still_allowed(EntryContext& context, Party party) {
  std::vector<Gunners> troops;
  int present = 0;
  for (const Piece& piece : context.table().pieces) {
    if (piece.party != party) continue;
    if (const auto* unit = as<piece::Troops>(piece))
      troops.push_back({unit->mustered, find_people(context.scenario(), party, unit->people).value().figures_per_gun});
    if (as<piece::Gun>(piece) != nullptr && !boat_carrying(piece)) ++present;
  }
  const int allowed = guns_for(troops);
  context.note("§11.2 allows these troops {}, and they have {}.", words::counted(allowed, "gun"), present);
  require(allowed > present, "§11.2 allows these troops no more guns. Give a number to add some all the same.");
  return allowed - present;
}

// The pieces after `last_old`, as Fire and Fury would have them.
void note_stands(EntryContext& context, PieceId last_old) {
  constexpr std::array names{"battalion",  "irregular battalion", "squadron",
                             "spear band", "rifle band",          "mounted band"};
  std::map<Corps, Figures> figures_by_corps;
  for (const Piece& piece : context.table().pieces) {
    if (piece.id <= last_old) continue;
    const auto& troops = std::get<piece::Troops>(piece.body);
    const bool drilled = style_of(context.scenario(), piece).drilled;
    figures_by_corps[corps_of(piece.party, drilled, is_mounted(troops), troops.firearms)] += troops.mustered;
  }
  for (const auto& [corps, figures] : figures_by_corps) {
    const auto units = static_cast<int>(units_in_stands(figures, corps).size());
    context.note("In Fire and Fury, {} in {}. The usual size is {} to {}.",
                 words::counted(stands_for(figures), "stand"),
                 words::counted(units, names.at(static_cast<std::size_t>(corps))), stand_range(corps).fewest,
                 stand_range(corps).most);
  }
}

bool is_on_the_map(const Piece& piece) {
  const auto* boat = as<piece::Boat>(piece);
  return boat != nullptr ? boat->unit.has_value() : as<piece::Train>(piece) == nullptr;
}

void change_garrison(Tabletop& table, std::optional<Party> was_inside) {
  const Ground& ground = table.scene.ground;
  for (Piece& piece : table.pieces) {
    if (as<piece::Boat>(piece) != nullptr || boat_carrying(piece)) continue;
    if (piece.party == was_inside) piece.cover = Cover::open;
    if (piece.party == ground.garrison) piece.cover = cover_behind(ground.walls);
  }
}

std::string embark(EntryContext& context, Piece& passenger, std::optional<PieceId>& aboard, Piece* vessel) {
  require(!is_in_melee(context.table(), passenger.id), "{} is in melee.", passenger.name);
  require(as<piece::Gun>(passenger) == nullptr || context.table().one_off,
          "In a campaign a gunboat's guns stay aboard, and the army's ashore (§10.3).");
  require(vessel != nullptr || aboard, "{} is not aboard a boat.", passenger.name);
  require(vessel == nullptr || aboard != vessel->id, "{} is aboard already.", passenger.name);
  require_free(passenger);
  if (vessel != nullptr) body<piece::Boat>(*vessel, "a boat");
  if (auto* troops = std::get_if<piece::Troops>(&passenger.body)) troops->in_building = false;
  passenger.cover = Cover::open;
  aboard = vessel == nullptr ? std::nullopt : std::optional{vessel->id};
  if (vessel != nullptr) return fmt::format("{} goes aboard {}.", passenger.name, vessel->name);
  require(!passenger.doings.fired_rapidly, "{} fired rapidly, and so stands still this turn.", passenger.name);
  require(!has_travelled(passenger), "Going ashore takes a whole move, and {} has moved this turn.", passenger.name);
  passenger.doings.moved = true;
  return fmt::format("{} goes ashore.", passenger.name);
}

// So that no figure moves, fires or tests twice in a turn.
void add_doings(Doings& mass, const Doings& band) {
  mass.moved = mass.moved || band.moved;
  mass.carried = mass.carried || band.carried;
  mass.tested = mass.tested || band.tested;
  mass.fired = mass.fired || band.fired;
}

std::string escort(Piece& led, piece::Train& train, Piece* troops) {
  require(troops != nullptr || train.escort, "{} has no escort.", led.name);
  if (troops != nullptr) troops_of(*troops);
  require_leaders_free(led, {});
  train.detailed = {};
  train.escort = troops == nullptr ? std::nullopt : std::optional{troops->id};
  if (troops == nullptr) return fmt::format("{} leaves its escort.", led.name);
  return fmt::format("{} keeps pace with {}.", led.name, troops->name);
}

std::string tow(Piece& vessel, piece::Boat& boat, Piece* tug) {
  require(tug != nullptr || boat.towed_by, "{} is not in tow.", vessel.name);
  require(boat.hull != Hull::steamer, "Only dhows and barges are towed.");
  require(boat.state != Afloat::beached, "{} is beached.", vessel.name);
  if (tug != nullptr) require(body<piece::Boat>(*tug, "a boat").hull == Hull::steamer, "Only a steamer can tow.");
  boat.towed_by = tug == nullptr ? std::nullopt : std::optional{tug->id};
  if (tug == nullptr) return fmt::format("{} is cast off.", vessel.name);
  return fmt::format("{} takes {} in tow.", tug->name, vessel.name);
}

}  // namespace

std::string enter(EntryContext& context, const entry::Muster& muster) {
  require_one_off(context, "the forces");
  const auto people = find_people(context.scenario(), muster.party, muster.people);
  require(people.has_value(), "The {} side has no people called {}.", written(muster.party), muster.people.text());
  const Arm* const arm = find_id(context.scenario().arms, muster.arm);
  require(arm != nullptr, "There is no arm called {}.", muster.arm.text());
  require_between(muster.figures.value, 1, most_figures_mustered, "The figures");
  const PieceId last_old = context.table().last_piece;
  const int units = factory(context).add_units(muster.party, muster.people, muster.arm, muster.figures);
  require_room(context);
  const Figures unit = muster.party == Party::imperial ? arm->unit_figures : context.tactics().native_unit;
  context.note("{} ÷ {}, to the nearest and at least one, is {} (§11.1).", muster.figures.value, unit.value, units);
  note_stands(context, last_old);
  return fmt::format("{} {} muster {} in {}.", people->adjective, arm->name, written(muster.figures),
                     words::counted(units, "unit"));
}

std::string enter(EntryContext& context, const entry::MusterGuns& muster) {
  require_one_off(context, "the guns");
  require(count_army(context.table(), muster.party).mustered > Figures{}, "Muster some {} troops before their guns.",
          written(muster.party));
  if (muster.guns) require_between(*muster.guns, 1, most_guns_mustered, "The guns");
  const int guns = muster.guns ? *muster.guns : guns_still_allowed(context, muster.party);
  factory(context).add_guns(muster.party, guns);
  require_room(context);
  return fmt::format("The {} side brings up {}.", written(muster.party), words::counted(guns, "gun"));
}

std::string enter(EntryContext& context, const entry::SetGround& ground) {
  require_one_off(context, "the ground");
  require_between(ground.outposts_built, 0, most_outposts, "The outposts built");
  require_between(ground.boxes, 1, most_outposts, "The area's boxes");
  const bool walled = ground.walls != Walls::none;
  require(walled || !ground.garrison, "A garrison needs a city or a fort.");
  const int outposts = outposts_on_the_field(ground.outposts_built, ground.boxes, walled);
  if (ground.outposts_built > 0 && walled) context.note("No outpost stands beside a city or fort (§11.3).");
  if (ground.outposts_built > 0 && !walled)
    context.note("{} outposts ÷ {} boxes, rounded down, is {} (§11.3).", ground.outposts_built, ground.boxes, outposts);
  const Ground old =
      std::exchange(context.scene().ground, {ground.rough, ground.river, ground.walls, ground.garrison, outposts});
  if (old.walls != ground.walls || old.garrison != ground.garrison) change_garrison(context.table(), old.garrison);
  return "The ground is laid out.";
}

std::string enter(EntryContext& context, const entry::AddTrain& train) {
  require_between(train.animals, 1, most_animals, "The animals");
  const Piece& added = factory(context).add(train);
  require_room(context);
  context.note("{} × {} rounds = {}.", train.animals, rounds_per_animal(train.load), added.ammunition);
  context.note("Handlers, at one for each two animals: {}.", handlers_needed(train.animals).value);
  return fmt::format("{} comes up with {} rounds.", added.name, added.ammunition);
}

std::string enter(EntryContext& context, const entry::AddBoat& boat) {
  if (boat.hull == Hull::steamer) require_one_off(context, "the steamers");
  const Piece& added = factory(context).add(boat);
  require_room(context);
  return fmt::format("{} is on the river.", added.name);
}

std::string enter(EntryContext& context, const entry::Remove& remove) {
  const Piece gone = context.piece(remove.piece);
  if (is_on_the_map(gone)) require_one_off(context, "the forces");
  for (const Piece& piece : context.table().pieces)
    require(boat_carrying(piece) != gone.id, "{} is still aboard {}.", piece.name, gone.name);
  std::erase(context.table().pieces, gone);
  return fmt::format("{} is taken off the roster.", gone.name);
}

std::string enter(EntryContext& context, const entry::Attach& attach) {
  Piece& piece = context.piece_in_action(attach.piece);
  Piece* const to = attach.to ? &context.piece_in_action(*attach.to) : nullptr;
  require(to == nullptr || (to->party == piece.party && to != &piece), "Choose another piece of the same side.");
  return std::visit(Overloaded{[&](piece::Train& train) { return escort(piece, train, to); },
                               [&](piece::Boat& boat) { return tow(piece, boat, to); },
                               [&](auto& passenger) { return embark(context, piece, passenger.aboard, to); }},
                    piece.body);
}

std::string enter(EntryContext& context, const entry::Join& join) {
  Piece joining = context.piece_in_action(join.piece);
  Piece& host = context.piece_in_action(join.to);
  const piece::Troops& band = troops_of(joining);
  piece::Troops& mass = troops_of(host);
  require(joining.party == Party::native && host.party == Party::native && joining.id != host.id,
          "Only two native bands can become one.");
  require(band.people == mass.people && band.arm == mass.arm && band.firearms == mass.firearms &&
              band.mount == mass.mount && band.dismounted == mass.dismounted && band.aboard == mass.aboard,
          "{} and {} are not alike enough to become one.", joining.name, host.name);
  require(!is_in_melee(context.table(), joining.id), "{} is in melee.", joining.name);
  for (const Piece* each : {&joining, &host}) {
    require(!each->doings.gives_ground, "{} must fall back first.", each->name);
    require(!has_dice_taken_back(context.table(), *each),
            "The dice for {} have been seen, so it stays as it is until next turn.", each->name);
  }
  mass.mustered += band.mustered;
  mass.fallen += band.fallen;
  mass.routed += band.routed;
  mass.captured += band.captured;
  host.ammunition = std::min(host.ammunition, joining.ammunition);
  add_doings(host.doings, joining.doings);
  host.officer = host.officer || joining.officer;
  std::string headline =
      fmt::format("{} joins {}, which now has {}.", joining.name, host.name, written(standing(mass)));
  std::erase(context.table().pieces, joining);
  return headline;
}

}  // namespace despatch::tactics
