#pragma once

#include <optional>
#include <set>

#include "core/rules/engine/turn.hpp"

// The month, A to L (§4), which runs by itself from one window to the next.
namespace despatch::rules {

void open_window(Turn& turn, Window window, std::set<AreaId> asked = {});

// Phases A to C. With `only_war` that area goes to war and no other is rolled for, and the card is a plain one.
void begin_month(Turn& turn, Month month, std::optional<AreaId> only_war = {});

// Takes silence for the answer of whoever has not acted, and plays on to the next window.
void close_window(Turn& turn);

}  // namespace despatch::rules
