#include "core/model/one_off.hpp"

#include <stdexcept>

namespace despatch::one_off {

void evolve(State& state, const Event& event) {
  if (const auto* entered = get_if<event::CompanionEntryMade>(&event)) {
    apply_entry(state.table, entered->reckoning, entered->change, entered->thrown);
  } else if (holds_alternative<event::CompanionEntryTakenBack>(event)) {
    take_back(state.table);
  } else if (const auto* began = get_if<event::OnlineBattleBegan>(&event)) {
    state.online = began->online;
  } else if (const auto* set = get_if<event::HeadquartersSet>(&event)) {
    despatch::evolve(state.online.value(), *set);
  } else if (const auto* fought = get_if<event::RoundFought>(&event)) {
    despatch::evolve(state.online.value(), *fought);
  } else if (!holds_alternative<event::Rolled>(event)) {
    throw std::runtime_error("A one-off battle holds an event of a campaign");
  }
}

}  // namespace despatch::one_off
