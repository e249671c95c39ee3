#include <fmt/format.h>

#include <algorithm>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <utility>

#include "core/model/lookup.hpp"
#include "core/rules/battles/companion_entries.hpp"
#include "core/tactics/companion/companion.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/companion/throws.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "core/view/battles/companion.hpp"

namespace despatch::view {
namespace {

// What it is called to attach a piece to another, and to undo that.
std::pair<const char*, const char*> ties_of(const Piece& piece) {
  if (tactics::as<piece::Train>(piece) != nullptr) return {"Give it an escort", "Leave its escort"};
  if (tactics::as<piece::Boat>(piece) != nullptr) return {"Take it in tow", "Cast off"};
  return {"Go aboard", "Go ashore"};
}

// Puts forward every entry that might be made, and keeps those that the companion would take.
class EntryOfferBuilder {
 public:
  EntryOfferBuilder(const Scenario& scenario, const Tabletop& table) : scenario_(&scenario), table_(&table) {}

  void for_the_game() {
    add({fmt::format("End turn {}", table_->scene.turn), entry::EndTurn{}});
    for (const Party party : {Party::imperial, Party::native}) muster(party);
    const Ground& ground = table_->scene.ground;
    add({"Lay out the ground",
         entry::SetGround{ground.rough, ground.river, ground.walls, ground.garrison, ground.outposts}});
    add({"Add pack animals or a wagon", entry::AddTrain{.animals = 2}});
    add({"Add a boat", entry::AddBoat{}});
    if (ground.river || std::ranges::any_of(table_->pieces, tactics::as<piece::Boat>))
      add({"Roll for the current", entry::RollCurrent{}});
    for (const Victor victor : {Victor::draw, Victor::imperial, Victor::native}) {
      if (add({"End the game", entry::Conclude{victor}})) break;
    }
  }

  void for_piece(const Piece& piece) {
    const PieceId id = piece.id;
    move(id);
    if (tactics::as<piece::Boat>(piece) != nullptr) add({"Roll for the current", entry::RollCurrent{}});
    if (!add({"Sail", entry::Sail{id}})) add({"Beach it", entry::Sail{id, Helm::beach}});
    fire(piece);
    add({"Clear the jam", entry::ClearJam{id}});
    fight(id);
    add({"Test reaction", entry::React{id}});
    with_another("Draw ammunition", [&](PieceId train) { return entry::Resupply{id, train}; });
    add({"Enter losses", entry::Lose{id}});
    add({"See if it is cornered", entry::Corner{id, TapeInches{4}}});
    const auto [tie, untie] = ties_of(piece);
    with_another(tie, [&](PieceId to) { return entry::Attach{id, to}; });
    add({untie, entry::Attach{id}});
    with_another("Join another band", [&](PieceId to) { return entry::Join{id, to}; });
    add({"Amend", as_it_stands(piece)});
    add({"Take it off the roster", entry::Remove{id}});
  }

  TableOffers offers() && { return {std::move(offers_)}; }

 private:
  [[nodiscard]] bool allows(const CompanionEntry& entry) const {
    return !std::holds_alternative<Refusal>(tactics::reckon(*scenario_, *table_, entry, std::vector<int>{}));
  }

  bool add(TableOffer offer) {
    if (!allows(offer.suggestion)) return false;
    offers_.push_back(std::move(offer));
    return true;
  }

  template <class Make>
  bool with_another(const char* label, const Make& make) {
    std::vector<PieceId> others;
    for (const Piece& other : table_->pieces) {
      if (allows(make(other.id))) others.push_back(other.id);
    }
    return !others.empty() && add({label, make(others.front()), others});
  }

  // Fire that was taken back is offered as it was declared.
  void fire(const Piece& piece) {
    const Weapon* const weapon = tactics::weapon_of(*scenario_, piece);
    if (weapon == nullptr) return;
    const Declaration declared = tactics::standing_declaration(*table_, piece).value_or(Declaration{});
    const auto& middling = weapon->ranges.at(weapon->ranges.size() / 2);
    entry::Fire shot{.piece = piece.id, .range = {1.0 * middling.up_to.value}};
    if (const auto* gun = tactics::as<piece::Gun>(piece); gun != nullptr && gun->type == GunKind::machine)
      shot.burst = declared.burst.value_or(10);
    const auto at = [&](PieceId target) {
      shot.target = target;
      return shot;
    };
    if (with_another("Fire", at) || !declared.rapid) return;
    shot.rapid = true;
    with_another("Fire", at);
  }

