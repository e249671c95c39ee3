#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/store/notices/outbox.hpp"

namespace despatch::notify {

// When his quiet hours end, if `now` is within them.
std::optional<std::int64_t> quiet_until(store::Connection& db, const std::string& account, std::int64_t now);

// To each of his channels, at once or when his quiet hours end.
void tell_when_awake(store::Connection& db, const std::string& account, const store::DirectMessage& message);

}  // namespace despatch::notify
