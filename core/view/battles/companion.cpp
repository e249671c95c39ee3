#include "core/view/battles/companion.hpp"

#include <algorithm>
#include <array>

#include "core/model/lookup.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/tactics/mechanics/morale.hpp"
#include "core/tactics/mechanics/supply.hpp"
#include "core/text/words.hpp"

namespace despatch::view {
namespace {

// The name of an enumerator, from a list in its order.
template <class Word, std::size_t size>
std::string called(Word word, const std::array<const char*, size>& names) {
  return names.at(static_cast<std::size_t>(word));
}

class CardWriter {
 public:
  CardWriter(const Scenario& scenario, const Tabletop& table, const Piece& piece)
      : scenario_(&scenario), table_(&table), card_{.piece = piece, .out_of_action = !tactics::is_in_action(piece)} {}

  PieceCard write() && {
    const Piece& piece = card_.piece;
    std::visit([&](const auto& body) { describe(body); }, piece.body);
    if (const int boxes = tactics::full_ammunition(*scenario_, piece); boxes > 0) card_.ammunition = boxes;
    if (card_.out_of_action) return std::move(card_);
    if (const auto boat = tactics::boat_carrying(piece)) mark(true, "aboard " + name(*boat));
    mark(piece.cover != Cover::open, piece.cover == Cover::prepared ? "in prepared cover" : "in improvised cover");
    mark(!piece.officer, piece.party == Party::imperial ? "no officer" : "no leader");
    for (const Melee& melee : table_->scene.melees) {
      if (melee.imperial != piece.id && melee.native != piece.id) continue;
      mark(true, fmt::format("in melee with {}, after round {}",
                             name(melee.native == piece.id ? melee.imperial : melee.native), melee.rounds));
    }
    if (piece.resupply) mark(true, fmt::format("drawing ammunition to the end of turn {}", piece.resupply->until));
    if (piece.wheel_off_until) mark(true, fmt::format("wheel off to the end of turn {}", *piece.wheel_off_until));
    mark(tactics::has_travelled(piece), piece.doings.charged ? "has charged" : "has moved");
    mark(piece.doings.fired, "has fired");
    mark(piece.doings.gives_ground, "to move at pursued speed");
    return std::move(card_);
  }

 private:
  void mark(bool applies, std::string words) {
    if (applies) card_.marks.push_back(std::move(words));
  }
  [[nodiscard]] const std::string& name(PieceId id) const { return by_id(table_->pieces, id).name; }

  void describe(const piece::Troops& troops) {
    card_.strength =
        fmt::format("{} of {}", tactics::standing(troops).value, words::counted(troops.mustered.value, "figure"));
    card_.stands = tactics::stands_for(tactics::standing(troops));
    if (table_->scene.conclusion) card_.casualties = tactics::final_count(scenario_->tactics, *table_, card_.piece);
    mark(troops.routed > Figures{}, fmt::format("{} routed", troops.routed.value));
    mark(troops.captured > Figures{}, fmt::format("{} captured", troops.captured.value));
    if (card_.out_of_action) return;
    const bool drilled = tactics::style_of(*scenario_, card_.piece).drilled;
    mark(drilled, called(troops.formation, std::array{"in column", "in line", "in square", "skirmishing"}));
    mark(drilled != troops.firearms, troops.firearms ? "with firearms" : "no firearms");
    mark(troops.mount == Mount::camel, "camelry");
    mark(troops.dismounted, "dismounted");
    mark(troops.lancers, "lancers");
    mark(troops.fierce, "fierce");
    mark(troops.in_building, "in a building");
    mark(troops.leading_animals > Figures{}, fmt::format("{} leading animals", troops.leading_animals.value));
  }

  void describe(const piece::Gun& gun) {
    card_.strength = fmt::format("{}, {}", called(gun.type, std::array{"Field gun", "Screw gun", "Machine gun"}),
                                 words::counted(gun.gunners.value, "gunner"));
    mark(gun.limbered, gun.type == GunKind::screw ? "dismantled" : "limbered");
    if (gun.jammed_in && !gun.ruined) mark(true, fmt::format("jammed in turn {}", *gun.jammed_in));
    mark(gun.ruined, "ruined");
    mark(gun.taken, "taken by the enemy");
  }

