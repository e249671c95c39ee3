#include "core/tactics/battle/field.hpp"

#include <algorithm>

#include "core/tactics/mechanics/casualties.hpp"

namespace despatch::tactics::quick {

Figures Army::lost() const {
  Figures sum;
  for (const Kind& kind : kinds) sum += kind.fallen + kind.routed;
  return sum;
}

int Field::whole(std::int64_t hundredths, Purpose purpose, Roller who) const {
  const std::int64_t raised = hundredths + roll(100, purpose, who) - 1;
  return static_cast<int>((raised < 0 ? raised - 99 : raised) / 100);
}

Figures strike_down(Field& field, Wing& wing, Men men, Purpose odd_figure) {
  const auto d10 = [&](bool again) { return field.roll(10, odd_figure, wing.who, again ? 1 : 0); };
  const Figures lost = std::min(wing.standing, figures_lost(men, wing.who.party == Party::imperial, d10));
  if (lost == Figures{}) return lost;
  std::int64_t remainder = field.roll(wing.standing.value, Purpose::who_falls, wing.who) - 1;
  for (std::size_t kind = 0; Figures & figures : wing.ranks) {
    remainder += std::int64_t{figures.value} * lost.value;
    const Figures share{static_cast<int>(remainder / wing.standing.value)};
    remainder %= wing.standing.value;
    figures -= share;
    field.army(wing.who.party).kinds.at(kind++).fallen += share;
  }
  wing.standing -= lost;
  return lost;
}

}  // namespace despatch::tactics::quick
