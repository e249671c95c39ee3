#include "core/rules/engine/windows.hpp"

#include <algorithm>

#include <utility>
#include "core/rules/battles/battles.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/rules/parliament/confidence.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/parliament/election.hpp"

namespace despatch::rules {
namespace {

bool is_in_the_house(const Campaign& campaign) {
  return campaign.window() != Window::native_orders && campaign.window() != Window::contact;
}

// The sides in arms for which a `done` speaks.
std::vector<AreaId> sides_meant(const Campaign& campaign, SeatId seat, const command::Done& done) {
  std::vector<AreaId> sides = campaign.areas_in_arms();
  std::erase_if(sides, [&](AreaId area) { return !leads(campaign, seat, area) || done.area.value_or(area) != area; });
  return sides;
}

bool owes_any_vote(const Campaign& campaign, SeatId seat) {
  return std::ranges::any_of(campaign.motions,
                             [&](const Motion& motion) { return owes_a_vote(campaign, motion, seat); });
}

bool owes_a_spy(const Campaign& campaign, SeatId seat) {
  return std::ranges::any_of(campaign.enquiries, [&](const Enquiry& enquiry) {
    return leads(campaign, seat, enquiry.area) && check_nothing_owed(campaign, enquiry.area);
  });
}

// Where some members only lead natives, the larger camp could otherwise cut short every turn of the smaller.
bool would_silence_a_camp(const Campaign& campaign) {
  const std::vector<SeatId> club = the_club(campaign);
  if (campaign.club.deadlines.overdue || club.size() == the_house(campaign).size()) return false;
  return std::ranges::any_of(club, [&](SeatId seat) {
    return campaign.is_person(seat) && is_awaited(campaign, seat) && std::ranges::none_of(club, [&](SeatId caller) {
             return campaign.session.calling_time.contains(caller) && campaign.is_person(caller) &&
                    is_native_only(campaign, caller) == is_native_only(campaign, seat);
           });
  });
}

// Brings the deadline forward to a time that is past, so that open divisions get what any deadline gives them: the
// bots' votes, and the stretch.
void bring_deadline_forward(Turn& turn) {
  Deadlines clock = turn->club.deadlines;
  clock.closes = clock.reckoned;
  clock.reminder.reset();
  turn.emit(event::AskedAgain{});
  turn.emit(event::ClockSet{std::move(clock)});
}

}  // namespace

bool is_awaited(const Campaign& campaign, SeatId seat) {
  switch (campaign.window()) {
    case Window::election: return !campaign.ballots.contains(seat);
    case Window::set_up: return campaign.club.organiser == seat;
    case Window::muster:
    case Window::native_orders:
    case Window::contact:
      return std::ranges::any_of(campaign.session.asked, [&](AreaId area) { return leads(campaign, seat, area); });
    case Window::division:
    case Window::emergency: return owes_any_vote(campaign, seat);
    case Window::sitting:
      if (has_voted_to_end(campaign)) return false;
      if (is_native_only(campaign, seat))
        return owes_any_vote(campaign, seat) || (!is_stretched(campaign) && owes_a_spy(campaign, seat));
      return is_stretched(campaign) ? owes_any_vote(campaign, seat) : !campaign.session.done.contains(seat);
    case Window::battles:
      return std::ranges::any_of(campaign.battles,
                                 [&](const Battle& battle) { return is_awaited_in(campaign, battle, seat); });
    case Window::ended: break;
  }
  return false;
}

bool may_close_window(const Campaign& campaign, SeatId seat) {
  const Club& club = campaign.club;
  return club.organiser == seat && club.deadlines.overdue && club.deadlines.window == club.window &&
         !is_stretched(campaign) && (!club.paused || open_motions(campaign).empty()) &&
         (campaign.window() != Window::election || !candidates(campaign).empty());
}

bool is_stretched(const Campaign& campaign) {
  return campaign.club.deadlines.stretched && campaign.club.deadlines.window == campaign.club.window;
}

std::vector<SeatId> waiting_on(const Campaign& campaign) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !is_awaited(campaign, seat); });
  return seats;
}

Objection check(const Campaign& campaign, SeatId seat, const command::Done& done) {
  if (auto objection = check_window(
          campaign, done.window,
          {Window::division, Window::native_orders, Window::sitting, Window::contact, Window::emergency})) {
    return objection;
  }
  const bool in_the_house = is_in_the_house(campaign);
  if (done.area) {
    if (in_the_house)
      return refuse(Reason::wrong_window, "In the {} a member is done for himself, not for a side.",
                    campaign.words().house);
    if (auto objection = check_leads(campaign, seat, *done.area)) return objection;
  }
  const std::vector<AreaId> sides = sides_meant(campaign, seat, done);
  if (sides.empty() && !in_the_house)
    return refuse(Reason::not_yours, "This window is for the commanders of natives in arms.");
  for (const AreaId area : sides) {
    if (auto objection = check_nothing_owed(campaign, area)) return objection;
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::Done& done) {
  if (is_in_the_house(*turn)) {
    if (!turn->session.done.contains(seat)) turn.emit(event::SaidDone{seat});
    abstain_on_open_motions(turn, seat);
    return;
  }
  for (const AreaId area : sides_meant(*turn, seat, done)) {
    if (turn->session.asked.contains(area)) turn.emit(event::SignedOff{area, seat});
  }
}

Objection check(const Campaign& campaign, SeatId seat, const command::CallTime& call) {
  if (auto stale = check_window(campaign, call.window)) return stale;
  if (campaign.window() == Window::set_up)
    return refuse(Reason::wrong_window, "The set-up ends when the organiser announces the position.");
  if (may_close_window(campaign, seat)) return {};
  if (campaign.window() == Window::election && candidates(campaign).empty())
    return refuse(Reason::out_of_order, "Every seat is empty, so nobody can be elected yet.");
  if (campaign.find_member(seat) == nullptr) {
    return refuse(Reason::out_of_order,
                  "The organiser may call time a day after a window opened, but not on a division while the clock is "
                  "stopped or the sitting runs on for it.");
  }
  return check_in_club(campaign, seat);
}

void perform(Turn& turn, SeatId seat, const command::CallTime& /*call*/) {
  const bool is_final = may_close_window(*turn, seat);
  if (turn->session.calling_time.contains(seat) && !is_final) return;
  turn.emit(event::TimeCalled{seat});
  if (is_final && !open_motions(*turn).empty()) return bring_deadline_forward(turn);
  if (!is_final && turn->session.calling_time.size() * 2 <= the_club(*turn).size()) return;
  if (!is_final && (would_confirm_unheard(*turn) || would_silence_a_camp(*turn))) return;
  turn.emit(event::TimeRanOut{});
  close_window(turn);
}

}  // namespace despatch::rules
