#pragma once

#include <cstdint>
#include <optional>

#include "core/model/fields.hpp"
#include "core/model/warfare.hpp"

namespace despatch {

// Points for keeping something up for so many months.
struct Stint {
  int points = 0;
  int months = 0;
};
DESPATCH_FIELDS(Stint, points, months)

// The sources of points that a scenario adds to those of §15.
struct Scoring {
  std::optional<int> battle;               // For a victory at even odds.
  std::optional<Figures> smallest_battle;  // Beating fewer pays nothing.
  std::optional<int> capital_won;
  std::optional<Stint> capital_held;
  std::optional<Stint> quiet;
  std::optional<int> solvent_year;
  std::optional<int> invasion_repelled;
  std::optional<int> premier_percent;  // Of what the Empire's officers score.
};
DESPATCH_FIELDS(Scoring, battle, smallest_battle, capital_won, capital_held, quiet, solvent_year, invasion_repelled,
                premier_percent)

enum class PointSource : std::uint8_t {
  objective,
  war_won,
  battle,
  capital_won,
  capital_held,
  quiet,
  solvent_year,
  premiership
};
DESPATCH_WORDS(PointSource, objective, war_won, battle, capital_won, capital_held, quiet, solvent_year, premiership)

// The most that one source has paid one side for a box. A war is counted at its area's capital.
struct Prize {
  PointSource source = PointSource::battle;
  Party party = Party::imperial;
  BoxId box;
  int points = 0;

  [[nodiscard]] bool is_for_the_same(const Prize& other) const {
    return source == other.source && party == other.party && box == other.box;
  }
};
DESPATCH_FIELDS(Prize, source, party, box, points)

}  // namespace despatch
