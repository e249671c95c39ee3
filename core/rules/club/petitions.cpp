#include "core/rules/club/petitions.hpp"

#include "core/rules/club/corrections.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/divisions.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t longest_reason = 500;
constexpr std::size_t longest_umpires_name = 80;
// Each sends everybody a notice that he cannot decline.
constexpr int most_petitions_a_window = 3;

Objection check_request(const Campaign& campaign, const request::Rewind& rewind) {
  const PastWindow* const past = find_id(campaign.club.windows, rewind.window);
  if (past != nullptr && past->window != Window::election) return {};
  return refuse(Reason::unknown_id, "A rewind goes to one of the last {} windows, and never to the election.",
                Club::windows_kept);
}

Objection check_request(const Campaign& campaign, const request::Correct& correct) {
  return check_correction(campaign, correct.correction);
}

Objection check_request(const Campaign& campaign, const request::NameUmpire& named) {
  if (named.name == campaign.club.umpire) return refuse(Reason::already_so, "That would change nothing.");
  if (!named.name) return {};
  for (const Member& member : campaign.members) {
    if (campaign.name(member.seat) == named.name) return refuse(Reason::not_yours, "An umpire does not play.");
  }
  return check_text(*named.name, longest_umpires_name);
}

Objection check_request(const Campaign& campaign, const Request& request) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  return std::visit([&](const auto& each) { return check_request(campaign, each); }, request);
}

std::string request_in_words(const Campaign& campaign, const Request& request) {
  if (const auto* correct = std::get_if<request::Correct>(&request)) return wording(campaign, correct->correction);
  if (const auto* named = std::get_if<request::NameUmpire>(&request))
    return named->name ? fmt::format("Make {} the umpire, who sees every secret of the game", *named->name)
                       : "Dismiss the umpire";
  const PastWindow& past = by_id(campaign.club.windows, std::get<request::Rewind>(request).window);
  return fmt::format("Rewind to the start of {} in {}", words::window(past.window), past.month.name());
}

Objection check_no_petition(const Campaign& campaign) {
  if (!campaign.club.petition && !campaign.club.rewind_due) return {};
  return refuse(Reason::too_many, "Another petition is before the club. It must be settled or withdrawn first.");
}

Objection check_petition_open(const Campaign& campaign, PetitionId id) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (campaign.club.petition && campaign.club.petition->id == id) return {};
  return refuse(Reason::motion_closed, "Petition {} is not open.", id.value);
}

// With `still_out` added to one lobby, to see whether the rest could change the result.
bool is_granted(const Campaign& campaign, std::optional<Vote> still_out) {
  const auto& votes = campaign.club.petition.value().votes;
  const std::vector<SeatId> voters = petition_voters(campaign);
  Tally counted;
  for (const SeatId seat : voters) {
    if (!votes.contains(seat) && campaign.club.bots.contains(seat)) continue;
    const std::optional<Vote> vote = votes.contains(seat) ? votes.at(seat) : still_out;
    counted.yeas += vote == Vote::yea ? 1 : 0;
    counted.nays += vote == Vote::nay ? 1 : 0;
  }
  return counted.yeas > 0 && is_two_thirds(counted.yeas, counted.nays, voters.size());
}

}  // namespace

std::vector<SeatId> petition_voters(const Campaign& campaign) {
  std::vector<SeatId> seats = the_house(campaign);
  // A seat from which a person was removed still counts, or an organiser could make his own two-thirds.
  std::erase_if(seats,
                [&](SeatId seat) { return campaign.club.bots.contains(seat) && campaign.club.names.contains(seat); });
  return seats;
}

Objection check(const Campaign& campaign, SeatId seat, const command::Correct& correct) {
  if (auto objection = check_organiser(campaign, seat)) return objection;
  if (auto objection = check_correction(campaign, correct.correction)) return objection;
  if (auto objection = check_text(correct.reason, longest_reason)) return objection;
  return would_end_campaign(campaign, correct.correction) ? check_no_petition(campaign) : Objection{};
}

void perform(Turn& turn, SeatId seat, const command::Correct& correct) {
  if (!would_end_campaign(*turn, correct.correction)) return rules::correct(turn, correct.correction, correct.reason);
  perform(turn, seat, command::OpenPetition{request::Correct{correct.correction}, correct.reason});
}

Objection check(const Campaign& campaign, SeatId seat, const command::OpenPetition& open) {
  const bool is_any_members =
      std::holds_alternative<request::NameUmpire>(open.request) && !check_has_vote(campaign, seat);
  if (auto objection = is_any_members ? Objection{} : check_organiser(campaign, seat)) return objection;
  if (auto objection = check_request(campaign, open.request)) return objection;
  if (auto objection = check_text(open.reason, longest_reason)) return objection;
  if (campaign.club.organiser != seat && campaign.club.petitions_this_window >= most_petitions_a_window) {
    return refuse(Reason::too_many, "The club has had {} petitions in this window. Ask again in the next.",
                  campaign.club.petitions_this_window);
  }
  return check_no_petition(campaign);
}

void perform(Turn& turn, SeatId seat, const command::OpenPetition& open) {
  turn.emit(event::PetitionOpened{
      {turn->club.last_petition.next(), seat, open.request, request_in_words(*turn, open.request), open.reason}});
}

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerPetition& answer) {
  if (auto objection = check_has_vote(campaign, seat)) return objection;
  return check_petition_open(campaign, answer.petition);
}

void perform(Turn& turn, SeatId seat, const command::AnswerPetition& answer) {
  const auto& votes = turn->club.petition.value().votes;
  if (!votes.contains(seat) || votes.at(seat) != answer.vote) turn.emit(event::PetitionAnswered{seat, answer.vote});
  if (is_granted(*turn, Vote::yea) == is_granted(*turn, Vote::nay)) close_petition(turn);
}

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawPetition& withdraw) {
  if (auto objection = check_petition_open(campaign, withdraw.petition)) return objection;
  if (campaign.club.petition->mover == seat) return {};
  return refuse(Reason::not_yours, "Only its mover may withdraw a petition.");
}

void perform(Turn& turn, SeatId /*seat*/, const command::WithdrawPetition& /*withdraw*/) {
  turn.emit(event::PetitionSettled{MotionStatus::withdrawn});
}

void close_petition(Turn& turn) {
  const Petition petition = turn->club.petition.value();
  if (!is_granted(*turn, std::nullopt)) return turn.emit(event::PetitionSettled{MotionStatus::failed});
  if (const auto objection = check_request(*turn, petition.request)) {
    turn.emit(event::PetitionSettled{MotionStatus::lapsed});
    return turn.emit(event::Lapsed{petition.wording + ".", objection->message});
  }
  event::PetitionSettled carried{MotionStatus::carried};
  if (const auto* named = std::get_if<request::NameUmpire>(&petition.request)) carried.umpire = *named;
  if (const auto* rewind = std::get_if<request::Rewind>(&petition.request)) carried.rewind = rewind->window;
  turn.emit(std::move(carried));
  if (const auto* asked = std::get_if<request::Correct>(&petition.request))
    correct(turn, asked->correction, petition.reason);
}

}  // namespace despatch::rules
