#pragma once

#include <stop_token>

#include "server/notify/delivery.hpp"

namespace despatch::notify {

// To a webhook or a push service.
Attempt post(const Message& message, const Settings& settings, const std::stop_token& stop);

}  // namespace despatch::notify
