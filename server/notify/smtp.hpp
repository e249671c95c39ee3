#pragma once

#include <stop_token>

#include "server/notify/delivery.hpp"

namespace despatch::notify {

// Throws if they cannot work.
void check_mail_settings(const Settings& settings);

Attempt send_mail(const Message& message, const Settings& settings, const std::stop_token& stop);

}  // namespace despatch::notify
