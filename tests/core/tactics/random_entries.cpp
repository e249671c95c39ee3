#include <cstdlib>
#include <set>
#include <string>
#include <utility>

#include "core/tactics/companion/companion.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "protocol/codec/encode.hpp"
#include "tests/core/tactics/companion_fixture.hpp"
#include "tests/core/tactics/entry_fuzzer.hpp"

namespace despatch::test {
namespace {

void check_troops(const piece::Troops& troops) {
  CHECK(std::min({troops.fallen, troops.routed, troops.captured, troops.leading_animals}).value >= 0);
  CHECK(tactics::in_the_ranks(troops).value >= 0);
}

void check_card(const view::PieceCard& card) {
  const Piece& piece = card.piece;
  CHECK(piece.ammunition >= 0);
  CHECK(piece.ammunition <= card.ammunition.value_or(0));
  std::visit(Overloaded{[](const piece::Troops& troops) { check_troops(troops); },
                        [](const piece::Gun& gun) { CHECK(gun.gunners.value >= 0); },
                        [](const piece::Train& train) { CHECK(std::min(train.animals, train.detailed.value) >= 0); },
                        [](const piece::Boat& boat) { CHECK(boat.crew >= 0); }},
             piece.body);
  if (!card.casualties) return;
  const Casualties& count = *card.casualties;
  CHECK(inflicted(count) + count.captured <= std::get<piece::Troops>(piece.body).mustered);
  CHECK(count.carried_off <= count.wounded);
}

void check_figures_are_conserved(const Tabletop& before, const Tabletop& after, const CompanionEntry& entry) {
  if (holds_alternative<entry::Remove>(entry) && before.one_off) return;
  for (const Party party : {Party::imperial, Party::native}) {
    const auto* muster = get_if<entry::Muster>(&entry);
    const Figures added = muster != nullptr && muster->party == party ? muster->figures : Figures{};
    const tactics::ArmyCount old = tactics::count_army(before, party);
    const tactics::ArmyCount now = tactics::count_army(after, party);
    CHECK(now.mustered == old.mustered + added);
    CHECK(now.standing <= old.standing + added);
    CHECK(now.casualties >= old.casualties);
  }
}

class RandomGame {
 public:
  RandomGame(const Scenario& scenario, unsigned seed, bool one_off)
      : scenario_(&scenario), fuzzer_(seed), table_{.one_off = one_off} {
    if (fuzzer_.one_in(2))
      table_.scene.ground = {.walls = Walls::city, .garrison = static_cast<Party>(fuzzer_.below(2))};
    tactics::PieceFactory factory{scenario, table_};
    for (const Party party : {Party::imperial, Party::native}) {
      const PeopleId people = fuzzer_.pick(tactics::peoples(scenario, party)).id;
      for (const Arm& arm : scenario.arms) factory.add_units(party, people, arm.id, {10 + fuzzer_.below(30)});
      factory.add_guns(party, 1);
      factory.add(entry::AddTrain{.party = party, .animals = 3, .wagon = fuzzer_.one_in(2)});
    }
    if (scenario.tactics.machine_gun) add_jammed_gun(factory);
    factory.add_gunboat({1}, "Gunboat", 1);
  }

  // Returns the kind of entry that was made, if one was.
  std::optional<std::size_t> step() {
    std::optional<PieceId> piece;
    if (!fuzzer_.one_in(6) && !table_.pieces.empty()) piece = fuzzer_.pick(table_.pieces).id;
    const auto offers = std::get<view::TableOffers>(view::offers_at(*scenario_, table_, piece)).offers;
    for (const view::TableOffer& offer : offers) {
      INFO(codec::encode(offer.suggestion));
      CHECK(attempt(offer.suggestion).has_value());
    }
    if (table_.scene.conclusion && fuzzer_.one_in(8)) play_on();
    if (offers.empty()) return {};
    CompanionEntry entry = filled_in(fuzzer_.pick(offers));
    if (!fuzzer_.one_in(3)) fuzzer_.edit(entry);
    INFO(codec::encode(entry));
    const std::optional<tactics::Reckoned> reckoned = attempt(entry);
    if (!reckoned) return {};
    keep(entry, reckoned->change);
    return entry.index();
  }

