#pragma once

#include "core/model/match.hpp"
#include "core/model/tactics.hpp"

// The engine's odds, cheaply enough to ask for thousands of times in a campaign.
namespace despatch::tactics {

struct Footing {
  StyleId imperial;
  StyleId native;
  Party attacker = Party::native;
  Cover works = Cover::open;  // The defender's.
  bool rough = false;

  friend auto operator<=>(const Footing&, const Footing&) = default;
};

// The native figures that win as often as 100 Imperial ones do. The first asking fights about a hundred battles, and
// the answer is then remembered for those tables.
int natives_to_a_hundred(const Tactics& tables, const Footing& footing);

// In hundredths, for Imperial troops who would be an even match for `matched` native figures.
int imperial_chance(Figures matched, Figures natives);

// The native figures that would be an even match for its Imperial side. Of its natives only their style is read.
Figures even_match(const Tactics& tables, const field::Match& match);
int imperial_chance(const Tactics& tables, const field::Match& match);

}  // namespace despatch::tactics
