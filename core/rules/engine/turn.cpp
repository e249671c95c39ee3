#include "core/rules/engine/turn.hpp"

namespace despatch::rules {

void Turn::emit(Event event) {
  if (observer_) observer_(*campaign_, event);
  evolve(*campaign_, event);
  events_.push_back(std::move(event));
}

int Turn::roll(std::string_view purpose, int sides) {
  std::string label = campaign_->dice_month().append("/").append(purpose);
  const int face = dice_->roll(label, sides);
  emit(event::Rolled{std::move(label), sides, face});
  return face;
}

}  // namespace despatch::rules