 private:
  // Chance alone would seldom reach a jam.
  void add_jammed_gun(tactics::PieceFactory& factory) {
    factory.add_guns(Party::imperial, 1);
    Piece& piece = table_.pieces.back();
    auto& gun = std::get<piece::Gun>(piece.body);
    gun.type = GunKind::machine;
    gun.jammed_in = 0;
    piece.ammunition = 1;
  }

  void play_on() {
    while (table_.scene.conclusion && !table_.journal.empty()) take_back(table_);
  }

  CompanionEntry filled_in(const view::TableOffer& offer) {
    const auto choose = [&](auto& field, const auto& choices) {
      if (!choices.empty()) field = fuzzer_.pick(choices);
    };
    const Overloaded fill{[&](entry::Fire& fire) { choose(fire.target, offer.others); },
                          [&](entry::Attach& attach) { choose(attach.to, offer.others); },
                          [&](entry::Fight& fight) {
                            if (fuzzer_.one_in(2)) choose(fight.against, offer.others);
                          },
                          [&](entry::Move& move) {
                            choose(move.pace, offer.paces);
                            if (!offer.drills.empty() && fuzzer_.one_in(2)) move.drills = {fuzzer_.pick(offer.drills)};
                          },
                          [&](entry::Conclude& end) { end.victor = static_cast<Victor>(fuzzer_.below(3)); },
                          [](auto& /*as_suggested*/) {}};
    return visit(
        [&](auto entry) -> CompanionEntry {
          fill(entry);
          return entry;
        },
        offer.suggestion);
  }

  // Empty if it is refused.
  std::optional<tactics::Reckoned> attempt(const CompanionEntry& entry) {
    std::set<std::string> labels;
    auto outcome = tactics::reckon(*scenario_, table_, entry, [&](const std::string& label, int sides) {
      CHECK_MESSAGE(labels.insert(label).second, label, " is rolled twice");
      return 1 + fuzzer_.below(sides);
    });
    const auto* refusal = std::get_if<Refusal>(&outcome);
    if (refusal == nullptr) return std::get<tactics::Reckoned>(std::move(outcome));
    CHECK_MESSAGE(labels.empty(), "refused after a die: ", refusal->message);
    return {};
  }

  void keep(const CompanionEntry& entry, const Change& change) {
    const Tabletop before{.one_off = table_.one_off, .scene = table_.scene, .pieces = table_.pieces};
    apply_entry(table_, {}, change);
    check_figures_are_conserved(before, table_, entry);
    for (const view::PieceCard& card : view::companion_of(*scenario_, table_, {}, "").pieces) check_card(card);
    take_back(table_);
    CHECK(table_.pieces == before.pieces);
    CHECK(codec::encode(table_.scene) == codec::encode(before.scene));
    apply_entry(table_, {}, change);
  }

  const Scenario* scenario_;
  EntryFuzzer fuzzer_;
  Tabletop table_;
};

TEST_CASE("random entries, sensible or absurd, keep every promise of the companion") {
  const char* const asked = std::getenv("TABLES");
  const unsigned long tables = asked == nullptr ? 24 : std::stoul(asked);
  std::set<std::size_t> kinds_made;
  for (unsigned seed = 0; seed < tables; ++seed) {
    INFO("seed ", seed);
    RandomGame game{shipped_scenario(seed % 3 == 2 ? "roman_frontier.json" : "sun_never_sets.json"), seed,
                    seed % 2 == 0};
    for (int step = 0; step < 200; ++step) {
      if (const auto kind = game.step()) kinds_made.insert(*kind);
    }
  }
  CHECK(kinds_made.size() == CompanionEntry::kind_count);
}

}  // namespace
}  // namespace despatch::test
