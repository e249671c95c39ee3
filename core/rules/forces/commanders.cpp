#include "core/rules/forces/commanders.hpp"

#include <algorithm>

#include "core/rules/forces/ground.hpp"

namespace despatch::rules {
namespace {

std::vector<SeatId> free_of_conflict_by_seniority(const Campaign& campaign, AreaId area) {
  std::vector<SeatId> seats;
  for (const Member& member : campaign.members) {
    if (member.commission && may_command(campaign, member.seat, area)) seats.push_back(member.seat);
  }
  std::ranges::sort(seats, {}, [&](SeatId seat) { return campaign.member(seat).commission.value().precedence; });
  return seats;
}

bool belongs_to(const World& world, const Post& post, const Unit& unit) {
  if (post.rank == Rank::general) return post.theatre == unit.theatre;
  return world.vessel(unit.troop) == nullptr && has(post.nationalities, world.troop(unit.troop).nationality);
}

}  // namespace

const Post* post_or_chief(const Campaign& campaign, SeatId seat) {
  const Member& member = campaign.member(seat);
  const auto post = member.post ? member.post : member.serves;
  return post ? &campaign.world().post(*post) : nullptr;
}

bool is_native_only(const Campaign& campaign, SeatId seat) {
  // Only they go without a commission once the posts are dealt, which spares most of the search for a post.
  if (campaign.member(seat).commission) return false;
  const Post* const post = post_or_chief(campaign, seat);
  return post != nullptr && post->rank == Rank::native;
}

bool belongs_to_post(const Campaign& campaign, SeatId officer, const Unit& unit) {
  const Post* const post = post_or_chief(campaign, officer);
  return post != nullptr && belongs_to(campaign.world(), *post, unit);
}

bool holds_rank(const Campaign& campaign, SeatId seat, Rank rank) {
  const auto& post = campaign.member(seat).post;
  return post && campaign.world().post(*post).rank == rank;
}

std::optional<SeatId> prime_minister(const Campaign& campaign) {
  for (const Member& member : campaign.members) {
    if (holds_rank(campaign, member.seat, Rank::premier)) return member.seat;
  }
  return {};
}

bool acts_as_premier(const Campaign& campaign, SeatId seat) {
  const std::optional<SeatId> premier = prime_minister(campaign);
  return premier == seat || (premier && campaign.deputy_of(*premier) == seat);
}

std::vector<SeatId> all_seats(const Campaign& campaign) {
  std::vector<SeatId> seats;
  seats.reserve(campaign.members.size());
  for (const Member& member : campaign.members) seats.push_back(member.seat);
  return seats;
}

std::vector<SeatId> the_club(const Campaign& campaign) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return campaign.member(seat).stand_in; });
  return seats;
}

bool has_vote(const Campaign& campaign, SeatId seat) {
  return !campaign.member(seat).stand_in && !is_native_only(campaign, seat);
}

std::vector<SeatId> the_house(const Campaign& campaign) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !has_vote(campaign, seat); });
  return seats;
}

bool leads(const Campaign& campaign, SeatId seat, AreaId area) {
  const Member* const member = campaign.find_member(seat);
  return member != nullptr && has(member->sides, campaign.world().area(area).side);
}

bool may_command(const Campaign& campaign, SeatId seat, AreaId area) {
  if (is_native_only(campaign, seat) || leads(campaign, seat, area)) return false;
  if (holds_rank(campaign, seat, Rank::premier) && the_house(campaign).size() > 1) return false;
  return std::ranges::none_of(campaign.provinces, [&](const auto& each) {
    return each.second.outbreak && leads(campaign, seat, each.first) && campaign.world().share_ground(each.first, area);
  });
}

std::vector<SeatId> native_commanders(const Campaign& campaign, AreaId area) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return !leads(campaign, seat, area); });
  return seats;
}

bool is_own_unit(const Campaign& campaign, SeatId officer, const Unit& unit) {
  return belongs_to_post(campaign, officer, unit) || std::ranges::any_of(campaign.club.absences, [&](const auto& away) {
           return campaign.deputy_of(away.first) == officer && belongs_to_post(campaign, away.first, unit);
         });
}

std::vector<SeatId> imperial_officers(const Campaign& campaign, AreaId area, std::optional<BoxId> also) {
  const World& world = campaign.world();
  const std::vector<SeatId> eligible = free_of_conflict_by_seniority(campaign, area);
  const auto premier =
      std::ranges::find_if(eligible, [&](SeatId seat) { return holds_rank(campaign, seat, Rank::premier); });
  if (premier != eligible.end()) return {*premier};
  std::vector<const Unit*> present = units_in(campaign, area);
  if (also) std::ranges::copy(units_at(campaign, *also), std::back_inserter(present));
  const auto is_general = [&](SeatId seat) { return holds_rank(campaign, seat, Rank::general); };
  const auto serves = [&](SeatId seat) {
    const Post* const post = post_or_chief(campaign, seat);
    if (post == nullptr) return false;
    if (post->rank == Rank::general && post->theatre == world.area(area).theatre) return true;
    return std::ranges::any_of(present, [&](const Unit* unit) { return belongs_to(world, *post, *unit); });
  };

  std::vector<SeatId> officers;
  std::ranges::copy_if(eligible, std::back_inserter(officers), serves);
  std::ranges::stable_partition(officers, is_general);
  if (officers.empty() || !is_general(officers.front())) {
    const auto next_in_seniority = std::ranges::find_if(eligible, is_general);
    if (next_in_seniority != eligible.end()) officers.insert(officers.begin(), *next_in_seniority);
  }
  if (officers.empty() && !eligible.empty()) officers.push_back(eligible.front());
  return officers;
}

std::vector<SeatId> with_deputies(const Campaign& campaign, AreaId area, std::vector<SeatId> officers) {
  if (campaign.club.absences.empty()) return officers;
  std::vector<SeatId> in_order;
  for (const SeatId officer : officers) {
    const std::optional<SeatId> deputy = campaign.deputy_of(officer);
    if (deputy && may_command(campaign, *deputy, area) && !has(in_order, *deputy)) in_order.push_back(*deputy);
    if (!has(in_order, officer)) in_order.push_back(officer);
  }
  return in_order;
}

std::vector<SeatId> imperial_commanders(const Campaign& campaign, AreaId area, std::optional<BoxId> also) {
  return with_deputies(campaign, area, imperial_officers(campaign, area, also));
}

}  // namespace despatch::rules
