#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace despatch::protocol {

// Turns an event of one format into any number of the next. It is shown a game's events in order from the first, so it
// may remember what it needs. It uses no type of core's, since those are today's.
using EventUpgrade = std::function<std::vector<nlohmann::json>(nlohmann::json event)>;

EventUpgrade events_1_to_2();

// Throws codec::DecodeError unless this program can read events of that format.
void check_event_format(std::int64_t format);

// Brings one game's events to today's format. If any is older, it must be given them all, in order.
class EventUpgrader {
 public:
  EventUpgrader();

  // Throws codec::DecodeError.
  std::vector<std::string> upgrade(std::int64_t format, std::string event);

 private:
  std::vector<EventUpgrade> upgrades_;  // From format 1 on.
  std::int64_t latest_format_ = 1;
};

}  // namespace despatch::protocol
