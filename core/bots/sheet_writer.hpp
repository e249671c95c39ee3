#pragma once

#include <map>
#include <vector>

#include "core/bots/seat_context.hpp"

namespace despatch::bots {

// Turns "so many men to that box" into a side's order sheet. Each man is sent once.
class SheetWriter {
 public:
  SheetWriter(const SeatContext& context, const view::NativeSide& side);

  [[nodiscard]] bool is_within_a_month(BoxId from, BoxId to);
  // Those not yet sent who could stand there this month.
  [[nodiscard]] int muster_at(BoxId box);
  // Sends at least so many, or all who can get there. With `occupy` they enter its city or fort.
  void send(BoxId box, double figures, bool occupy = false);
  // The rest go there, or as near as they can.
  void send_the_rest(BoxId box, bool occupy = false);
  [[nodiscard]] std::vector<NativeOrder> orders() &&;

 private:
  const std::map<BoxId, Days>& days_from(BoxId box);
  BoxId nearest_to(BoxId goal, const std::vector<BoxId>& boxes);
  void deploy_near(BoxId box);
  void march(Force force, BoxId to, bool occupy);

  const SeatContext* context_;
  AreaId area_;
  Army unsent_;
  std::vector<Force> sent_;
  std::vector<NativeOrder> orders_;
  std::map<BoxId, std::map<BoxId, Days>> days_;
};

}  // namespace despatch::bots
