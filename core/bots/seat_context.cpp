#include "core/bots/seat_context.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/text/words.hpp"

namespace despatch::bots {

const view::Seat& SeatContext::member(SeatId seat) const {
  const auto found = std::ranges::find(view.members, seat, &view::Seat::seat);
  if (found == view.members.end()) throw std::out_of_range("no member has that seat");
  return *found;
}

bool SeatContext::has_a_person(const std::vector<SeatId>& seats) const {
  return std::ranges::any_of(seats, [&](SeatId seat) { return is_person(seat); });
}

bool SeatContext::is_premier(SeatId seat) const {
  const auto& post = member(seat).post;
  return post && world.post(*post).rank == Rank::premier;
}

const view::Politics& SeatContext::politics(AreaId area) const {
  const auto found = std::ranges::find(view.politics, area, &view::Politics::area);
  if (found == view.politics.end()) throw std::out_of_range("no area has that id");
  return *found;
}

const Post* SeatContext::post_of(SeatId seat) const {
  const view::Seat& officer = member(seat);
  const std::optional<PostId> post = officer.post ? officer.post : officer.serves;
  return post ? &world.post(*post) : nullptr;
}

bool SeatContext::serves_in(SeatId seat, AreaId area) const {
  const Post* const post = post_of(seat);
  return post != nullptr && post->theatre == world.area(area).theatre;
}

bool SeatContext::leads(SeatId seat, AreaId area) const { return has(member(seat).sides, world.area(area).side); }

std::string SeatContext::money(Pounds sum) const { return words::money(world.words(), sum); }

std::optional<view::Preview> SeatContext::preview(const std::vector<Measure>& measures) const {
  view::Answer answer = ask(query::Preview{measures});
  auto* const found = std::get_if<view::Preview>(&answer);
  return found == nullptr ? std::nullopt : std::optional{std::move(*found)};
}

std::vector<BoxId> SeatContext::reach(AreaId area, ForceId force) const {
  const view::Answer answer = ask(query::ForceReach{area, force});
  std::vector<BoxId> boxes;
  for (const view::Reachable& place : std::get<view::Reach>(answer).boxes) boxes.push_back(place.box);
  return boxes;
}

}  // namespace despatch::bots
