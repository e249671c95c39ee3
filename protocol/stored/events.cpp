#include "protocol/stored/events.hpp"

#include "protocol/codec/decode.hpp"
#include "protocol/codec/embedded.hpp"
#include "protocol/codec/encode.hpp"

namespace despatch::protocol {
namespace {

struct Snapshot {
  std::string format = snapshot_format();
  despatch::Game game;
  Club club;
};
DESPATCH_FIELDS(Snapshot, format, game, club)

struct OneOffSnapshot {
  std::string format = snapshot_format();
  one_off::State state;
};
DESPATCH_FIELDS(OneOffSnapshot, format, state)

template <class Stored>
Stored read_current(std::string_view text) {
  auto snapshot = codec::decode<Stored>(text);
  if (snapshot.format != snapshot_format()) throw codec::DecodeError("The snapshot is of another format.");
  return snapshot;
}

}  // namespace

Event read_event(std::string_view text) { return codec::decode_stored<Event>(text); }

std::vector<Event> read_events(const std::vector<std::string>& stored) {
  std::vector<Event> events;
  events.reserve(stored.size());
  for (const std::string& event : stored) events.push_back(read_event(event));
  return events;
}

std::string write_event(const Event& event) { return codec::encode(event); }

std::vector<Event> EventReader::read(std::string text) {
  std::vector<Event> events;
  for (const std::string& upgraded : upgrader_.upgrade(format_, std::move(text)))
    events.push_back(read_event(upgraded));
  return events;
}

std::string snapshot_format() { return std::string{embedded::model_hash().begin()->second}; }

void read_snapshot(std::string_view text, Campaign& campaign) {
  auto snapshot = read_current<Snapshot>(text);
  static_cast<despatch::Game&>(campaign) = std::move(snapshot.game);
  campaign.club = std::move(snapshot.club);
}

std::string write_snapshot(const Campaign& campaign) {
  return codec::encode(Snapshot{.game = static_cast<const despatch::Game&>(campaign), .club = campaign.club});
}

one_off::State read_one_off_snapshot(std::string_view text) { return read_current<OneOffSnapshot>(text).state; }

std::string write_one_off_snapshot(const one_off::State& state) {
  return codec::encode(OneOffSnapshot{.state = state});
}

}  // namespace despatch::protocol
