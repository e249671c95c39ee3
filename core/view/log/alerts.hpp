#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/events.hpp"

// What is sent to people who are not looking. It is worded from public facts alone, for mail and chat are not private.
namespace despatch::view {

// All but `club` can be declined.
enum class Occasion : std::uint8_t { my_move, division, reminder, gazette, battle, club };
DESPATCH_WORDS(Occasion, my_move, division, reminder, gazette, battle, club)

struct Alert {
  Occasion occasion = Occasion::club;
  std::vector<SeatId> seats;
  bool for_the_club = false;  // It goes to the club's own channels too.
  std::string headline;
  std::string text;
  std::string place;  // What follows the campaign in a link's fragment: "page=house&motion=3".
  std::optional<Instant> deadline;
};

// Watches one step's events, and says what is to be told when it is over.
class AlertCollector {
 public:
  explicit AlertCollector(const Campaign& before);

  void see(const Campaign& before, const Event& event);
  [[nodiscard]] std::vector<Alert> alerts(const Campaign& after) &&;

 private:
  void see_rounds(const Campaign& before, const Event& event);

  WindowId window_;
  std::vector<SeatId> prompted_;  // Those whose move it was already.
  std::vector<MotionId> called_;
  std::set<BattleId> new_rounds_;
  std::set<BattleId> late_rounds_;  // Those whose reminder is due.
  bool remind_ = false;
  std::vector<Alert> news_;
};

}  // namespace despatch::view
