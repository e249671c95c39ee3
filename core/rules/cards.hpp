#pragma once

#include "core/rules/turn.hpp"

namespace despatch::rules {

// Phase A (§5): a card in every odd month.
void draw_card(Turn& turn);

}  // namespace despatch::rules
