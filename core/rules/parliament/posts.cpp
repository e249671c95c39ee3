#include "core/rules/parliament/posts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/rules/forces/commanders.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

using Places = std::vector<event::PostTaken>;

std::vector<const Post*> posts_of(const Scenario& scenario, Rank rank) {
  std::vector<const Post*> found;
  for (const Post& post : scenario.posts) {
    if (post.rank == rank) found.push_back(&post);
  }
  return found;
}

SeatId add_stand_in(Turn& turn, const std::string& role) {
  const SeatId seat{fmt::format("stand_in_{}", std::ranges::count(turn->members, true, &Member::stand_in) + 1)};
  turn.emit(event::StandInAdded{seat, role + " (stand-in)"});
  return seat;
}

Places places_for_members(const Campaign& campaign, const std::map<SeatId, PostId>& posts) {
  const std::vector<const Post*> generals = posts_of(campaign.scenario(), Rank::general);
  Places places;
  std::size_t subordinates = 0;
  for (const Member& member : campaign.members) {
    if (posts.contains(member.seat)) {
      const Post& post = campaign.world().post(posts.at(member.seat));
      places.push_back({.seat = member.seat, .post = post.id, .sides = post.sides});
      continue;
    }
    const Post& general = *generals.at(subordinates % generals.size());
    places.push_back({.seat = member.seat, .serves = general.id});
    if (!general.sides.empty())
      places.back().sides = {general.sides[subordinates / generals.size() % general.sides.size()]};
    ++subordinates;
  }
  return places;
}

void add_stand_ins(Turn& turn, Places& places) {
  const Scenario& scenario = turn->scenario();
  for (const Post* post : posts_of(scenario, Rank::general)) {
    if (std::ranges::count(places, post->id, &event::PostTaken::post) > 0) continue;
    places.push_back({.seat = add_stand_in(turn, post->title), .post = post->id, .sides = post->sides});
  }
  std::vector<SideId> leaderless;
  for (const Side& side : scenario.sides) {
    if (std::ranges::none_of(places, [&](const auto& place) { return has(place.sides, side.id); }))
      leaderless.push_back(side.id);
  }
  if (!leaderless.empty()) places.push_back({.seat = add_stand_in(turn, "Rebel leader"), .sides = leaderless});
  // Two must be free to fight in each area, since one of them may be, or become, Prime Minister.
  const auto lacks_an_opponent = [&](const Area& area) {
    const auto is_free = [&](const event::PostTaken& place) {
      return std::ranges::none_of(scenario.areas, [&](const Area& led) {
        return has(place.sides, led.side) && (led.side == area.side || turn->world().share_ground(led.id, area.id));
      });
    };
    return std::ranges::count_if(places, is_free) < 2;
  };
  if (std::ranges::any_of(scenario.areas, lacks_an_opponent))
    places.push_back({.seat = add_stand_in(turn, "Staff officer")});
}

}  // namespace

std::map<SeatId, PostId> deal_posts(Turn& turn, SeatId premier) {
  const Scenario& scenario = turn->scenario();
  std::map<SeatId, PostId> dealt{{premier, posts_of(scenario, Rank::premier).at(0)->id}};
  std::vector<SeatId> order = all_seats(*turn);
  std::erase(order, premier);
  order = turn.shuffled("election/posts", order);

  const std::vector<const Post*> generals = posts_of(scenario, Rank::general);
  auto auxiliaries_left = std::ssize(order) - std::ssize(generals);
  std::vector<PostId> vacant;
  for (const Post* post : generals) vacant.push_back(post->id);
  if (auxiliaries_left > 0) {
    for (const Post* post : posts_of(scenario, Rank::auxiliary)) vacant.push_back(post->id);
  }
  const auto is_auxiliary = [&](PostId post) { return turn->world().post(post).rank == Rank::auxiliary; };
  const auto deal = [&](SeatId seat, PostId post) {
    dealt[seat] = post;
    std::erase(vacant, post);
    if (is_auxiliary(post) && --auxiliaries_left == 0) std::erase_if(vacant, is_auxiliary);
  };
  for (const SeatId seat : order) {
    if (!turn->ballots.contains(seat)) continue;
    if (const auto wish = first_among(turn->ballots.at(seat).posts, vacant)) deal(seat, *wish);
  }
  for (const SeatId seat : order) {
    if (!dealt.contains(seat) && !vacant.empty()) deal(seat, vacant.front());
  }
  return dealt;
}

void take_posts(Turn& turn, const std::map<SeatId, PostId>& posts) {
  Places places = places_for_members(*turn, posts);
  for (event::PostTaken& place : places) place.sides = turn->opening_of(place.seat).sides.value_or(place.sides);
  add_stand_ins(turn, places);
  for (event::PostTaken& place : places) {
    const std::optional<int> given = turn->opening_of(place.seat).commission;
    place.commission.year =
        given ? *given
              : turn->rule_tables().first_commission_year + turn.roll(fmt::format("commission/{}", place.seat));
  }
  places = turn.shuffled("precedence", places);
  std::ranges::stable_sort(places, {}, [&](const event::PostTaken& place) {
    return std::pair{place.commission.year,
                     turn->opening_of(place.seat).precedence.value_or(std::numeric_limits<int>::max())};
  });
  int precedence = 0;
  for (event::PostTaken& place : places) {
    place.commission.precedence = ++precedence;
    turn.emit(place);
  }
}

}  // namespace despatch::rules
