#pragma once

namespace despatch::protocol {

// Stored beside each event. Each earlier one has an upgrader in upgrades/.
inline constexpr int event_format = 2;

}  // namespace despatch::protocol
