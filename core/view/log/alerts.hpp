#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/events.hpp"
#include "core/view/log/mentions.hpp"

// What is sent to people who are not looking. It is worded from public facts alone, for mail and chat are not private.
namespace despatch::view {

// All but `club` can be declined.
enum class Occasion : std::uint8_t {
  my_move,
  division,
  reminder,
  gazette,
  battle,
  letter,
  mention,
  seconder,
  awaited,
  club
};
DESPATCH_WORDS(Occasion, my_move, division, reminder, gazette, battle, letter, mention, seconder, awaited, club)

struct Alert {
  Occasion occasion = Occasion::club;
  std::vector<SeatId> seats;
  bool for_the_club = false;  // It goes to the club's own channels too.
  std::string headline;
  std::string text;
  std::string place;  // What follows the campaign in a link's fragment: "page=house&motion=3".
  std::optional<Instant> deadline;
  std::optional<std::string> matter;  // See matters.hpp. News has none.
};

// Watches one step's events, and says what is to be told when it is over.
class AlertCollector {
 public:
  AlertCollector(const Campaign& before, NameKey name_key);

  void see(const Campaign& before, const Event& event);
  [[nodiscard]] std::vector<Alert> alerts(const Campaign& after) &&;
  // For the club's channels alone. Its text is to be ended with the names of those still awaited when it is sent.
  [[nodiscard]] std::optional<Alert> who_is_awaited(const Campaign& after) const;

 private:
  void see_rounds(const Campaign& before, const Event& event);
  void see_talk(const Campaign& before, const event::Said& said);
  void add_motions(std::vector<Alert>& all, const Campaign& after) const;

  NameKey name_key_;
  WindowId window_;
  std::vector<SeatId> prompted_;  // Those whose move it was already.
  std::vector<MotionId> moved_or_called_;
  std::set<BattleId> new_rounds_;
  std::set<BattleId> late_rounds_;  // Those whose reminder is due.
  bool remind_ = false;
  std::vector<Alert> news_;
};

}  // namespace despatch::view
