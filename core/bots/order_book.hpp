#pragma once

#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// The measures of one motion, most urgent first, and the money that they leave.
class OrderBook {
 public:
  explicit OrderBook(const SeatContext& context);

  // What the year should end with, after the measures so far. It is negative if that needs a loan.
  [[nodiscard]] Pounds funds() const { return funds_; }
  // Whether the House could pass it. `outlay` is negative for a saving.
  bool add(const Measure& measure, Pounds outlay = {});
  // As many of them as fit in one motion.
  [[nodiscard]] std::vector<Measure> measures() &&;

 private:
  const SeatContext* context_;
  Pounds funds_;
  std::vector<Measure> measures_;
};

}  // namespace despatch::bots
