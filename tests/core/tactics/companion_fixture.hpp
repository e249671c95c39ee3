#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/lookup.hpp"
#include "core/tactics/companion/mustering.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/view/battles/companion.hpp"

namespace despatch::test {

using doctest::Contains;

// The rulebook's peoples, with tables made for sums in the head: each figure hits as many men as its factor.
const Scenario& plain_scenario();
const Scenario& shipped_scenario(std::string_view file = "sun_never_sets.json");

// The random factor's die that adds nothing, and a d10 that hits at any range.
inline constexpr int even = 2;
inline constexpr int sure_hit = 10;

// A game played as a phone plays it: an entry that is not on offer fails the test.
class CompanionFixture {
 public:
  explicit CompanionFixture(const Scenario& scenario = plain_scenario()) : scenario_(&scenario) {}

  // Returns the headline and the working.
  doctest::String play(const CompanionEntry& entry, const std::vector<int>& dice = {});
  // Why it is refused before any die.
  [[nodiscard]] doctest::String refusal(const CompanionEntry& entry) const;
  void end_turns(int turns);
  void take_back() { despatch::take_back(table_); }
  // The labels by which the server would roll for it.
  [[nodiscard]] std::set<std::string> labels(const CompanionEntry& entry) const;

  // Each returns the first new piece.
  PieceId muster(Party party, const char* people, const char* arm, int figures);
  PieceId british(const char* arm = "infantry", int figures = 20);
  PieceId dervishes(const char* arm = "infantry", int figures = 20);
  PieceId gun(Party party, GunKind kind = GunKind::field);
  PieceId add(const CompanionEntry& entry);
  // Dervish foot, joined into one body.
  PieceId horde(int figures);

  // Makes it a campaign's table, whose forces the map decides.
  tactics::PieceFactory from_the_map();

  [[nodiscard]] const Tabletop& table() const { return table_; }
  [[nodiscard]] const Piece& operator[](PieceId id) const { return by_id(table_.pieces, id); }
  template <class Kind>
  [[nodiscard]] const Kind& body(PieceId id) const {
    return std::get<Kind>((*this)[id].body);
  }
  [[nodiscard]] int standing(PieceId id) const { return tactics::standing(body<piece::Troops>(id)).value; }
  [[nodiscard]] view::Companion shown() const;
  [[nodiscard]] view::PieceCard card(PieceId id) const;
  [[nodiscard]] bool offers(const CompanionEntry& entry) const;

 private:
  const Scenario* scenario_;
  Tabletop table_{.one_off = true};
};

}  // namespace despatch::test
