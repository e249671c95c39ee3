#include <algorithm>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/tuning.hpp"
#include "core/tactics/mechanics/casualties.hpp"
#include "core/tactics/mechanics/morale.hpp"

namespace despatch::tactics::quick {
namespace {

bool is_behind_walls(const Field& field, const Wing& wing) {
  return is_garrison(*field.match, wing.who.party) && !wing.left_its_ground;
}

bool is_trapped(const Field& field, Party party) {
  return std::ranges::any_of(field.sectors, [&](const Sector& sector) {
    return is_cornered(is_behind_walls(field, sector.wing(party)), sector.range);
  });
}

bool keeps_its_nerve(const Field& field, Party party, Story& story) {
  const Army& army = field.army(party);
  if (!must_test_morale(army.mustered, army.lost())) return true;
  std::int64_t sum = 0;
  for (const Kind& kind : army.kinds) sum += std::int64_t{kind.mustered.value} * kind.style->morale;
  const int morale = field.whole(sum * 100 / army.mustered.value, Purpose::army_steadiness, {party});
  const Factor factor =
      army_morale_factor(*field.tactics, morale, army.mustered, army.lost(), is_garrison(*field.match, party));
  const bool holds = army_holds(*field.tactics, field.two_dice(Purpose::army_morale, {party}) + factor.total());
  if (holds) story.holds_on(party);
  return holds;
}

bool breaks_off(const Field& field, Party party) {
  const Army& army = field.army(party);
  if (army.plan.break_off == BreakOff::never || is_trapped(field, party)) return false;
  return army.lost() * (army.plan.break_off == BreakOff::quarter ? 4 : 2) >= army.mustered;
}

// In hundredths: how much of a beaten army can bring away its wounded and its guns.
int share_in_good_order(const Field& field, Party party, Exit exit) {
  if (exit == Exit::broke_off) return 100;
  if (exit != Exit::morale_failed) return 0;
  const auto is_free = [](const Sector& sector) { return sector.round == 0; };
  const int sectors = std::min(sectors_in_a_field, field.army(party).mustered.value);
  return static_cast<int>(std::ranges::count_if(field.sectors, is_free)) * 100 / sectors;
}

std::vector<Casualties> casualties_in(const Field& field, Party party, const Ending& ending) {
  const bool beaten = winner(ending.victor) == other(party);
  std::vector<Casualties> counts;
  for (const Kind& kind : field.army(party).kinds) {
    Casualties& count = counts.emplace_back(killed_and_wounded(*field.tactics, kind.fallen));
    count.routed = kind.routed;
    if (!beaten) continue;
    count.carried_off = std::min(still_standing(kind.mustered, count),
                                 percent_of(count.wounded, share_in_good_order(field, party, ending.exit)));
  }
  return counts;
}

}  // namespace

std::optional<Ending> ending_of(const Field& field, Story& story) {
  const auto stands = [&](Party party) { return field.army(party).lost() < field.army(party).mustered; };
  if (const auto victor = victor_by_morale(stands(Party::imperial), stands(Party::native)))
    return Ending{*victor, Exit::destroyed};
  const bool imperial_leaves = breaks_off(field, Party::imperial);
  const bool native_leaves = breaks_off(field, Party::native);
  const bool imperial_holds = !imperial_leaves && keeps_its_nerve(field, Party::imperial, story);
  const bool native_holds = !native_leaves && keeps_its_nerve(field, Party::native, story);
  const auto victor = victor_by_morale(imperial_holds, native_holds);
  if (!victor) return field.turn < nightfall ? std::nullopt : std::optional{Ending{}};
  const auto won = winner(*victor);
  if (!won) return Ending{Victor::draw, Exit::broke_off};
  if (*won == Party::native ? imperial_leaves : native_leaves) return Ending{*victor, Exit::broke_off};
  return Ending{*victor, is_trapped(field, other(*won)) ? Exit::surrendered : Exit::morale_failed};
}

Verdict verdict_on(const Field& field, const Ending& ending) {
  Verdict verdict{.victor = ending.victor,
                  .surrender = ending.exit == Exit::surrendered,
                  .imperial = casualties_in(field, Party::imperial, ending),
                  .native = casualties_in(field, Party::native, ending),
                  .turns = field.turn};
  if (const auto won = winner(ending.victor)) {
    const Party loser = other(*won);
    const int left_behind = 100 - share_in_good_order(field, loser, ending.exit);
    verdict.guns_taken = ((field.army(loser).array->guns * left_behind) + 50) / 100;
  }
  return verdict;
}

}  // namespace despatch::tactics::quick
