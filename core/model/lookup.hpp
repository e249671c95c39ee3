#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <variant>
#include <vector>

namespace despatch {

// The item with that id, or null.
template <class Items, class Key>
auto* find_id(Items& items, const Key& id) {
  // Numbered things are nearly always in order, and some lists of them are long.
  if constexpr (requires { id.next(); }) {
    const auto guess = std::ranges::partition_point(items, [&](const auto& item) { return item.id < id; });
    if (guess != items.end() && guess->id == id) return &*guess;
  }
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
  return found == items.end() ? nullptr : &*found;
}

// The item with that id, which the caller knows to exist.
template <class Items, class Key>
auto& by_id(Items& items, const Key& id) {
  auto* const found = find_id(items, id);
  if (found == nullptr) throw std::out_of_range("nothing has that id");
  return *found;
}

template <class Items, class Item>
bool has(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

template <class T, class... Kinds>
inline constexpr bool is_one_of = (std::is_same_v<T, Kinds> || ...);

// Whether any of these variants is of one of these kinds.
template <class... Kinds, class Variants>
bool holds(const Variants& variants) {
  return std::ranges::any_of(variants, [](const auto& each) { return (holds_alternative<Kinds>(each) || ...); });
}

// The first preference that is still to be had.
template <class Item>
std::optional<Item> first_among(const std::vector<Item>& preferences, const std::vector<Item>& left) {
  const auto found = std::ranges::find_first_of(preferences, left);
  return found == preferences.end() ? std::nullopt : std::optional{*found};
}

// Lets lambdas serve together as one visitor of a variant.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace despatch
