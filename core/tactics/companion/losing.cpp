#include <algorithm>

#include "core/tactics/companion/entries.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/supply.hpp"

namespace despatch::tactics {
namespace {

// Its troops, its gunners or its animals.
Figures figures_left(Piece& piece) {
  if (const auto* train = as<piece::Train>(piece)) return {train->animals};
  if (const auto* gun = as<piece::Gun>(piece)) return gun->gunners;
  return standing(troops_of(piece));
}

}  // namespace

Men strike(EntryContext& context, std::string_view key, const Piece& striker, Figures figures, const Factor& factor) {
  context.note("Factor of {}: {}.", striker.name, written(factor));
  const int d6 = context.roll(fmt::format("{}/random", key), 6, fmt::format("Random factor for {}", striker.name));
  const int random = random_factor(context.tactics(), d6);
  const Men men = casualties(context.tactics(), figures, factor.total() + random);
  context.note("The random d6 shows {}, which gives {}. At factor {}, {} will hit {}.", d6, with_sign(random),
               plain(factor.total() + random), written(figures), written(men));
  return men;
}

Figures figures_from(EntryContext& context, std::string_view key, const Piece& target, Men men) {
  const bool has_officer = target.party == Party::imperial && target.officer &&
                           (as<piece::Troops>(target) != nullptr || as<piece::Gun>(target) != nullptr);
  return figures_lost(men, has_officer, [&](bool again) {
    const int d10 =
        context.roll(fmt::format("{}/{}", key, again ? "officer" : "odd"), 10,
                     fmt::format("{} for the odd figure of {}", again ? "Officer's second roll" : "Roll", target.name));
    if (again) {
      context.note("Its officer rolls again. The d10 shows {}.", d10);
    } else {
      context.note("For {}, {} is {}, and one more on {} or less. The d10 shows {}.", target.name, written(men),
                   written(whole_figures(men)), odd_men(men).value, d10);
    }
    return d10;
  });
}

std::string remove_figures(Piece& target, Figures figures) {
  if (auto* train = std::get_if<piece::Train>(&target.body)) {
    const int lost = std::min(train->animals, figures.value);
    train->animals -= lost;
    target.ammunition = std::min(target.ammunition, train->animals * rounds_per_animal(train->load));
    return words::counted(lost, "animal") + " lost";
  }
  auto* const gun = std::get_if<piece::Gun>(&target.body);
  const Figures lost = std::min(figures, figures_left(target));
  if (gun != nullptr) {
    gun->gunners -= lost;
  } else {
    troops_of(target).fallen += lost;
  }
  return lost == Figures{} ? "no figure lost" : written(lost) + " lost";
}

std::string enter(EntryContext& context, const entry::Lose& lose) {
  Piece& unit = context.piece_in_action(lose.piece);
  const Figures there = figures_left(unit);
  require(std::min({lose.men.value, lose.fallen.value, lose.routed.value, lose.captured.value}) >= 0,
          "No loss is below nought.");
  const Figures named = lose.fallen + lose.routed + lose.captured;
  require(named + whole_figures(lose.men) <= there, "{} has only {}.", unit.name, written(there));
  if (named == Figures{} && lose.men == Men{}) return "";
  if (odd_men(lose.men) != Men{}) unit.doings.losses_entered = unit.doings.losses_entered.value_or(0) + 1;
  if (named > lose.fallen) {
    troops_of(unit).routed += lose.routed;
    troops_of(unit).captured += lose.captured;
  }
  const std::string key = die_key(unit, fmt::format("losses/{}", unit.doings.losses_entered.value_or(0)));
  remove_figures(unit, lose.fallen + figures_from(context, key, unit, lose.men));
  return fmt::format("{} loses {}, and has {} left.", unit.name, written(there - figures_left(unit)),
                     figures_left(unit).value);
}

}  // namespace despatch::tactics
