#include "core/rules/club/pacing.hpp"

#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

constexpr Minutes longest_window = hours(60 * 24);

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

void perform(Turn& turn, SeatId /*seat*/, const command::SetPacing& set) {
  if (set.pacing != turn->club.pacing) turn.emit(event::PacingSet{.pacing = set.pacing, .restarts_clocks = true});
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
  if (clock.stretched) {
    for (DivisionClose& division : clock.divisions) division.at = later(division.at, more);
  }
  turn.emit(event::ClockSet{std::move(clock), event::ClockChange::extended, extend.minutes});
}

}  // namespace despatch::rules