  void describe(const piece::Train& train) {
    card_.strength = fmt::format("{} with {}, {}", words::counted(train.animals, "animal"),
                                 called(train.load, std::array{"small-arms rounds", "shells", "magazines"}),
                                 words::counted(train.handlers.value, "handler"));
    if (train.escort) mark(true, "with " + name(*train.escort));
    mark(train.detailed > Figures{}, fmt::format("led by {}", words::counted(train.detailed.value, "soldier")));
    mark(!tactics::is_under_control(train), "out of control");
  }

  void describe(const piece::Boat& boat) {
    card_.strength = fmt::format("{}, {} of crew", called(boat.hull, std::array{"Steamer", "Dhow", "Barge"}),
                                 words::counted(boat.crew, "stand"));
    const bool adrift = boat.crew == 0 && boat.state == Afloat::under_way;
    mark(true, adrift ? "adrift" : called(boat.state, std::array{"under way", "at anchor", "beached", "lost"}));
    mark(boat.small_holes > 0, words::counted(boat.small_holes, "small hole"));
    mark(boat.large_holes > 0, words::counted(boat.large_holes, "large hole"));
    if (boat.towed_by) mark(true, "towed by " + name(*boat.towed_by));
    if (boat.sinks_in) mark(true, fmt::format("sinks at the end of turn {}", *boat.sinks_in));
  }

  const Scenario* scenario_;
  const Tabletop* table_;
  PieceCard card_;
};

std::string walls_of(const Ground& ground) {
  std::string text;
  if (ground.city || ground.walls == Walls::city) text = "A city: several buildings, which are improvised cover. ";
  if (ground.walls == Walls::small_fort) text += "A small fort: walls 6″ square, which are prepared cover. ";
  if (ground.walls == Walls::large_fort) text += "A large fort: walls 12″ square, which are prepared cover. ";
  return text;
}

std::string holder_of(const Ground& ground) {
  if (ground.garrison == Party::imperial) return "The Imperial side holds the walls, and deploys inside.";
  if (ground.garrison == Party::native) return "The natives hold the walls, and deploy inside.";
  if (ground.sallied == Party::imperial) return "The Imperial side holds the walls, but deploys outside.";
  if (ground.sallied == Party::native) return "The natives hold the walls, but deploy outside.";
  return "Neither side holds the walls.";
}

}  // namespace

std::vector<Fact> ground_facts(const Ground& ground) {
  std::vector<Fact> facts{{"Terrain", ground.rough ? "Rough: lay out more hills than usual." : "Clear."}};
  if (ground.river) facts.push_back({"River", "A river crosses the table."});
  if (ground.walls != Walls::none) facts.push_back({"Fortifications", walls_of(ground) + holder_of(ground)});
  if (ground.outposts > 0)
    facts.push_back({"Outposts", fmt::format("{} for the Imperial side, each 1″ square.", ground.outposts)});
  return facts;
}

Companion companion_of(const Scenario& scenario, const Tabletop& table, BattleId battle, std::string title) {
  Companion shown{.battle = battle,
                  .title = std::move(title),
                  .one_off = table.one_off,
                  .turn = table.scene.turn,
                  .ground = ground_facts(table.scene.ground),
                  .conclusion = table.scene.conclusion};
  if (table.scene.current_dice) shown.ground.push_back({"Current", fmt::format("{}d6.", *table.scene.current_dice)});
  for (const Party party : {Party::imperial, Party::native}) {
    const tactics::ArmyCount army = tactics::count_army(table, party);
    shown.armies.push_back(
        {party, army.mustered, army.casualties, tactics::must_test_morale(army.mustered, army.casualties)});
  }
  for (const Piece& piece : table.pieces) shown.pieces.push_back(CardWriter{scenario, table, piece}.write());
  for (const auto& entry : table.journal) shown.journal.push_back(entry.reckoning);
  std::ranges::reverse(shown.journal);
  return shown;
}

}  // namespace despatch::view
