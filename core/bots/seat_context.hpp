#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/view/queries.hpp"
#include "core/view/view.hpp"

namespace despatch::bots {

using Commands = std::vector<Command>;

inline constexpr int die_sides = 6;

// All that a bot decides from: what a person in its seat would be shown or could ask, and dice of its own.
struct SeatContext {
  const view::View& view;  // Without its actions, which are dear to list and seldom needed.
  const World& world;
  bool awaited = false;  // The view does not list a bot among those whom the window waits on.
  std::function<std::vector<view::Action>()> actions;
  std::function<view::Answer(const view::Query&)> ask;
  std::function<bool(const Command&)> allows;
  // From 1 to `sides`, and the same for one label throughout a window. No other seat can learn it.
  std::function<int(std::string_view label, int sides)> roll;

  [[nodiscard]] bool one_in(std::string_view label, int chances) const { return roll(label, chances) == 1; }
  template <class Item>
  [[nodiscard]] Item pick(std::string_view label, const std::vector<Item>& items) const {
    return items.at(roll(label, static_cast<int>(items.size())) - 1);
  }

  [[nodiscard]] WindowId window() const { return view.calendar.window_id; }
  [[nodiscard]] const view::Seat& member(SeatId seat) const;
  [[nodiscard]] bool is_person(SeatId seat) const { return !member(seat).bot; }
  [[nodiscard]] bool has_a_person(const std::vector<SeatId>& seats) const;
  [[nodiscard]] bool is_premier(SeatId seat) const;
  [[nodiscard]] const view::Politics& politics(AreaId area) const;
  // The area must be in arms.
  [[nodiscard]] const view::Rising& rising(AreaId area) const { return politics(area).rising.value(); }
  // His own post, or that of the general whom he serves. Null if he has neither.
  [[nodiscard]] const Post* post_of(SeatId seat) const;
  [[nodiscard]] bool serves_in(SeatId seat, AreaId area) const;
  [[nodiscard]] bool leads(SeatId seat, AreaId area) const;
  // A bot that minds an absent member's seat has no temperament.
  [[nodiscard]] bool is_a(Temperament temperament) const { return member(view.me).temperament == temperament; }
  [[nodiscard]] int months_left() const { return view.calendar.last_month - view.calendar.month; }
  [[nodiscard]] std::string money(Pounds sum) const;
  // Empty if the motion would be refused.
  [[nodiscard]] std::optional<view::Preview> preview(const std::vector<Measure>& measures) const;
  // Where a native force can march this month, its own box included.
  [[nodiscard]] std::vector<BoxId> reach(AreaId area, ForceId force) const;
};

}  // namespace despatch::bots
