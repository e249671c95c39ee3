#include "core/rules/parliament/election.hpp"

#include <algorithm>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/posts.hpp"

namespace despatch::rules {
namespace {

template <class Item>
bool repeats(const std::vector<Item>& items) {
  return std::set<Item>{items.begin(), items.end()}.size() != items.size();
}

event::Elected run_off(Turn& turn, const std::map<SeatId, PostId>& natives) {
  std::vector<SeatId> standing = candidates(*turn);
  std::erase_if(standing, [&](SeatId seat) { return natives.contains(seat); });
  while (true) {
    std::map<SeatId, int> votes;
    int ballots = 0;
    for (const auto& [voter, ballot] : turn->ballots) {
      if (const auto choice = first_among(ballot.candidates, standing); choice && !natives.contains(voter)) {
        ++votes[*choice];
        ++ballots;
      }
    }
    const auto [fewest, most] = std::ranges::minmax(standing, {}, [&](SeatId seat) { return votes[seat]; });
    if (standing.size() == 1 || votes[most] * 2 > ballots) return {most, votes[most], ballots};
    std::vector<SeatId> last = standing;
    std::erase_if(last, [&, least = votes[fewest]](SeatId seat) { return votes[seat] > least; });
    std::erase(standing, turn.draw(fmt::format("election/drop/{}", standing.size()), last));
  }
}

}  // namespace

std::vector<SeatId> candidates(const Campaign& campaign) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return campaign.is_empty(seat); });
  return seats;
}

Objection check(const Campaign& campaign, SeatId /*seat*/, const command::CastBallot& ballot) {
  if (auto objection = check_window(campaign, ballot.window, {Window::election})) return objection;
  for (const SeatId candidate : ballot.candidates) {
    if (auto unknown = check_seat(campaign, candidate)) return unknown;
  }
  for (const PostId id : ballot.posts) {
    const Post* const post = find_id(campaign.scenario().posts, id);
    if (post == nullptr) return refuse(Reason::unknown_id, "There is no post \"{}\".", id);
    if (post->rank == Rank::premier)
      return refuse(Reason::bad_ballot, "The {} is elected, not dealt (§3.2).", post->title);
  }
  if (repeats(ballot.candidates) || repeats(ballot.posts)) {
    return refuse(Reason::bad_ballot, "A ballot names each candidate and each post once at most.");
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::CastBallot& ballot) {
  const auto earlier = turn->ballots.find(seat);
  const bool unchanged = earlier != turn->ballots.end() && earlier->second.candidates == ballot.candidates &&
                         earlier->second.posts == ballot.posts;
  if (!unchanged) turn.emit(event::BallotCast{seat, {ballot.candidates, ballot.posts}});
}

void count_ballots(Turn& turn) {
  const std::map<SeatId, PostId> natives = claim_native_posts(turn, candidates(*turn));
  const event::Elected elected = run_off(turn, natives);
  turn.emit(elected);
  take_posts(turn, deal_posts(turn, elected.seat, natives));
}

Objection check(const Campaign& campaign, SeatId seat, const command::Appoint& appoint) {
  if (auto ended = check_window(campaign, campaign.club.window)) return ended;
  if (!acts_as_premier(campaign, seat)) {
    return refuse(Reason::not_yours, "Only the {} appoints the Chancellor and the Secretary (§3.3).",
                  campaign.words().premier);
  }
  return check_seat_taken(campaign, appoint.seat);
}

void perform(Turn& turn, SeatId /*seat*/, const command::Appoint& appoint) {
  const auto holder = appoint.office == Office::chancellor ? turn->chancellor : turn->secretary;
  if (holder != appoint.seat) turn.emit(event::Appointed{appoint.office, appoint.seat});
}

}  // namespace despatch::rules
