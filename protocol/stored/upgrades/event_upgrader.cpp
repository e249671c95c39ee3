#include "protocol/stored/upgrades/event_upgrader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/codec/node.hpp"
#include "protocol/stored/versions.hpp"

namespace despatch::protocol {

void check_event_format(std::int64_t format) {
  if (format < 1) throw codec::DecodeError(fmt::format("No program writes events in format {}.", format));
  if (format <= event_format) return;
  throw codec::DecodeError(fmt::format(
      "A newer program wrote these events in format {}, and this one reads up to {}. Use a newer despatchbox.", format,
      event_format));
}

EventUpgrader::EventUpgrader() : upgrades_{events_1_to_2()} {}

std::vector<std::string> EventUpgrader::upgrade(std::int64_t format, std::string event) try {
  check_event_format(format);
  // Its upgrader would have missed the events in between.
  if (format < latest_format_) throw codec::DecodeError("An event is of an older format than the one before it.");
  latest_format_ = format;
  std::vector<std::string> texts;
  if (format == event_format) {
    texts.push_back(std::move(event));
    return texts;
  }
  std::vector<nlohmann::json> events;
  events.push_back(nlohmann::json::parse(event));
  for (; format < event_format; ++format) {
    for (nlohmann::json& older : std::exchange(events, {})) {
      for (nlohmann::json& newer : upgrades_.at(format - 1)(std::move(older))) events.push_back(std::move(newer));
    }
  }
  for (const nlohmann::json& upgraded : events) texts.push_back(upgraded.dump());
  return texts;
} catch (const nlohmann::json::exception&) {
  throw codec::DecodeError("This event is malformed, or does not follow from those before it.");
}

}  // namespace despatch::protocol
