#include "core/model/one_off.hpp"

#include <stdexcept>

namespace despatch::one_off {

void evolve(Tabletop& table, const Event& event) {
  if (const auto* entered = get_if<event::CompanionEntryMade>(&event)) {
    apply_entry(table, entered->reckoning, entered->change, entered->thrown);
  } else if (holds_alternative<event::CompanionEntryTakenBack>(event)) {
    take_back(table);
  } else if (!holds_alternative<event::Rolled>(event)) {
    throw std::runtime_error("A one-off battle holds an event of a campaign");
  }
}

}  // namespace despatch::one_off
