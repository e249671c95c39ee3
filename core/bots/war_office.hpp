#pragma once

#include <functional>
#include <optional>

#include "core/bots/garrisons.hpp"
#include "core/bots/order_book.hpp"

namespace despatch::bots {

// The strength that outmatches so many of an area's natives.
int strength_to_beat(const World& world, AreaId area, double figures);

// How far the troops in an area in arms, or bound for it, fall short of what it needs. Negative if they are more.
int shortfall_in(const SeatContext& context, AreaId area);

// In a sentence.
std::string balance_of_forces(const SeatContext& context, AreaId area);

// Moves, raises and disbands troops. Each of its duties is one motion in the book.
class WarOffice {
 public:
  WarOffice(const SeatContext& context, OrderBook& book);

  void answer_call();
  void reinforce(AreaId area);
  // If it costs less than the card's forfeit.
  void mount_expedition();
  // If it can afford enough troops on the border to win the war that will follow.
  void force_the_issue(AreaId area);
  // Keeps garrisons inside the norms, and in their capitals.
  void garrison();
  void stand_down();

 private:
  // What a full unit of a kind would add towards a need: strength for a war, figures for a norm.
  using Worth = std::function<int(TroopId)>;
  struct Recruits {
    TroopId troop;
    Month arrives;
    Pounds outlay;  // For one unit.
  };

  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] Pounds upkeep(TroopId troop) const { return world().upkeep_of(troop).price; }
  Garrisons& garrisons();
  [[nodiscard]] Worth fighting_worth() const;
  [[nodiscard]] std::optional<Recruits> best_recruits(BoxId to, const Worth& worth) const;
  // A whole force of new units that is there by then for no more than `most`, or nothing.
  [[nodiscard]] std::optional<std::pair<measure::Raise, Pounds>> new_force(BoxId to, int need, Month by,
                                                                           Pounds most) const;
  void supply(BoxId to, int need, Pounds credit, const Worth& worth);

  const SeatContext* context_;
  OrderBook* book_;
  std::optional<Garrisons> garrisons_;
};

}  // namespace despatch::bots
