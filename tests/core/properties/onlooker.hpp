#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/dice.hpp"
#include "core/model/events.hpp"
#include "core/view/battles/field_papers.hpp"
#include "core/view/log/alerts.hpp"
#include "server/games/game.hpp"

namespace despatch::test {

// Faults that the twin test must catch.
enum class Leak : std::uint8_t {
  none,
  strength_in_a_sighting,
  names_in_a_sighting,
  hidden_entries_are_numbered,  // Only a count.
  forces_use_up_window_ids,     // Only an id.
  refusal_knows_of_orders,
  armies_in_the_gazette,
  badge_counts_hidden_forces,
  hidden_body_on_the_field,
  enemys_orders_on_the_field
};

// One campaign, and all that one seat receives from it, encoded as the server sends it.
class Onlooker {
 public:
  Onlooker(Campaign blank, const Dice& dice, SeatId viewer, Leak leak)
      : campaign(std::move(blank)), dice_(&dice), viewer_(viewer), leak_(leak) {}

  void apply(const std::vector<Event>& events);
  // Whether it was accepted.
  bool send(SeatId seat, const Command& command);
  // Asks about secrets in every way that changes nothing, and keeps the answers and refusals.
  void pry();

  Campaign campaign;
  std::vector<std::string> frames;
  // What the rules themselves have made public: searches, battles, spies' answers, garrisons and the like.
  std::vector<std::string> disclosures;

 private:
  void note_disclosure(const Event& event);
  [[nodiscard]] protocol::Sections look() const;
  [[nodiscard]] std::string notices(view::AlertCollector collector) const;
  [[nodiscard]] std::string matters() const;
  void read_the_gazette();
  void plant_leak(view::Field& known) const;

  const Dice* dice_;
  SeatId viewer_;
  Leak leak_;
  protocol::Sections sections_;
  std::vector<Event> history_;
  WindowId last_recalled_;
  std::string last_garrisons_;
  std::string last_matters_;
  Month last_gazette_;
  int entries_ = 0;
};

}  // namespace despatch::test