  // A unit in melee is offered its present opponent first, and on the same flank.
  void fight(PieceId id) {
    if (!with_another("Fight a round of melee", [&](PieceId enemy) { return entry::Fight{id, enemy}; })) return;
    for (const Melee& melee : table_->scene.melees) {
      if (melee.imperial != id && melee.native != id) continue;
      entry::Fight again{.piece = id,
                         .against = melee.imperial == id ? melee.native : melee.imperial,
                         .flanked = melee.flanked,
                         .contacted = melee.contacted};
      if (!allows(again)) again.contacted.reset();
      if (allows(again)) offers_.back().suggestion = again;
    }
  }

  void move(PieceId id) {
    TableOffer offer{"Move"};
    for (const Pace pace : {Pace::normal, Pace::charge, Pace::pursued}) {
      if (allows(entry::Move{.piece = id, .pace = pace, .distance = TapeInches{}})) offer.paces.push_back(pace);
    }
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Drill>>([&](auto drill) {
      if (allows(entry::Move{.piece = id, .drills = {drill.value}, .distance = TapeInches{}}))
        offer.drills.push_back(drill.value);
    });
    if (offer.paces.empty()) return;
    entry::Move suggestion{id, offer.paces.front()};
    if (!allows(suggestion)) suggestion.distance = TapeInches{};
    offer.suggestion = suggestion;
    add(std::move(offer));
  }

  void muster(Party party) {
    const std::string_view whose = party == Party::imperial ? "Imperial" : "native";
    TableOffer offer{fmt::format("Muster {} troops", whose)};
    for (const tactics::People& people : tactics::peoples(*scenario_, party))
      offer.peoples.push_back({people.id, people.adjective});
    const Arm& arm = scenario_->arms.front();
    offer.suggestion = entry::Muster{party, offer.peoples.at(0).id, arm.id, arm.unit_figures};
    add(std::move(offer));
    const std::string label = fmt::format("Bring up {} guns", whose);
    if (!add({label, entry::MusterGuns{party}})) add({label, entry::MusterGuns{party, 1}});
  }

  [[nodiscard]] entry::Amend as_it_stands(const Piece& piece) const {
    entry::Amend amend{.piece = piece.id, .name = piece.name, .cover = piece.cover};
    if (tactics::full_ammunition(*scenario_, piece) > 0) amend.ammunition = piece.ammunition;
    std::visit(Overloaded{[&](const piece::Troops& troops) {
                            const bool drilled = tactics::style_of(*scenario_, piece).drilled;
                            amend.officer = piece.officer;
                            if (troops.mount != Mount::foot) amend.mount = troops.mount;
                            if (drilled && troops.mount != Mount::foot) amend.lancers = troops.lancers;
                            if (drilled) amend.formation = troops.formation;
                            if (!drilled) amend.fierce = troops.fierce;
                            amend.firearms = troops.firearms;
                            amend.in_building = troops.in_building;
                          },
                          [&](const piece::Gun& gun) {
                            amend.officer = piece.officer;
                            amend.gun = gun.type;
                            amend.limbered = gun.limbered;
                            amend.gunners = gun.gunners;
                            amend.taken = gun.taken;
                          },
                          [&](const piece::Train& train) {
                            amend.handlers = train.handlers;
                            if (train.escort) amend.detailed = train.detailed;
                          },
                          [&](const piece::Boat& boat) { amend.crew = boat.crew; }},
               piece.body);
    return amend;
  }

  const Scenario* scenario_;
  const Tabletop* table_;
  std::vector<TableOffer> offers_;
};

}  // namespace

std::variant<Refusal, TableOffers> offers_at(const Scenario& scenario, const Tabletop& table,
                                             std::optional<PieceId> piece) {
  EntryOfferBuilder menu{scenario, table};
  if (!piece) {
    menu.for_the_game();
  } else if (const Piece* const chosen = find_id(table.pieces, *piece)) {
    menu.for_piece(*chosen);
  } else {
    return Refusal{Reason::unknown_id, fmt::format("There is no piece {} on the table.", piece->value)};
  }
  return std::move(menu).offers();
}

std::variant<Refusal, TablePreview> preview_at(const Scenario& scenario, const Tabletop& table,
                                               const CompanionEntry& entry, const std::vector<int>& dice) {
  using Previewed = std::variant<Refusal, TablePreview>;
  const auto outcome = tactics::reckon(scenario, table, entry, dice);
  if (!dice.empty() && !std::holds_alternative<Refusal>(outcome)) {
    if (auto objection = rules::check_same_dice(scenario, table, entry, true)) return std::move(*objection);
  }
  return std::visit(Overloaded{[](const Refusal& refusal) -> Previewed { return refusal; },
                               [](const tactics::Unfinished& part) -> Previewed {
                                 return TablePreview{part.working, DieWanted{part.sides, part.purpose}};
                               },
                               [](const tactics::Reckoned& whole) -> Previewed {
                                 return TablePreview{whole.working, {}, whole.headline};
                               }},
                    outcome);
}

}  // namespace despatch::view
