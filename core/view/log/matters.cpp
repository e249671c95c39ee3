#include "core/view/log/matters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/rules/battles/battles.hpp"
#include "core/rules/club/deadlines.hpp"
#include "core/rules/club/roll.hpp"
#include "core/rules/club/standing_orders.hpp"
#include "core/rules/engine/hold_ups.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/motions.hpp"

namespace despatch::view {
namespace {

// In a sitting, abstaining leaves him still to say done.
bool is_in_hand(const Campaign& campaign, SeatId seat) {
  return rules::wake_of(campaign, seat) &&
         (campaign.window() != Window::sitting ||
          holds<standing::DoneUnlessCalled>(campaign.club.instructions.at(seat).orders));
}

// Its rounds have notices of their own.
bool is_awaited_only_online(const Campaign& campaign, SeatId seat) {
  const auto waits = [&](bool online) {
    return std::ranges::any_of(campaign.battles, [&](const Battle& battle) {
      return battle.online.has_value() == online && has(rules::awaited_for(campaign, battle), seat);
    });
  };
  return waits(true) && !waits(false);
}

bool is_only_for_voting(const Campaign& campaign) {
  return campaign.window() == Window::division || campaign.window() == Window::emergency ||
         (campaign.window() == Window::sitting && rules::is_stretched(campaign));
}

bool could_second(const Campaign& campaign, const Motion& motion, SeatId seat) {
  return rules::is_uncalled(motion) && campaign.find_member(seat) != nullptr && !campaign.is_bot(seat) &&
         !campaign.holder_of_vote(seat) && !rules::check_may_second(campaign, seat, motion.id);
}

void add_unread_talk(Matters& matters, const Campaign& campaign, SeatId seat) {
  const auto inbox = campaign.club.inboxes.find(seat);
  if (inbox == campaign.club.inboxes.end()) return;
  for (const Thread& thread : inbox->second) {
    if (thread.read >= thread.heard) continue;
    if (const std::string key = talk_matter(thread.channel); !has(matters.open, key)) matters.open.push_back(key);
    if (thread.channel == Channel::letter) matters.waiting += thread.heard - thread.read;
  }
}

}  // namespace

std::string move_matter(const Campaign& campaign) { return fmt::format("move-{}", campaign.club.window.value); }

std::string vote_matter(const Campaign& campaign, MotionId motion) {
  return fmt::format("vote-{}-{}", campaign.club.window.value, motion.value);
}

std::string seconder_matter(MotionId motion) { return fmt::format("seconder-{}", motion.value); }

std::string round_matter(const Battle& battle) {
  return fmt::format("round-{}-{}", battle.id.value, battle.online.value().round());
}

std::string talk_matter(Channel channel) {
  if (channel == Channel::letter) return "letters";
  return channel == Channel::house ? "debate" : "councils";
}

std::vector<SeatId> those_to_prompt(const Campaign& campaign) {
  std::vector<SeatId> seats = rules::held_up_by(campaign);
  std::erase_if(seats, [&](SeatId seat) {
    return campaign.is_bot(seat) || is_in_hand(campaign, seat) || is_awaited_only_online(campaign, seat);
  });
  return seats;
}

std::vector<SeatId> those_to_vote(const Campaign& campaign, const Motion& motion) {
  if (motion.status != MotionStatus::open) return {};
  std::vector<SeatId> voters = rules::is_club_matter(motion) ? rules::the_club(campaign) : rules::the_house(campaign);
  std::erase_if(voters, [&](SeatId seat) {
    return motion.votes.contains(seat) || campaign.is_bot(seat) || campaign.holder_of_vote(seat);
  });
  return voters;
}

std::vector<SeatId> those_to_second(const Campaign& campaign, const Motion& motion) {
  std::vector<SeatId> seats = rules::the_house(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !could_second(campaign, motion, seat); });
  return seats;
}

std::vector<SeatId> those_publicly_awaited(const Campaign& campaign) {
  std::vector<SeatId> seats = rules::held_up_by(campaign);
  std::erase_if(seats, [&](SeatId seat) { return seat != organisers_chair && !campaign.is_person(seat); });
  return seats;
}

Matters matters_of(const Campaign& campaign, SeatId seat) {
  Matters matters;
  const auto add = [&](std::string key, bool waits) {
    matters.open.push_back(std::move(key));
    matters.waiting += waits ? 1 : 0;
  };
  if (has(those_to_prompt(campaign), seat)) add(move_matter(campaign), !is_only_for_voting(campaign));
  for (const Motion& motion : campaign.motions) {
    if (has(those_to_vote(campaign, motion), seat)) add(vote_matter(campaign, motion.id), true);
    if (could_second(campaign, motion, seat)) add(seconder_matter(motion.id), false);
  }
  for (const Battle& battle : campaign.battles) {
    if (battle.online && has(rules::awaited_for(campaign, battle), seat)) add(round_matter(battle), true);
  }
  add_unread_talk(matters, campaign, seat);
  return matters;
}

std::vector<std::string> public_matters(const Campaign& campaign) {
  std::vector<std::string> open;
  if (!those_publicly_awaited(campaign).empty()) open.push_back(move_matter(campaign));
  for (const Motion& motion : campaign.motions) {
    if (motion.status == MotionStatus::open) open.push_back(vote_matter(campaign, motion.id));
    if (rules::is_uncalled(motion)) open.push_back(seconder_matter(motion.id));
  }
  return open;
}

}  // namespace despatch::view
