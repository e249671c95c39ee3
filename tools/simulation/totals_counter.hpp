#pragma once

#include <map>
#include <set>

#include "core/model/events.hpp"
#include "tools/simulation/simulation.hpp"

namespace despatch::simulation {

// Watches one campaign, and adds what it sees to the totals.
class TotalsCounter {
 public:
  explicit TotalsCounter(Totals& totals) : totals_(&totals) {}

  void see(const Campaign& before, const Event& event);
  void finish(const Campaign& campaign);

 private:
  void on(const Campaign& before, const event::MonthBegan& event);
  void on(const Campaign& before, const event::WindowOpened& event);
  void on(const Campaign& before, const event::MotionMoved& event);
  void on(const Campaign& before, const event::BattleBegan& event);
  void on(const Campaign& before, const event::OutbreakBegan& event);
  void on(const Campaign& before, const event::OutbreakEnded& event);
  void on(const Campaign& before, const event::Remembered& event);
  void on(const Campaign& /*before*/, const auto& /*event*/) {}
  void close_month();
  void credit(const std::vector<SeatId>& winners, std::int64_t Wins::* span);

  Totals* totals_;
  int months_ = 0;
  std::set<AreaId> at_war_;
  std::map<SeatId, PostId> first_posts_;
  std::set<SeatId> with_a_say_;  // This month.
};

}  // namespace despatch::simulation
