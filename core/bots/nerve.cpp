#include "core/bots/nerve.hpp"

#include <algorithm>

namespace despatch::bots {
namespace {

constexpr double mean_die = 3.5;
constexpr double forlorn_hope = 0.15;
constexpr double caution_a_month = 0.12;

// How long the enemy needs to win the war, if he keeps the capital and nothing else happens.
double months_to_defeat(const SeatContext& context, AreaId area, Party party) {
  const Tables& tables = context.world.scenario().tables;
  const Area& targets = context.world.area(area);
  const view::Rising& rising = context.rising(area);
  const bool native = party == Party::native;
  const SuccessChart& theirs = native ? tables.imperial_success : tables.native_success;
  const int mine = native ? rising.independence : rising.domination;
  const int enemy = native ? rising.domination : rising.independence;
  const double pace = mean_die * std::max(1, theirs.capital + theirs.war);
  const double gain = std::max(1.0, pace - (mean_die * (native ? tables.native_success : tables.imperial_success).war));
  const double by_dice = std::max(((native ? targets.domination : targets.independence) - enemy) / pace,
                                  (mine + tables.winning_lead - enemy) / gain);
  const int grace = targets.shortest_war.value_or(0) - (context.view.calendar.month - rising.began);
  return std::min<double>(std::max<double>(by_dice, grace), context.months_left() + 1);
}

double caution_of(std::optional<Temperament> temperament) {
  if (temperament == Temperament::hawk) return -0.05;
  return temperament == Temperament::humanitarian ? 0.05 : 0;
}

}  // namespace

bool battles_pay(const World& world) { return world.scenario().scoring.value_or(Scoring{}).battle.value_or(0) > 0; }

double least_chance(const SeatContext& context, AreaId area, Party party, Stake stake) {
  const view::Rising& rising = context.rising(area);
  const SeatId commander = (party == Party::native ? rising.native_commanders : rising.imperial_commanders).front();
  const double usual = (battles_pay(context.world) ? 0.25 : 0.7) + caution_of(context.member(commander).temperament);
  if (stake == Stake::field) return usual;
  // Most uprisings disperse, and their men go home.
  if (party == Party::native && context.politics(area).level != war_level) return forlorn_hope;
  // One who is about to lose has nothing left to save his army for. Natives who score only by winning the war have
  // little else to do with theirs.
  const double caution = caution_a_month / (party == Party::native && !battles_pay(context.world) ? 2 : 1);
  return std::clamp(caution * months_to_defeat(context, area, party), forlorn_hope / 3, usual);
}

double ample_chance(const World& world) { return battles_pay(world) ? 0.55 : 0.85; }

double safe_chance(const World& world) { return battles_pay(world) ? 0.65 : 0.95; }

}  // namespace despatch::bots
