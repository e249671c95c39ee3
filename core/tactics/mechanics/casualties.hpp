#pragma once

#include "core/model/tactics.hpp"

namespace despatch::tactics {

inline constexpr int men_per_figure = 10;

int random_factor(const Tactics& tactics, int d6);

// What so many figures do at a total factor, by fire or in melee.
Men casualties(const Tactics& tactics, Figures figures, int factor);

constexpr Figures whole_figures(Men men) { return {men.value / men_per_figure}; }
constexpr Men odd_men(Men men) { return {men.value % men_per_figure}; }
constexpr bool odd_figure_falls(Men men, int d10) { return d10 <= odd_men(men).value; }

// Men as figures. `d10(again)` is asked for a die only where one matters; an Imperial officer earns the second.
template <class D10>
Figures figures_lost(Men men, bool may_roll_again, D10&& d10) {
  const bool falls = odd_men(men) != Men{} && odd_figure_falls(men, d10(false)) &&
                     (!may_roll_again || odd_figure_falls(men, d10(true)));
  return whole_figures(men) + Figures{falls ? 1 : 0};
}

// Sorts fallen figures into killed and wounded.
Casualties killed_and_wounded(const Tactics& tactics, Figures fallen);

// What a body loses for good (§11.5). Only a beaten side loses its wounded, and then those that it leaves behind.
Figures lost_for_good(const Casualties& count, bool beaten);

// The figures still on their feet and with the colours, each of whom can carry one wounded man.
Figures still_standing(Figures engaged, const Casualties& count);

}  // namespace despatch::tactics
