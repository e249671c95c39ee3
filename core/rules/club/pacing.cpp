#include "core/rules/club/pacing.hpp"

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/club/club_calendar.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

constexpr Minutes longest_window = hours(60 * 24);

// Whether a window of that kind would have another deadline.
bool times_differently(const Pacing& was, const Pacing& now, Window window) {
  const bool is_battles = window == Window::battles;
  const bool goes_by_the_calendar = !now.quiet_days.empty() || (is_battles && now.club_night);
  return length_of(was, window) != length_of(now, window) || was.quiet_days != now.quiet_days ||
         (is_battles && was.club_night != now.club_night) || (goes_by_the_calendar && was.time_zone != now.time_zone);
}

// How long a commander can count on to answer a report.
Minutes time_to_answer(const Pacing& pacing) {
  return length_of(pacing, Window::battles).value_or(organisers_patience);
}

}  // namespace

Objection check(const Campaign& campaign, SeatId seat, const command::SetPacing& set) {
  if (auto objection = check_organiser(campaign, seat)) return objection;
  const auto [election, division, orders, sitting, contact, battles, emergency] =
      set.pacing.minutes.value_or(WindowLengths{});
  for (const std::optional<Minutes> length : {election, division, orders, sitting, contact, battles, emergency}) {
    if (length && (*length < Minutes{1} || *length > longest_window))
      return refuse(Reason::bad_settings, "A window lasts from a minute to 60 days.");
  }
  if (set.pacing.quiet_days.size() > 6)
    return refuse(Reason::bad_settings, "Leave one day of the week that is not quiet.");
  const auto& night = set.pacing.club_night;
  if (!night || (night->begins >= Minutes{} && night->begins < hours(24))) return {};
  return refuse(Reason::bad_settings, "A club night begins from 0 to 1,439 minutes after midnight.");
}

void perform(Turn& turn, SeatId seat, const command::SetPacing& set) {
  const Pacing was = turn->club.pacing;
  if (set.pacing == was) return;
  turn.emit(event::PacingSet{set.pacing});
  Deadlines clock = turn->club.deadlines;
  if (times_differently(was, set.pacing, Window::sitting)) clock.petition.reset();
  if (time_to_answer(set.pacing) < time_to_answer(was) && !is_before_posts(turn->window()))
    clock.shortening =
        Shortening{seat, time_to_answer(was), clock.shortening ? clock.shortening->notice_ends : Instant{}};
  if (const Window window = turn->window(); times_differently(was, set.pacing, window)) {
    // To shorten the window is the one way to take an extension back.
    if (turn->club.last_extended == turn->club.window && length_of(set.pacing, window) >= length_of(was, window))
      clock.not_before = clock.closes;
    if (has_a_stake_in_battles(*turn, seat)) clock.not_before = clock.closes;
    clock.closes.reset();
    clock.reminder.reset();
    clock.divisions.clear();
    clock.rounds.clear();
    clock.stretched = false;
  }
  if (clock != turn->club.deadlines) turn.emit(event::ClockSet{std::move(clock)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::SetPaused& /*set*/) {
  return check_organiser(campaign, seat);
}

void perform(Turn& turn, SeatId /*seat*/, const command::SetPaused& set) {
  if (set.paused != turn->club.paused) turn.emit(event::PauseSet{set.paused});
}

Objection check(const Campaign& campaign, SeatId seat, const command::Extend& extend) {
  if (auto objection = check_organiser(campaign, seat)) return objection;
  if (auto objection = check_window(campaign, extend.window)) return objection;
  if (!campaign.club.deadlines.closes) return refuse(Reason::no_deadline, "This window has no deadline to extend.");
  return check_count(extend.minutes.value, longest_window.value, "minutes");
}

void perform(Turn& turn, SeatId /*seat*/, const command::Extend& extend) {
  Deadlines clock = turn->club.deadlines;
  const Seconds more = seconds_in(extend.minutes);
  clock.closes = later(clock.closes.value(), more);
  if (clock.reminder) clock.reminder = later(*clock.reminder, more);
  for (RoundClose& round : clock.rounds) {
    round.at = later(round.at, more);
    if (round.reminder) round.reminder = later(*round.reminder, more);
  }
  if (clock.stretched) {
    for (DivisionClose& division : clock.divisions) division.at = later(division.at, more);
  }
  turn.emit(event::ClockSet{std::move(clock), event::ClockChange::extended, extend.minutes});
}

}  // namespace despatch::rules
