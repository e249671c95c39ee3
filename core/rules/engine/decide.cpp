#include "core/rules/engine/decide.hpp"

#include <span>
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion.hpp"
#include "core/rules/battles/contact.hpp"
#include "core/rules/battles/online_battles.hpp"
#include "core/rules/battles/reporting.hpp"
#include "core/rules/club/absences.hpp"
#include "core/rules/club/articles.hpp"
#include "core/rules/club/pacing.hpp"
#include "core/rules/club/petitions.hpp"
#include "core/rules/club/standing_orders.hpp"
#include "core/rules/club/talk.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/engine/sequence.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/field_orders.hpp"
#include "core/rules/forces/naming.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/rules/opening/native_muster.hpp"
#include "core/rules/opening/set_up.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/parliament/election.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/politics/cards.hpp"

namespace despatch::rules {
namespace {

bool is_talk_in_the_house(const Command& command) {
  if (const auto* say = get_if<command::Say>(&command)) return say->channel == Channel::house;
  const auto* mark = get_if<command::MarkRead>(&command);
  return mark != nullptr && mark->channel == Channel::house;
}

Objection check_sender(const Campaign& campaign, SeatId seat, const Command& command) {
  if (seat == umpires_chair && campaign.has_umpire() && holds_alternative<command::EnterForces>(command)) return {};
  if (holds_alternative<command::PlayCard>(command)) return {};
  const bool watches = seat == spectators_gallery || seat == umpires_chair;
  if (watches && campaign.club.organiser != seat)
    return refuse(Reason::not_yours, "You watch this campaign, and do not play in it.");
  if (seat != organisers_chair && !watches) return check_seat(campaign, seat);
  if (campaign.club.organiser != seat)
    return refuse(Reason::not_yours,
                  "The organiser's chair is empty. If you have taken a seat, open the campaign again.");
  if (is_talk_in_the_house(command)) return {};
  if (holds<command::ConfirmBattle, command::DisputeBattle, command::WithdrawDispute, command::SettleBattle>(
          std::span{&command, 1}))
    return {};
  if (holds<command::CallTime, command::SetPacing, command::SetPaused, command::Extend, command::Correct,
            command::OpenPetition, command::WithdrawPetition, command::SaveSetUp, command::AnnouncePosition,
            command::WriteArticle, command::WithdrawArticle>(std::span{&command, 1}))
    return {};
  return refuse(Reason::not_yours,
                "An organiser who does not play keeps the time, corrects slips, judges reports, speaks in public "
                "and writes for the Gazette, and no more.");
}

}  // namespace

Objection objection_to(const Campaign& campaign, SeatId seat, const Command& command) {
  if (auto objection = check_sender(campaign, seat, command)) return objection;
  return visit([&](const auto& each) { return check(campaign, seat, each); }, command);
}

bool obey(Turn& turn, SeatId seat, const Command& command) {
  end_unheld_trusts(turn);
  const bool in_person = turn.sender() == Sender::person && turn->is_minded(seat);
  if (in_person) turn.emit(event::InPerson{seat});
  visit([&](const auto& each) { perform(turn, seat, each); }, command);
  if (in_person) turn.emit(event::InPerson{});
  move_on(turn);
  return turn.event_count() > (in_person ? 2 : 0);
}

Decision decide(const Campaign& campaign, SeatId seat, const Command& command, const Dice& dice, Sender sender) {
  if (auto objection = objection_to(campaign, seat, command)) return std::move(*objection);
  Turn turn{campaign, dice, sender};
  return obey(turn, seat, command) ? std::move(turn).events() : std::vector<Event>{};
}

void move_on(Turn& turn) {
  end_unheld_trusts(turn);
  while (turn->window() != Window::ended && turn->window() != Window::set_up) {
    if (!turn->club.proxies.empty() || !turn->club.absences.empty()) recount_divisions(turn);
    fight_ready_rounds(turn);
    if (!waiting_on(*turn).empty()) break;
    const bool deals_posts = turn->window() == Window::election;
    close_window(turn);
    if (deals_posts) end_unheld_trusts(turn);
  }
  recount_petition(turn);
}

}  // namespace despatch::rules
