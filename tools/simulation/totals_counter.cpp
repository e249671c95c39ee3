#include "tools/simulation/totals_counter.hpp"

#include "core/model/matching.hpp"
#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/field_orders.hpp"
#include "core/tactics/battle/even_odds.hpp"

namespace despatch::simulation {
namespace {

constexpr int least_hope_percent = 15;

// The largest collections of §2.5: the British, the Indians with their Gurkhas, and the Dervishes.
constexpr Figures most_regulars{144};
constexpr Figures most_auxiliaries{156};
constexpr Figures most_natives{260};

bool is_small(const World& world, const Engagement& engagement) {
  Presence imperial;
  for (const Combatant& unit : engagement.imperial)
    (world.nationality_of(unit.troop).auxiliary ? imperial.auxiliary : imperial.regular) += unit.figures;
  return imperial.regular <= most_regulars && imperial.auxiliary <= most_auxiliaries &&
         total(engagement.natives) <= most_natives;
}

std::vector<SeatId> winners_if_ended(const Campaign& campaign) {
  const BlankDice dice;
  rules::Turn turn{campaign, dice};
  rules::score_campaign(turn, Ending::term_served);
  return turn->outcome.value().winners;
}

}  // namespace

void TotalsCounter::see(const Campaign& before, const Event& event) {
  visit([&](const auto& kind) { this->on(before, kind); }, event);
}

void TotalsCounter::on(const Campaign& before, const event::MonthBegan& /*event*/) {
  close_month();
  if (months_++ == months_in_year) credit(winners_if_ended(before), &Wins::in_first_year);
  ++totals_->months;
}

void TotalsCounter::on(const Campaign& before, const event::WindowOpened& event) {
  if (event.window != Window::sitting) return;
  for (const Member& member : before.members) {
    const Post* const post = rules::post_or_chief(before, member.seat);
    if (post != nullptr && !member.stand_in) first_posts_.try_emplace(member.seat, post->id);
  }
  for (const AreaId area : before.areas_in_arms()) {
    if (before.province(area).level == war_level && at_war_.insert(area).second) ++totals_->wars[area].begun;
    for (const SeatId seat : rules::native_commanders(before, area)) with_a_say_.insert(seat);
    const std::vector<SeatId> officers = rules::imperial_commanders(before, area);
    for (const SeatId seat : officers) {
      if (!rules::units_under(before, seat, officers.front(), area).empty()) with_a_say_.insert(seat);
    }
  }
}

void TotalsCounter::on(const Campaign& /*before*/, const event::MotionMoved& event) {
  with_a_say_.insert(event.motion.mover);
}

void TotalsCounter::on(const Campaign& before, const event::BattleBegan& event) {
  ++totals_->battles;
  const int chance = tactics::imperial_chance(before.scenario().tactics, match_of(before.world(), event.engagement));
  if (std::min(chance, 100 - chance) >= least_hope_percent) ++totals_->hopeful_battles;
  if (is_small(before.world(), event.engagement)) ++totals_->small_battles;
}

void TotalsCounter::on(const Campaign& /*before*/, const event::OutbreakBegan& /*event*/) { ++totals_->outbreaks; }

void TotalsCounter::on(const Campaign& /*before*/, const event::OutbreakEnded& event) {
  if (at_war_.erase(event.area) == 0 || !event.victor) return;
  Wars& wars = totals_->wars[event.area];
  ++(event.victor == Party::imperial ? wars.imperial_wins : wars.native_wins);
}

void TotalsCounter::on(const Campaign& /*before*/, const event::Remembered& event) {
  if (event.cause == Cause::bribed) ++totals_->bribes;
}

void TotalsCounter::close_month() {
  for (const auto& [seat, post] : first_posts_) {
    ++totals_->posts[post].months;
    if (with_a_say_.contains(seat)) ++totals_->posts[post].months_with_a_say;
  }
  with_a_say_.clear();
}

void TotalsCounter::finish(const Campaign& campaign) {
  close_month();
  ++totals_->campaigns;
  if (!campaign.outcome) return;
  ++totals_->finished;
  if (campaign.outcome->ending == Ending::bankruptcy) ++totals_->bankruptcies;
  if (campaign.outcome->ending == Ending::empire_lost) ++totals_->empires_lost;
  const std::vector<SeatId>& winners = campaign.outcome->winners;
  for (const SeatId seat : winners) {
    if (const Post* const post = rules::post_or_chief(campaign, seat)) ++totals_->winners[post->id];
  }
  for (const auto& [seat, post] : first_posts_) totals_->posts[post].points += campaign.member(seat).points;
  credit(winners, &Wins::in_all);
  if (months_ <= months_in_year) credit(winners, &Wins::in_first_year);
}

void TotalsCounter::credit(const std::vector<SeatId>& winners, std::int64_t Wins::* span) {
  for (const auto& [seat, post] : first_posts_) {
    if (has(winners, seat)) totals_->posts[post].wins.*span += parts_of_a_win / std::ssize(winners);
  }
}

}  // namespace despatch::simulation
