#include "core/rules/parliament/lobbies.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/rules/club/roll.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

// Two-thirds of the votes cast, and half of all the members.
bool is_two_thirds(int these, int those, std::size_t members) {
  return these > 0 && these >= 2 * those && 2 * these >= static_cast<int>(members);
}

class Lobbies {
 public:
  // With `still_out`, every vote not yet cast is taken to go that way.
  Lobbies(const Campaign& campaign, const Motion& motion, std::optional<Vote> still_out)
      : campaign_(&campaign), motion_(&motion) {
    const bool people_only = is_club_matter(motion);
    for (const SeatId seat : people_only ? the_roll(campaign) : the_house(campaign)) {
      Voter voter{seat, still_out, weight(campaign, motion, seat)};
      if (const auto cast = motion.votes.find(seat); cast != motion.votes.end()) {
        voter.vote = cast->second;
        voter.is_person = is_a_persons_vote(campaign, motion, seat);
      } else {
        voter.is_person = people_only || !campaign.is_bot(seat) || campaign.holder_of_vote(seat);
      }
      if (voter.is_person || !people_only) voters_.push_back(voter);
    }
  }

  DivisionCount count() && {
    DivisionCount counted;
    const bool is_forbidden = people_forbid();
    const bool is_obstructed = people_agree() && !carries();
    for (Voter& voter : voters_) {
      if (voter.is_person || !(voter.vote == Vote::yea ? is_forbidden : is_obstructed)) continue;
      voter.vote = is_forbidden ? Vote::abstain : Vote::yea;
      counted.bots_giving_way.push_back(
          {.motion = motion_->id, .seat = voter.seat, .vote = *voter.vote, .by_bot = true});
    }
    counted.tally = tally(Among::the_house);
    counted.carried = carries();
    return counted;
  }

 private:
  struct Voter {
    SeatId seat;
    std::optional<Vote> vote;
    int weight = 1;
    bool is_person = false;
  };
  enum class Among : std::uint8_t { the_house, the_people };

  [[nodiscard]] Tally tally(Among among) const {
    Tally counted;
    for (const Voter& voter : voters_) {
      if (among == Among::the_people && !voter.is_person) continue;
      if (voter.vote == Vote::yea) counted.yeas += voter.weight;
      if (voter.vote == Vote::nay) counted.nays += voter.weight;
    }
    return counted;
  }

  [[nodiscard]] bool people_forbid() const {
    const auto [yeas, nays] = tally(Among::the_people);
    return motion_->needs == Majority::two_thirds ? !is_two_thirds(yeas, nays, 0) : nays > yeas;
  }

  [[nodiscard]] bool people_agree() const {
    const auto supports = [](const Voter& voter) { return voter.is_person && voter.vote == Vote::yea; };
    return std::ranges::count_if(voters_, supports) >= 2 && tally(Among::the_people).nays == 0;
  }

  [[nodiscard]] bool carries() const {
    const auto [yeas, nays] = tally(Among::the_house);
    if (is_club_matter(*motion_)) return yeas >= votes_needed(*campaign_, nays);
    if (motion_->needs == Majority::simple) return yeas > nays;
    if (motion_->needs == Majority::two_thirds) return is_two_thirds(yeas, nays, voters_.size());
    // Bots' seats must not carry it by making half the House more than all the people.
    const Tally people = tally(Among::the_people);
    const auto on_the_roll =
        std::ranges::count_if(voters_, [&](const Voter& voter) { return is_on_the_roll(*campaign_, voter.seat); });
    return !is_two_thirds(nays, yeas, voters_.size()) && !is_two_thirds(people.nays, people.yeas, on_the_roll);
  }

  const Campaign* campaign_;
  const Motion* motion_;
  std::vector<Voter> voters_;
};

}  // namespace

int votes_of(const Campaign& campaign, SeatId seat) {
  if (!has_vote(campaign, seat)) return 0;
  if (!holds_rank(campaign, seat, Rank::premier)) return 1;
  const auto house = the_house(campaign).size();
  if (house >= 5) return 3;
  return house == 4 ? 2 : 1;
}

int weight(const Campaign& campaign, const Motion& motion, SeatId seat) {
  return motion.needs == Majority::simple ? votes_of(campaign, seat) : 1;
}

bool is_a_persons_vote(const Campaign& campaign, const Motion& motion, SeatId seat) {
  return !motion.bots_votes.contains(seat) && is_on_the_roll(campaign, seat);
}

DivisionCount count_lobbies(const Campaign& campaign, const Motion& motion) {
  return Lobbies{campaign, motion, std::nullopt}.count();
}

bool is_beyond_doubt(const Campaign& campaign, const Motion& motion) {
  return Lobbies{campaign, motion, Vote::yea}.count().carried == Lobbies{campaign, motion, Vote::nay}.count().carried;
}

}  // namespace despatch::rules
