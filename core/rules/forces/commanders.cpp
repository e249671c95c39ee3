#include "core/rules/forces/commanders.hpp"

#include <algorithm>

#include "core/rules/forces/ground.hpp"

namespace despatch::rules {
namespace {

const Post* post_served(const World& world, const Member& member) {
  const auto& post = member.post ? member.post : member.serves;
  return post ? &world.post(*post) : nullptr;
}

bool only_leads_natives(const World& world, const Member& member) {
  // Only they go without a commission once the posts are dealt, which spares most of the search for a post.
  if (member.commission) return false;
  const Post* const post = post_served(world, member);
  return post != nullptr && post->rank == Rank::native;
}

bool sits_in_the_house(const World& world, const Member& member) {
  return !member.stand_in && !only_leads_natives(world, member);
}

bool is_of_rank(const World& world, const Member& member, Rank rank) {
  return member.post && world.post(*member.post).rank == rank;
}

template <class Test>
std::vector<SeatId> seats_where(const Campaign& campaign, Test passes) {
  std::vector<SeatId> seats;
  seats.reserve(campaign.members.size());
  for (const Member& member : campaign.members) {
    if (passes(member)) seats.push_back(member.seat);
  }
  return seats;
}

// The sides whose leaders would face themselves in an area.
std::vector<SideId> sides_faced(const Campaign& campaign, AreaId area) {
  const World& world = campaign.world();
  std::vector<SideId> sides{world.area(area).side};
  for (const auto& [other, province] : campaign.provinces) {
    if (province.outbreak && other != area && world.share_ground(other, area)) sides.push_back(world.area(other).side);
  }
  return sides;
}

bool is_free_to_command(const Campaign& campaign, const Member& member, const std::vector<SideId>& faced) {
  if (only_leads_natives(campaign.world(), member) || first_among(member.sides, faced)) return false;
  const auto votes = [&](const Member& each) { return sits_in_the_house(campaign.world(), each); };
  return !is_of_rank(campaign.world(), member, Rank::premier) || std::ranges::count_if(campaign.members, votes) <= 1;
}

std::vector<const Member*> free_of_conflict_by_seniority(const Campaign& campaign, AreaId area) {
  const std::vector<SideId> faced = sides_faced(campaign, area);
  std::vector<const Member*> free;
  free.reserve(campaign.members.size());
  for (const Member& member : campaign.members) {
    if (member.commission && is_free_to_command(campaign, member, faced)) free.push_back(&member);
  }
  std::ranges::sort(free, {}, [](const Member* member) { return member->commission.value().precedence; });
  return free;
}

bool belongs_to(const World& world, const Post& post, const Unit& unit) {
  if (post.rank == Rank::general) return post.theatre == unit.theatre;
  return world.vessel(unit.troop) == nullptr && has(post.nationalities, world.troop(unit.troop).nationality);
}

}  // namespace

const Post* post_or_chief(const Campaign& campaign, SeatId seat) {
  return post_served(campaign.world(), campaign.member(seat));
}

bool is_native_only(const Campaign& campaign, SeatId seat) {
  return only_leads_natives(campaign.world(), campaign.member(seat));
}

bool belongs_to_post(const Campaign& campaign, SeatId officer, const Unit& unit) {
  const Post* const post = post_or_chief(campaign, officer);
  return post != nullptr && belongs_to(campaign.world(), *post, unit);
}

bool holds_rank(const Campaign& campaign, SeatId seat, Rank rank) {
  return is_of_rank(campaign.world(), campaign.member(seat), rank);
}

std::optional<SeatId> prime_minister(const Campaign& campaign) {
  for (const Member& member : campaign.members) {
    if (is_of_rank(campaign.world(), member, Rank::premier)) return member.seat;
  }
  return {};
}

bool acts_as_premier(const Campaign& campaign, SeatId seat) {
  const std::optional<SeatId> premier = prime_minister(campaign);
  return premier == seat || (premier && campaign.deputy_of(*premier) == seat);
}

std::vector<SeatId> all_seats(const Campaign& campaign) {
  return seats_where(campaign, [](const Member& /*member*/) { return true; });
}

std::vector<SeatId> the_club(const Campaign& campaign) {
  return seats_where(campaign, [](const Member& member) { return !member.stand_in; });
}

bool has_vote(const Campaign& campaign, SeatId seat) {
  return sits_in_the_house(campaign.world(), campaign.member(seat));
}

std::vector<SeatId> the_house(const Campaign& campaign) {
  return seats_where(campaign, [&](const Member& member) { return sits_in_the_house(campaign.world(), member); });
}

bool leads(const Campaign& campaign, SeatId seat, AreaId area) {
  const Member* const member = campaign.find_member(seat);
  return member != nullptr && has(member->sides, campaign.world().area(area).side);
}

bool may_command(const Campaign& campaign, SeatId seat, AreaId area) {
  return is_free_to_command(campaign, campaign.member(seat), sides_faced(campaign, area));
}

std::vector<SeatId> native_commanders(const Campaign& campaign, AreaId area) {
  const SideId side = campaign.world().area(area).side;
  return seats_where(campaign, [&](const Member& member) { return has(member.sides, side); });
}

OwnTroops::OwnTroops(const Campaign& campaign, SeatId officer) : world_(&campaign.world()) {
  const auto add = [&](SeatId seat) {
    if (const Post* const post = post_or_chief(campaign, seat)) posts_.push_back(post);
  };
  add(officer);
  for (const auto& [away, absence] : campaign.club.absences) {
    if (campaign.deputy_of(away) == officer) add(away);
  }
}

bool OwnTroops::include(const Unit& unit) const {
  return std::ranges::any_of(posts_, [&](const Post* post) { return belongs_to(*world_, *post, unit); });
}

std::vector<SeatId> imperial_officers(const Campaign& campaign, AreaId area, std::optional<BoxId> also) {
  const World& world = campaign.world();
  const std::vector<const Member*> eligible = free_of_conflict_by_seniority(campaign, area);
  for (const Member* member : eligible) {
    if (is_of_rank(world, *member, Rank::premier)) return {member->seat};
  }
  std::vector<const Unit*> present = units_in(campaign, area);
  if (also) std::ranges::copy(units_at(campaign, *also), std::back_inserter(present));
  const TheatreId theatre = world.area(area).theatre;
  const auto is_general = [&](const Member* member) { return is_of_rank(world, *member, Rank::general); };
  const auto serves = [&](const Member* member) {
    const Post* const post = post_served(world, *member);
    if (post == nullptr) return false;
    if (post->rank == Rank::general && post->theatre == theatre) return true;
    return std::ranges::any_of(present, [&](const Unit* unit) { return belongs_to(world, *post, *unit); });
  };

  std::vector<SeatId> generals;
  std::vector<SeatId> others;
  for (const Member* member : eligible) {
    if (serves(member)) (is_general(member) ? generals : others).push_back(member->seat);
  }
  const auto next_in_seniority = std::ranges::find_if(eligible, is_general);
  if (generals.empty() && next_in_seniority != eligible.end()) generals.push_back((*next_in_seniority)->seat);
  std::vector<SeatId> officers = std::move(generals);
  officers.insert(officers.end(), others.begin(), others.end());
  if (officers.empty() && !eligible.empty()) officers.push_back(eligible.front()->seat);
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
