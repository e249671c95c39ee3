#include <algorithm>
#include <iterator>
#include <utility>

#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/tuning.hpp"
#include "core/tactics/mechanics/morale.hpp"
#include "core/tactics/mechanics/movement.hpp"

namespace despatch::tactics::quick {
namespace {

// A wing tests when it loses a round of melee, and under fire whenever its losses cost it another point.
bool must_test(const Field& field, const Sector& sector, Wing& wing) {
  const auto percent = std::int64_t{(wing.mustered - wing.standing).value} * 100 / wing.mustered.value;
  const int points = static_cast<int>(percent) / field.tactics->reaction.percent_a_point;
  const bool worse = points > std::exchange(wing.losses_tested, points);
  return sector.round > 0 ? wing.beaten : worse;
}

Reaction reaction_of(const Field& field, const Wing& wing) {
  const auto morale = hundredths_of_mean(field, wing, [](const Kind& kind) { return kind.style->morale; });
  const Nerve nerve{.morale = field.whole(morale, Purpose::steadiness, wing.who) - wing.setbacks,
                    .mustered = wing.mustered,
                    .lost = wing.mustered - wing.standing,
                    .beaten = wing.beaten,
                    .flanked = wing.flanked || wing.neighbour_broken,
                    .in_square = wing.formation == Formation::square,
                    .cover = wing.cover};
  const Tactics& tactics = *field.tactics;
  return reaction(tactics, field.two_dice(Purpose::reaction, wing.who) + reaction_factor(tactics, nerve).total());
}

Inches recoil_of(const Field& field, const Wing& wing) {
  const Rate pursued = rate({field.army_of(wing).leader->drilled}, Pace::pursued).value_or(Rate{});
  return pursued.inches + Inches{field.roll(6, Purpose::recoil, wing.who)};
}

// Those who were going forward recoil. Those who were standing give ground, and a charging enemy stays with them.
void fall_back(const Field& field, Sector& sector, Wing& wing, Story& story) {
  const int engaged = sector.enemy_of(wing).mustered.value * odds_with_reserves;
  if (field.roll(wing.standing.value, Purpose::reserves, wing.who) <= engaged) ++wing.setbacks;
  const bool recoils = wing.charged || (sector.round == 0 && wing.moved && wing.left_its_ground);
  story.falls_back(wing, sector.round > 0, recoils);
  if (!recoils) return;
  sector.range += recoil_of(field, wing);
  sector.round = 0;
  for (Wing& each : sector.wings) each.charged = each.flanked = false;
}

void rout(Field& field, Wing& wing, Story& story) {
  story.rout(wing);
  for (std::size_t kind = 0; Figures & figures : wing.ranks)
    field.army(wing.who.party).kinds.at(kind++).routed += std::exchange(figures, {});
  wing.standing = {};
}

// The victors of a sector share themselves among the others. If they won it at the charge, they arrive on a flank.
void reinforce(std::vector<Sector>& sectors, Wing victor) {
  for (int left = static_cast<int>(sectors.size()); Sector & sector : sectors) {
    Wing& wing = sector.wing(victor.who.party);
    for (std::size_t kind = 0; Figures & figures : victor.ranks) {
      const Figures share{figures.value / left};
      figures -= share;
      wing.ranks.at(kind++) += share;
      wing.standing += share;
      wing.mustered += share;
      victor.standing -= share;
      victor.mustered -= share;
    }
    const Figures fallen{(victor.mustered - victor.standing).value / left--};
    wing.mustered += fallen;
    victor.mustered -= fallen;
    if (victor.charged) sector.wing(other(victor.who.party)).neighbour_broken = true;
  }
}

bool is_gone(const Wing& wing) { return wing.standing == Figures{}; }
bool is_decided(const Sector& sector) { return std::ranges::any_of(sector.wings, is_gone); }

// With no sector left in dispute, the wings that won theirs turn to face each other.
Sector facing_each_other(std::vector<Wing>& victors) {
  Sector last{.range = {firefight_range}};
  for (const Party party : both_parties) {
    const auto first = std::ranges::find(victors, party, [](const Wing& wing) { return wing.who.party; });
    Wing& wing = last.wing(party) = *first;
    victors.erase(first);
    wing.who.sector = centre;
    wing.charged = wing.flanked = false;
  }
  return last;
}

// An army that is all gone keeps its sectors, so that the ending can be read from them.
void close_decided_sectors(Field& field) {
  const auto is_destroyed = [](const Army& army) { return army.lost() == army.mustered; };
  if (std::ranges::none_of(field.sectors, is_decided) || std::ranges::any_of(field.armies, is_destroyed)) return;
  std::vector<Wing> victors;
  for (const Sector& sector : field.sectors) {
    if (is_decided(sector)) std::ranges::remove_copy_if(sector.wings, std::back_inserter(victors), is_gone);
  }
  std::erase_if(field.sectors, is_decided);
  if (field.sectors.empty()) field.sectors.push_back(facing_each_other(victors));
  for (const Wing& victor : victors) reinforce(field.sectors, victor);
}

}  // namespace

void test_reactions(Field& field, Story& story) {
  for (Sector& sector : field.sectors) {
    for (const Party party : {Party::native, Party::imperial}) {
      Wing& wing = sector.wing(party);
      if (is_gone(wing)) story.wiped_out(wing);
      if (is_decided(sector) || !must_test(field, sector, wing)) continue;
      const Reaction result = reaction_of(field, wing);
      if (result == Reaction::falls_back) fall_back(field, sector, wing, story);
      if (result == Reaction::routs) rout(field, wing, story);
    }
  }
  close_decided_sectors(field);
}

}  // namespace despatch::tactics::quick
