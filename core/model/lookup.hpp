#pragma once

#include <algorithm>
#include <stdexcept>
#include <type_traits>

namespace despatch {

// The item with that id, or null.
template <class Items, class Key>
auto* find_id(Items& items, const Key& id) {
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

// Lets lambdas serve together as one visitor of a variant.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace despatch
