#include "core/rules/club/deadlines.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/battles/online_battles.hpp"
#include "core/rules/club/petitions.hpp"
#include "core/rules/club/seating.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/opening/opening.hpp"
#include "core/rules/parliament/divisions.hpp"

namespace despatch::rules {
namespace {

// From the start of a club night until its battles are fought quickly: the evening, and a day to write them up.
constexpr Minutes time_to_report = hours(30);

// Each clock had so long to run at `from`, and has the same at `to`.
void move_clocks(Deadlines& clock, const ClubCalendar& calendar, Instant from, Instant to) {
  const auto move = [&](Instant& due) {
    const Instant moved = calendar.after(to, calendar.between(from, due));
    if (to < from) due = std::min(due, moved);
    if (to >= from && due > from) due = std::max(due, moved);
  };
  for (std::optional<Instant>* due : {&clock.closes, &clock.reminder, &clock.overdue_at, &clock.petition}) {
    if (*due) move(**due);
  }
  for (DivisionClose& division : clock.divisions) move(division.at);
  for (RoundClose& round : clock.rounds) {
    move(round.at);
    if (round.reminder) move(*round.reminder);
  }
}

void give_back_outages(Turn& turn, const ClubCalendar& calendar, const RealTime& real_time) {
  for (const auto [from, to] : real_time.outages) {
    Deadlines clock = turn->club.deadlines;
    if (to < from || to <= clock.reckoned || clock.paused_at || (!clock.closes && !clock.petition)) continue;
    const Instant lost_from = std::max(from, clock.reckoned);
    move_clocks(clock, calendar, lost_from, to);
    clock.reckoned = to;
    const bool moved = clock.closes != turn->club.deadlines.closes;
    turn.emit(event::ClockSet{std::move(clock), moved ? event::ClockChange::given_back : event::ClockChange::routine,
                              Minutes{static_cast<int>((since(lost_from, to).value + 59) / 60)}});
  }
}

// The server's clock has been put back. Deadlines that were set by the wrong one were last reckoned in the future.
void follow_setback(Turn& turn, const ClubCalendar& calendar, Outage setback, Instant now) {
  constexpr Seconds heartbeats_lag{60};
  const auto [from, to] = setback;
  Deadlines clock = turn->club.deadlines;
  // A step may be judged as of a moment a little before the last one's, so a small lead counts only straight after.
  const Seconds lead = since(now, clock.reckoned);
  const bool is_ahead =
      lead.value > since(to, from).value / 2 || (lead > heartbeats_lag && since(to, now) < heartbeats_lag);
  if (to >= from || clock.paused_at || !is_ahead || clock.reckoned > later(from, heartbeats_lag)) return;
  move_clocks(clock, calendar, from, to);
  clock.reckoned = to;
  turn.emit(event::ClockSet{std::move(clock)});
  for (const auto all = turn->club.instructions; const auto& [seat, given] : all) {
    if (given.wake.at <= to) continue;
    Instructions moved = given;
    moved.wake.at = later(to, std::max(Seconds{}, since(from, given.wake.at.value())));
    turn.emit(event::InstructionsSet{seat, std::move(moved)});
  }
}

void restart(Deadlines& clock, const Campaign& campaign, const ClubCalendar& calendar, Instant now) {
  const Instant stopped = *std::exchange(clock.paused_at, std::nullopt);
  move_clocks(clock, calendar, stopped, now);
  clock.reckoned = now;
  // A club night that fell in the pause is owed too.
  const std::optional<Instant> night = calendar.club_night_after(stopped);
  if (campaign.window() == Window::battles && night && *night <= now) clock.closes.reset();
}

// An extension or a club night can put a deadline on a quiet day. It keeps its hour, and moves to the next working one.
void spare_quiet_days(Deadlines& clock, const ClubCalendar& calendar, Instant start) {
  const auto spare = [&](Instant& due) {
    while (due > start && calendar.between(later(due, Seconds{-1}), due) == Seconds{})
      due = later(due, seconds_in(hours(24)));
  };
  if (clock.closes) spare(*clock.closes);
  for (DivisionClose& division : clock.divisions) spare(division.at);
  for (RoundClose& round : clock.rounds) spare(round.at);
}

// An election's clock waits until every seat is taken, for invitations take days to answer. Without an election, so do
// the first month's.
bool is_ready(const Campaign& campaign) {
  const bool is_first =
      campaign.window() == Window::election || (campaign.outset && assigns_posts(campaign.outset->opening));
  return !is_first ||
         std::ranges::all_of(campaign.members, [&](const Member& each) { return !campaign.is_empty(each.seat); });
}

void give_notice(Deadlines& clock, const ClubCalendar& calendar, Instant now) {
  if (!clock.shortening || !clock.shortening->from) return;
  auto& [by, from, notice_ends] = *clock.shortening;
  notice_ends = std::max(notice_ends, calendar.after(now, seconds_in(*std::exchange(from, std::nullopt))));
}

// Or an organiser could give his opponent a minute in which to dispute a report.
Instant earliest_close(const Deadlines& clock, const Campaign& campaign) {
  const bool has_a_stake = clock.shortening && (has_a_stake_in_battles(campaign, clock.shortening->by) ||
                                                has_a_stake_in_battles(campaign, campaign.club.organiser.value()));
  return has_a_stake ? clock.shortening->notice_ends : Instant{};
}

void wind_window(Deadlines& clock, const Campaign& campaign, const ClubCalendar& calendar, Instant start) {
  const std::optional<Minutes> length = length_of(campaign.club.pacing, campaign.window());
  const bool is_owed = std::exchange(clock.renew, false);
  if (is_owed) {
    clock.overdue = false;
    clock.overdue_at = std::max(later(start, seconds_in(std::max(organisers_patience, length.value_or(Minutes{})))),
                                earliest_close(clock, campaign));
  }
  const bool renew = is_owed && clock.closes;
  const std::optional<Instant> extended_to = std::exchange(clock.not_before, std::nullopt);
  if (!length || !is_ready(campaign) || (clock.closes && !renew)) return;
  const Seconds time = seconds_in(*length);
  Instant closes = calendar.after(start, time);
  if (const auto night = calendar.club_night_after(start); night && campaign.window() == Window::battles && !renew)
    closes = later(*night, seconds_in(time_to_report));
  closes = std::max(closes, extended_to.value_or(earliest_close(clock, campaign)));
  if (clock.closes >= closes) return;
  clock.closes = closes;
  clock.reminder =
      calendar.after(start, std::max(Seconds{}, calendar.between(start, closes) - Seconds{time.value / 4}));
}

void wind_divisions(Deadlines& clock, const Campaign& campaign, const ClubCalendar& calendar, Instant start) {
  const std::vector<MotionId> open = open_motions(campaign);
  std::erase_if(clock.divisions, [&](const DivisionClose& division) { return !has(open, division.motion); });
  const std::optional<Minutes> sitting = length_of(campaign.club.pacing, Window::sitting);
  if (!sitting || campaign.window() != Window::sitting) return;
  const Seconds half{seconds_in(*sitting).value / 2};
  for (const MotionId motion : open) {
    if (std::ranges::count(clock.divisions, motion, &DivisionClose::motion) == 0)
      clock.divisions.push_back({motion, calendar.after(start, half)});
  }
}

bool is_present_round(const Campaign& campaign, const RoundClose& round) {
  const Battle* const battle = find_id(campaign.battles, round.battle);
  return battle != nullptr && battle->online && battle->online->round() == round.round;
}

// The organiser's wait starts again with each round by post, or he could call time on them all at once.
void renew_patience(Deadlines& clock, const Campaign& campaign, Instant start) {
  int opened = 0;
  for (const Battle& battle : campaign.battles)
    opened += battle.online ? battle.online->rounds_by_post + (battle.online->round() == 0 ? 1 : 2) : 0;
  if (std::exchange(clock.rounds_opened, opened) == opened || opened == 0) return;
  const Minutes wait = std::max(organisers_patience, round_length(campaign.club.pacing).value_or(Minutes{}));
  clock.overdue = false;
  clock.overdue_at =
      std::max({later(start, seconds_in(wait)), clock.overdue_at.value_or(Instant{}), earliest_close(clock, campaign)});
}

// Live turns share the time of the round in which they began, or thirty of them could hold the club up for a month.
Seconds time_for_a_live_turn(Seconds full, Seconds left) {
  return std::min(full, std::max(left, seconds_in(hours(1))));
}

void wind_rounds(Deadlines& clock, const Campaign& campaign, const ClubCalendar& calendar, Instant start) {
  renew_patience(clock, campaign, start);
  const std::vector<RoundClose> earlier = clock.rounds;
  std::erase_if(clock.rounds, [&](const RoundClose& round) { return !is_present_round(campaign, round); });
  const std::optional<Minutes> length = round_length(campaign.club.pacing);
  for (const Battle& battle : campaign.battles) {
    if (!length || !battle.online || std::ranges::count(clock.rounds, battle.id, &RoundClose::battle) > 0) continue;
    Seconds time = seconds_in(*length);
    if (const auto last = std::ranges::find(earlier, battle.id, &RoundClose::battle);
        battle.online->live && last != earlier.end())
      time = time_for_a_live_turn(time, calendar.between(start, std::max(start, last->at)));
    const Instant at = std::max(calendar.after(start, time), earliest_close(clock, campaign));
    const Instant reminder = calendar.after(start, calendar.between(start, at) - Seconds{time.value / 4});
    clock.rounds.push_back({battle.id, battle.online->round(), at, reminder});
    if (clock.closes >= at) continue;
    clock.closes = at;
    clock.reminder = reminder;
  }
}

// Whether a round was fought. The next one then has a clock to be set before any other is read.
bool meet_round_deadlines(Turn& turn, Instant now) {
  Deadlines clock = turn->club.deadlines;
  for (RoundClose& round : clock.rounds) {
    if (round.reminder && *round.reminder <= now && round.at > now) round.reminder.reset();
  }
  if (clock != turn->club.deadlines) turn.emit(event::ClockSet{clock});
  bool fought = false;
  for (const RoundClose& round : clock.rounds) {
    if (round.at > now) continue;
    call_time_on_round(turn, round.battle);
    fought = true;
  }
  return fought;
}

bool has_nothing_to_time(const Campaign& campaign) {
  return campaign.window() == Window::ended && open_petition(campaign) == nullptr;
}

void note_the_hour(Turn& turn, Instant now) {
  Deadlines clock = turn->club.deadlines;
  if (clock.overdue_at && *clock.overdue_at <= now) {
    clock.overdue_at.reset();
    clock.overdue = true;
    turn.emit(event::ClockSet{clock});
    // A majority that was made to wait for the answer to a report may now call again.
    if (turn->session.calling_time.size() * 2 > the_club(*turn).size()) turn.emit(event::AskedAgain{});
  }
  if (!clock.reminder || *clock.reminder > now) return;
  clock.reminder.reset();
  turn.emit(event::ClockSet{clock, clock.closes > now ? event::ClockChange::reminded : event::ClockChange::routine});
}

void run_out(Turn& turn, Instant now) {
  Deadlines clock = turn->club.deadlines;
  const bool is_past = clock.closes && *clock.closes <= now;
  if (!is_past && !clock.stretched) return;
  Instant last = now;
  for (const auto [motion, at] : clock.divisions) {
    if (has(open_motions(*turn), motion)) last = std::max(last, at);
    if (at <= now && has(open_motions(*turn), motion)) close_division(turn, motion);
  }
  if (!is_past) return;
  if (last > now && !clock.stretched) {
    clock.stretched = true;
    clock.closes = last;
    clock.reminder.reset();
    return turn.emit(event::ClockSet{std::move(clock), event::ClockChange::stretched});
  }
  turn.emit(event::TimeRanOut{});
  close_window(turn);
}

}  // namespace

bool has_somebody_at_home(const Campaign& campaign) {
  return std::ranges::any_of(campaign.members, [&](const Member& member) { return !campaign.is_bot(member.seat); });
}

void keep_time(Turn& turn, const RealTime& real_time) {
  if (!turn->club.organiser) return;
  const Pacing pacing = turn->club.pacing;
  const ClubCalendar calendar{pacing, *real_time.zones};
  for (const Outage outage : real_time.outages) follow_setback(turn, calendar, outage, real_time.now);
  if (turn->club.deadlines.window == turn->club.window || turn->club.deadlines.petition)
    give_back_outages(turn, calendar, real_time);
  Deadlines clock = turn->club.deadlines;
  const bool is_stopped = turn->club.paused || !has_somebody_at_home(*turn);
  if (is_stopped && !clock.paused_at) clock.paused_at = real_time.now;
  if (!is_stopped && clock.paused_at) restart(clock, *turn, calendar, real_time.now);
  // What opens during a pause starts its time with the rest.
  const Instant start = clock.paused_at.value_or(real_time.now);
  if (clock.window != turn->club.window) {
    clock = {.window = turn->club.window,
             .petition = clock.petition,
             .paused_at = clock.paused_at,
             .reckoned = real_time.now,
             .shortening = clock.shortening};
    if (turn->window() != Window::ended) clock.overdue_at = later(start, seconds_in(organisers_patience));
  }
  const bool was_idle = !clock.closes && !clock.petition;
  give_notice(clock, calendar, real_time.now);
  wind_window(clock, *turn, calendar, start);
  wind_divisions(clock, *turn, calendar, start);
  wind_rounds(clock, *turn, calendar, start);
  if (const auto length = length_of(pacing, Window::sitting); length && turn->club.petition && !clock.petition)
    clock.petition = calendar.after(start, seconds_in(*length));
  if (was_idle && (clock.closes || clock.petition)) clock.reckoned = real_time.now;
  spare_quiet_days(clock, calendar, start);
  if (clock != turn->club.deadlines) turn.emit(event::ClockSet{std::move(clock)});
}

std::optional<Instant> next_deadline(const Campaign& campaign) {
  if (has_nothing_to_time(campaign)) return {};
  std::optional<Instant> next;
  const auto consider = [&](std::optional<Instant> due) {
    if (due && (!next || *due < *next)) next = due;
  };
  for (const auto& [seat, absence] : campaign.club.absences) consider(absence.until);
  for (const auto& [seat, until] : campaign.club.removals) consider(until);
  const Deadlines& clock = campaign.club.deadlines;
  if (clock.paused_at) return next;
  for (const auto due : {clock.closes, clock.reminder, clock.overdue_at, clock.petition}) consider(due);
  for (const DivisionClose& division : clock.divisions)
    consider(clock.stretched ? std::optional{division.at} : std::nullopt);
  for (const RoundClose& round : clock.rounds) consider(round.reminder.value_or(round.at));
  return next;
}

bool is_out_of_time(const Campaign& campaign, MotionId motion, Instant now) {
  const std::optional<Instant> due = deadline_of(campaign, motion);
  return !campaign.club.deadlines.paused_at && due && *due <= now;
}

void meet_deadlines(Turn& turn, const RealTime& real_time) {
  keep_time(turn, real_time);
  // A recount may close the window, whose clocks must then be set before any other is read.
  if (has_nothing_to_time(*turn) || expire_removals(turn, real_time.now)) return;
  for (const auto absences = turn->club.absences; const auto& [seat, absence] : absences) {
    if (absence.until <= real_time.now) turn.emit(event::AbsenceSet{seat});
  }
  if (turn->club.deadlines.paused_at) return;
  if (const auto due = turn->club.deadlines.petition; due && *due <= real_time.now) close_petition(turn);
  if (turn->club.rewind_due || turn->window() == Window::ended) return;
  note_the_hour(turn, real_time.now);
  if (!meet_round_deadlines(turn, real_time.now)) run_out(turn, real_time.now);
  move_on(turn);
}

std::optional<Instant> deadline_of(const Campaign& campaign, MotionId motion) {
  const Deadlines& clock = campaign.club.deadlines;
  const auto own = std::ranges::find(clock.divisions, motion, &DivisionClose::motion);
  if (own == clock.divisions.end()) return clock.closes;
  return clock.stretched ? own->at : std::max(own->at, clock.closes.value());
}

std::optional<Instant> deadline_of(const Campaign& campaign, BattleId battle) {
  const std::vector<RoundClose>& rounds = campaign.club.deadlines.rounds;
  const auto own = std::ranges::find(rounds, battle, &RoundClose::battle);
  return own == rounds.end() ? std::nullopt : std::optional{own->at};
}

std::optional<Instant> deadline_for(const Campaign& campaign, SeatId seat) {
  std::optional<Instant> first = campaign.club.deadlines.closes;
  for (const RoundClose& round : campaign.club.deadlines.rounds) {
    if (is_present_round(campaign, round) && is_awaited_in(campaign, by_id(campaign.battles, round.battle), seat))
      first = std::min(round.at, first.value_or(round.at));
  }
  return first;
}

}  // namespace despatch::rules
