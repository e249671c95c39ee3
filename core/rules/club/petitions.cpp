#include "core/rules/club/petitions.hpp"

#include "core/rules/club/absences.hpp"
#include "core/rules/club/corrections.hpp"
#include "core/rules/club/rewinds.hpp"
#include "core/rules/club/roll.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

constexpr std::size_t longest_reason = 500;
constexpr std::size_t longest_umpires_name = 80;
// Each sends everybody a notice that he cannot decline.
constexpr int most_petitions_a_window = 3;

Objection check_request(const Campaign& campaign, const request::Rewind& rewind) {
  const PastWindow* const past = find_id(campaign.club.windows, rewind.window);
  if (past != nullptr && !is_before_play(past->window)) return {};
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

Objection check_request(const Campaign& campaign, const request::DeleteCampaign& /*deletion*/) {
  if (!campaign.club.deletion_carried) return {};
  return refuse(Reason::already_so, "The club has already voted to delete this campaign.");
}

bool is_deletion(const Request& request) { return holds_alternative<request::DeleteCampaign>(request); }

Objection check_request(const Campaign& campaign, const Request& request) {
  if (auto ended = is_deletion(request) ? Objection{} : check_window(campaign, campaign.club.window)) return ended;
  return visit([&](const auto& each) { return check_request(campaign, each); }, request);
}

std::string request_in_words(const Campaign& campaign, const Request& request) {
  if (is_deletion(request)) return "Delete this campaign for everyone, with its log and its letters";
  if (const auto* correct = get_if<request::Correct>(&request)) return wording(campaign, correct->correction);
  if (const auto* named = get_if<request::NameUmpire>(&request))
    return named->name ? fmt::format("Make {} the umpire, who sees every secret of the game", *named->name)
                       : "Dismiss the umpire";
  const PastWindow& past = by_id(campaign.club.windows, get<request::Rewind>(request).window);
  return fmt::format("Rewind to the start of {} in {}", words::window(past.window), past.month.name());
}

Objection check_no_petition(const Campaign& campaign) {
  if (open_petition(campaign) == nullptr && (!campaign.club.rewind_due || campaign.outcome)) return {};
  return refuse(Reason::too_many, "Another petition is before the club. It must be settled or withdrawn first.");
}

Objection check_petition_open(const Campaign& campaign, PetitionId id) {
  if (const Petition* const open = open_petition(campaign); open != nullptr && open->id == id) return {};
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  return refuse(Reason::motion_closed, "Petition {} is not open.", id.value);
}

// With `still_out` added to one lobby, to see whether the rest could change the result.
Tally petition_tally(const Campaign& campaign, std::optional<Vote> still_out) {
  const std::map<SeatId, Vote> votes = petition_votes(campaign);
  Tally counted;
  for (const SeatId seat : the_roll(campaign)) {
    const std::optional<Vote> vote = votes.contains(seat) ? votes.at(seat) : still_out;
    counted.yeas += vote == Vote::yea ? 1 : 0;
    counted.nays += vote == Vote::nay ? 1 : 0;
  }
  return counted;
}

bool is_granted(const Campaign& campaign, Vote still_out) {
  const Tally counted = petition_tally(campaign, still_out);
  return counted.yeas >= votes_needed(campaign, counted.nays);
}

}  // namespace

const Petition* open_petition(const Campaign& campaign) {
  const std::optional<Petition>& petition = campaign.club.petition;
  return petition && (!campaign.outcome || is_deletion(petition->request)) ? &*petition : nullptr;
}

std::map<SeatId, Vote> petition_votes(const Campaign& campaign) {
  const std::map<SeatId, Vote>& own_votes = campaign.club.petition.value().votes;
  std::map<SeatId, Vote> votes;
  for (const SeatId seat : the_roll(campaign)) {
    const std::optional<SeatId> voter = voter_for(campaign, seat, own_votes);
    if (!voter || !own_votes.contains(*voter) || !is_on_the_roll(campaign, *voter)) continue;
    if (voter == seat || !was_lately_emptied(campaign, seat)) votes[seat] = own_votes.at(*voter);
  }
  return votes;
}

Objection check(const Campaign& campaign, SeatId seat, const command::Correct& correct) {
  if (auto objection = check_organiser(campaign, seat)) return objection;
  if (auto objection = check_correction(campaign, correct.correction)) return objection;
  if (auto objection = check_text(correct.reason, longest_reason)) return objection;
  Objection busy = check_no_petition(campaign);
  return busy && would_end_campaign(campaign, correct.correction) ? std::move(busy) : Objection{};
}

