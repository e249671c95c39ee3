#pragma once

#include <cstdint>
#include <stop_token>
#include <string>

#include "server/notify/messages.hpp"
#include "server/notify/settings.hpp"

namespace despatch::notify {

enum class DeliveryStatus : std::uint8_t {
  delivered,
  delayed,         // Worth another try.
  rejected,        // This message will never be taken.
  channel_closed,  // Nor will any other.
  channel_gone,    // The same, and the service has forgotten the address.
  cancelled
};

struct Attempt {
  DeliveryStatus status = DeliveryStatus::delivered;
  std::string failure;  // In our own words: it quotes neither the address nor the answer.
  std::int64_t wait_seconds = 0;
  bool for_the_operator = false;  // Only he can mend it.
};

// Throws if they cannot work. Call it before `deliver`.
void prepare_delivery(const Settings& settings);

// Blocks for half an hour at most for a mail and 40 seconds for the rest, and for a second after a stop is asked for.
Attempt deliver(const Message& message, const Settings& settings, const std::stop_token& stop);

}  // namespace despatch::notify
