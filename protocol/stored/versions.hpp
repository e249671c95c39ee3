#pragma once

namespace despatch::protocol {

// Stored beside each event.
inline constexpr int event_format = 1;

}  // namespace despatch::protocol