void perform(Turn& turn, SeatId seat, const command::Correct& correct) {
  if (!would_end_campaign(*turn, correct.correction)) return rules::correct(turn, correct.correction, correct.reason);
  perform(turn, seat, command::OpenPetition{request::Correct{correct.correction}, correct.reason});
}

Objection check(const Campaign& campaign, SeatId seat, const command::OpenPetition& open) {
  const bool is_any_members =
      std::holds_alternative<request::NameUmpire>(open.request) && !check_in_club(campaign, seat);
  if (!is_any_members && campaign.club.organiser != seat)
    return refuse(Reason::not_yours, "Only the organiser can ask the club for that.");
  if (auto objection = check_request(campaign, open.request)) return objection;
  if (auto objection = check_text(open.reason, longest_reason)) return objection;
  if (campaign.club.organiser != seat && campaign.club.petitions_this_window >= most_petitions_a_window) {
    return refuse(Reason::too_many, "The club has had {} petitions in this window. Ask again in the next.",
                  campaign.club.petitions_this_window);
  }
  return check_no_petition(campaign);
}

void perform(Turn& turn, SeatId seat, const command::OpenPetition& open) {
  // An older program left one open when the campaign ended.
  recount_petition(turn);
  Petition petition{turn->club.last_petition.next(), seat, open.request, request_in_words(*turn, open.request),
                    open.reason};
  if (const auto* rewind = get_if<request::Rewind>(&open.request))
    petition.disclosed = disclosed_since(*turn, rewind->window);
  turn.emit(event::PetitionOpened{std::move(petition)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::AnswerPetition& answer) {
  if (auto objection = check_in_club(campaign, seat)) return objection;
  if (auto objection = check_club_vote(campaign, seat, "a petition")) return objection;
  return check_petition_open(campaign, answer.petition);
}

void perform(Turn& turn, SeatId seat, const command::AnswerPetition& answer) {
  const auto& votes = turn->club.petition.value().votes;
  if (!votes.contains(seat) || votes.at(seat) != answer.vote) turn.emit(event::PetitionAnswered{seat, answer.vote});
}

Objection check(const Campaign& campaign, SeatId seat, const command::WithdrawPetition& withdraw) {
  if (auto objection = check_petition_open(campaign, withdraw.petition)) return objection;
  if (campaign.club.petition->mover == seat) return {};
  return refuse(Reason::not_yours, "Only its mover may withdraw a petition.");
}

void perform(Turn& turn, SeatId /*seat*/, const command::WithdrawPetition& /*withdraw*/) {
  turn.emit(event::PetitionSettled{MotionStatus::withdrawn});
}

void recount_petition(Turn& turn) {
  if (!turn->club.petition) return;
  if (open_petition(*turn) == nullptr) return turn.emit(event::PetitionSettled{MotionStatus::lapsed});
  // With nobody on the roll it waits for the first to take a seat.
  if (!the_roll(*turn).empty() && is_granted(*turn, Vote::yea) == is_granted(*turn, Vote::nay)) close_petition(turn);
}

void close_petition(Turn& turn) {
  const Petition petition = turn->club.petition.value();
  const Tally counted = petition_tally(*turn, std::nullopt);
  event::PetitionSettled settled{
      .status = MotionStatus::failed, .result = counted, .needed = votes_needed(*turn, counted.nays)};
  if (counted.yeas < settled.needed) return turn.emit(std::move(settled));
  if (const auto objection = check_request(*turn, petition.request)) {
    settled.status = MotionStatus::lapsed;
    turn.emit(std::move(settled));
    return turn.emit(event::Lapsed{petition.wording + ".", objection->message});
  }
  settled.status = MotionStatus::carried;
  settled.deletes = is_deletion(petition.request);
  if (const auto* named = get_if<request::NameUmpire>(&petition.request)) settled.umpire = *named;
  if (const auto* rewind = get_if<request::Rewind>(&petition.request)) settled.rewind = rewind->window;
  turn.emit(std::move(settled));
  if (const auto* asked = get_if<request::Correct>(&petition.request))
    correct(turn, asked->correction, petition.reason);
}

}  // namespace despatch::rules
