#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/events.hpp"
#include "core/model/one_off.hpp"
#include "protocol/stored/upgrades/event_upgrader.hpp"

// Events and snapshots as JSON. Every `read_` throws codec::DecodeError.
namespace despatch::protocol {

// Of today's format. An older one goes through EventUpgrader first.
Event read_event(std::string_view text);
std::vector<Event> read_events(const std::vector<std::string>& stored);
std::string write_event(const Event& event);

// Reads the events of a file, which are all of one format, in order from the first.
class EventReader {
 public:
  explicit EventReader(std::int64_t format) : format_(format) { check_event_format(format); }
  std::vector<Event> read(std::string text);

 private:
  std::int64_t format_;
  EventUpgrader upgrader_;
};

// A hash of the sources that say what the state is and how events make it. See protocol/CMakeLists.txt.
std::string snapshot_format();

// Fills in all but the campaign's world. It refuses the snapshot of a program whose model differs in any way.
void read_snapshot(std::string_view text, Campaign& campaign);
std::string write_snapshot(const Campaign& campaign);

one_off::State read_one_off_snapshot(std::string_view text);
std::string write_one_off_snapshot(const one_off::State& state);

}  // namespace despatch::protocol
