#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// A member's motions for the month, most urgent first, and the money that they leave. Each has one purpose.
class OrderBook {
 public:
  explicit OrderBook(const SeatContext& context);

  // What the year should end with, after the measures so far. It is negative if that needs a loan.
  [[nodiscard]] Pounds funds() const { return funds_; }
  [[nodiscard]] bool is_empty() const { return motions_.empty(); }
  [[nodiscard]] bool is_full() const;
  // Whether the sitting has time for what could wait.
  [[nodiscard]] bool has_leisure() const;
  // Adds to the motion in hand, if it has room and could be passed. `outlay` is negative for a saving.
  bool add(const Measure& measure, Pounds outlay = {});
  // Ends the motion in hand, if there is one.
  void close(std::string reason);
  // A motion of one measure.
  bool move(const Measure& measure, Pounds outlay, std::string reason);
  [[nodiscard]] Commands motions() && { return std::move(motions_); }

 private:
  [[nodiscard]] Command motion(std::optional<std::string> reason) const;

  const SeatContext* context_;
  Pounds funds_;
  std::vector<Measure> measures_;
  Commands motions_;
};

// Whether any of this month's motions has a measure of these kinds for that area or its capital. Those of its natives'
// leaders do not count, or one could keep help away by asking for a little of it first.
template <class... Kinds>
bool has_been_moved(const SeatContext& context, AreaId area) {
  const auto is_for_it = [&]<class Kind>(const Kind& measure) {
    if constexpr (!is_one_of<Kind, Kinds...>) {
      return false;
    } else if constexpr (requires { measure.area; }) {
      return measure.area == area;
    } else if constexpr (requires { measure.to; }) {
      return measure.to == context.world.area(area).capital;
    } else {
      return measure.box == context.world.area(area).capital;
    }
  };
  return std::ranges::any_of(context.view.motions, [&](const Motion& motion) {
    return !context.leads(motion.mover, area) &&
           std::ranges::any_of(motion.measures, [&](const Measure& measure) { return visit(is_for_it, measure); });
  });
}

}  // namespace despatch::bots
