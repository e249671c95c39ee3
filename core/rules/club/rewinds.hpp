#pragma once

#include <string>
#include <vector>

#include "core/rules/engine/turn.hpp"

// What the club cannot unlearn by going back.
namespace despatch::rules {

// In words, oldest first.
std::vector<std::string> disclosed_since(const Campaign& campaign, WindowId window);

// The rewind that the club has voted for. Only `replay` can apply it.
event::Rewound rewind_due(const Campaign& campaign);

// Puts back what the rewind must not undo, and plays on.
void resume_after(Turn& turn, const event::Rewound& rewound);

}  // namespace despatch::rules
