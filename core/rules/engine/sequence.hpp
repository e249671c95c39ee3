#pragma once

#include <set>

#include "core/rules/engine/turn.hpp"

// The month, A to L (§4), which runs by itself from one window to the next.
namespace despatch::rules {

void open_window(Turn& turn, Window window, std::set<AreaId> asked = {});

// Phases A to C, but for what an opening has settled of its month.
void begin_month(Turn& turn, Month month);

// Takes silence for the answer of whoever has not acted, and plays on to the next window.
void close_window(Turn& turn);

}  // namespace despatch::rules
