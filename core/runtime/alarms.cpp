#include "core/runtime/alarms.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/club/deadlines.hpp"
#include "core/rules/club/standing_orders.hpp"
#include "core/rules/engine/windows.hpp"

namespace despatch::runtime {
namespace {

// A person is awaited in every sitting, so bots never have more than a month to play. This is several times that.
constexpr int most_bot_commands = 2000;

// The seat whose orders have been due the longest.
std::optional<SeatId> next_to_wake(const Campaign& campaign, Instant by) {
  std::optional<SeatId> first;
  for (const auto& [seat, given] : campaign.club.instructions) {
    if (given.wake.at && *given.wake.at <= by && (!first || given.wake.at < rules::wake_of(campaign, *first)))
      first = seat;
  }
  return first;
}

void rest(Campaign& campaign, SeatId seat, const EventObserver& observer) {
  Instructions rested = campaign.club.instructions.at(seat);
  rested.wake.at.reset();
  apply(campaign, {event::InstructionsSet{seat, std::move(rested)}}, observer);
}

// In a sitting, orders wake at every turn of business. Each that came to nothing would call their owner anew.
void rest_the_idle(Campaign& campaign, const Dice& dice, const EventObserver& observer) {
  if (campaign.window() != Window::sitting) return;
  for (const auto all = campaign.club.instructions; const auto& [seat, given] : all) {
    if (given.wake.at && !has_standing_commands(campaign, seat, dice)) rest(campaign, seat, observer);
  }
}

}  // namespace

void settle(Campaign& campaign, const Dice& dice, const rules::RealTime& real_time, const EventObserver& observer) {
  if (rules::has_somebody_at_home(campaign)) play_on(campaign, dice, {}, most_bot_commands, observer);
  if (!campaign.club.organiser && campaign.club.instructions.empty()) return;
  rules::Turn turn{campaign, observer, dice};
  rules::keep_time(turn, real_time);
  rules::review_standing_orders(turn, real_time.now, dice);
  rest_the_idle(campaign, dice, observer);
}

std::optional<Instant> next_alarm(const Campaign& campaign) {
  if (campaign.window() == Window::ended) return rules::next_deadline(campaign);
  if (campaign.club.rewind_due) return Instant{};
  std::optional<Instant> next = rules::next_deadline(campaign);
  for (const auto& [seat, given] : campaign.club.instructions) {
    if (given.wake.at && (!next || given.wake.at < next)) next = given.wake.at;
  }
  return next;
}

// A step holds one command of one seat's orders, so that others see just what a player's hand would show.
void run_due(Campaign& campaign, const Dice& dice, const rules::RealTime& real_time, const EventObserver& observer) {
  if (const std::optional<SeatId> seat = next_to_wake(campaign, real_time.now)) {
    if (!rules::is_awaited(campaign, *seat) || campaign.is_bot(*seat) ||
        !follow_standing_orders(campaign, *seat, dice, observer))
      rest(campaign, *seat, observer);
    return;
  }
  rules::Turn turn{campaign, observer, dice};
  rules::keep_time(turn, real_time);
  vote_at_the_last(campaign, real_time.now, dice, observer);
  rules::meet_deadlines(turn, real_time);
}

}  // namespace despatch::runtime
