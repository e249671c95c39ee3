#pragma once

#include <cstdint>
#include <optional>

#include "protocol/http/notices.hpp"

namespace despatch::notify {

// When the quiet hours that hold `now` end. Nothing outside them.
std::optional<std::int64_t> quiet_until(const notices::QuietHours& hours, std::int64_t now);

}  // namespace despatch::notify
