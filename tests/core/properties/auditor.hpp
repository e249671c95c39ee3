#pragma once

#include <map>
#include <optional>

#include "core/model/events.hpp"

namespace despatch::test {

// Keeps its own books of money and figures from the events, and checks the campaign against them.
class Auditor {
 public:
  // Call it with the campaign just before each event.
  void see(const Campaign& before, const Event& event);
  void check_armies(const Campaign& campaign);

  int sheets = 0;
  int battles = 0;

 private:
  void follow_money(const Campaign& before, const Event& event);
  void follow_natives(const Campaign& before, const Event& event);
  void follow_troops(const Campaign& before, const Event& event);

  Pounds balance_;
  Pounds debt_;
  Pounds charged_;
  std::map<AreaId, Strength> natives_;
  std::optional<Figures> troops_due_;
};

}  // namespace despatch::test
