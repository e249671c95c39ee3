#include "core/rules/parliament/posts.hpp"

#include <algorithm>
#include <limits>
#include <set>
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

std::vector<const Post*> commands_of(const Scenario& scenario) {
  std::vector<const Post*> found;
  for (const Post& post : scenario.posts) {
    if (is_a_command(post)) found.push_back(&post);
  }
  return found;
}

bool is_native_place(const World& world, const event::PostTaken& place) {
  const std::optional<PostId> post = place.post ? place.post : place.serves;
  return post && world.post(*post).rank == Rank::native;
}

SeatId add_stand_in(Turn& turn) {
  const SeatId seat{fmt::format("stand_in_{}", std::ranges::count(turn->members, true, &Member::stand_in) + 1)};
  turn.emit(event::StandInAdded{seat, turn->bot_in(seat).name});
  return seat;
}

Places places_for_members(const Campaign& campaign, const std::map<SeatId, PostId>& posts) {
  const std::vector<const Post*> chiefs = commands_of(campaign.scenario());
  Places places;
  std::size_t subordinates = 0;
  for (const Member& member : campaign.members) {
    if (posts.contains(member.seat)) {
      const Post& post = campaign.world().post(posts.at(member.seat));
      places.push_back({.seat = member.seat, .post = post.id, .sides = post.sides});
      continue;
    }
    const Post& chief = *chiefs.at(subordinates % chiefs.size());
    places.push_back({.seat = member.seat, .serves = chief.id});
    if (!chief.sides.empty()) places.back().sides = {chief.sides[subordinates / chiefs.size() % chief.sides.size()]};
    ++subordinates;
  }
  return places;
}

void add_stand_ins(Turn& turn, Places& places) {
  const Scenario& scenario = turn->scenario();
  for (const Post* post : commands_of(scenario)) {
    if (std::ranges::count(places, post->id, &event::PostTaken::post) > 0) continue;
    places.push_back({.seat = add_stand_in(turn), .post = post->id, .sides = post->sides});
  }
  std::vector<SideId> leaderless;
  for (const Side& side : scenario.sides) {
    if (std::ranges::none_of(places, [&](const auto& place) { return has(place.sides, side.id); }))
      leaderless.push_back(side.id);
  }
  if (!leaderless.empty()) places.push_back({.seat = add_stand_in(turn), .sides = leaderless});
  // Two must be free to fight in each area, since one of them may be, or become, Prime Minister.
  const auto lacks_an_opponent = [&](const Area& area) {
    const auto is_free = [&](const event::PostTaken& place) {
      return !is_native_place(turn->world(), place) && std::ranges::none_of(scenario.areas, [&](const Area& led) {
        return has(place.sides, led.side) && (led.side == area.side || turn->world().share_ground(led.id, area.id));
      });
    };
    return std::ranges::count_if(places, is_free) < 2;
  };
  if (std::ranges::any_of(scenario.areas, lacks_an_opponent)) places.push_back({.seat = add_stand_in(turn)});
}

}  // namespace

bool is_a_command(const Post& post) { return post.rank == Rank::general || post.rank == Rank::native; }

std::map<SeatId, PostId> claim_native_posts(Turn& turn, std::vector<SeatId> candidates) {
  const std::size_t most = candidates.size() - 1;
  std::erase_if(candidates, [&](SeatId seat) {
    const auto ballot = turn->ballots.find(seat);
    return ballot == turn->ballots.end() || ballot->second.posts.empty() ||
           turn->world().post(ballot->second.posts.front()).rank != Rank::native;
  });
  std::map<SeatId, PostId> claims;
  std::set<PostId> taken;
  for (const SeatId seat : turn.shuffled("election/native_posts", std::move(candidates))) {
    const PostId wish = turn->ballots.at(seat).posts.front();
    if (claims.size() < most && taken.insert(wish).second) claims[seat] = wish;
  }
  return claims;
}

std::map<SeatId, PostId> deal_posts(Turn& turn, SeatId premier, std::map<SeatId, PostId> dealt) {
  const Scenario& scenario = turn->scenario();
  dealt[premier] = posts_of(scenario, Rank::premier).at(0)->id;
  std::vector<SeatId> order = all_seats(*turn);
  std::erase_if(order, [&](SeatId seat) { return dealt.contains(seat); });
  order = turn.shuffled("election/posts", order);

  std::vector<PostId> vacant;
  for (const Post* post : commands_of(scenario)) vacant.push_back(post->id);
  for (const auto& [seat, post] : dealt) std::erase(vacant, post);
  auto auxiliaries_left = std::ssize(order) - std::ssize(vacant);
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
  for (event::PostTaken& place : places) {
    const std::optional<std::vector<SideId>> given = turn->opening_of(place.seat).sides;
    // The election may deal a native post to a member who was given no side, and he would have nothing to do.
    if (given && !(given->empty() && is_native_place(turn->world(), place))) place.sides = *given;
  }
  add_stand_ins(turn, places);
  const auto natives = std::ranges::stable_partition(
      places, [&](const event::PostTaken& place) { return !is_native_place(turn->world(), place); });
  for (const event::PostTaken& place : natives) turn.emit(place);
  places.erase(natives.begin(), natives.end());
  for (event::PostTaken& place : places) {
    const std::optional<int> given = turn->opening_of(place.seat).commission;
    place.commission.emplace().year =
        given ? *given
              : turn->rule_tables().first_commission_year + turn.roll(fmt::format("commission/{}", place.seat));
  }
  places = turn.shuffled("precedence", places);
  std::ranges::stable_sort(places, {}, [&](const event::PostTaken& place) {
    return std::pair{place.commission.value().year,
                     turn->opening_of(place.seat).precedence.value_or(std::numeric_limits<int>::max())};
  });
  int precedence = 0;
  for (event::PostTaken& place : places) {
    place.commission.value().precedence = ++precedence;
    turn.emit(place);
  }
}

}  // namespace despatch::rules
