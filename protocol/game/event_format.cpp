#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/game/formats.hpp"

namespace despatch::protocol {
namespace {

// Raise it when the state gains an optional field or a field changes its meaning. Other changes fail to decode anyway.
constexpr int snapshot_format = 1;

struct Snapshot {
  int format = snapshot_format;
  despatch::Game game;
  Club club;
};
DESPATCH_FIELDS(Snapshot, format, game, club)

}  // namespace

Event read_event(std::string_view text) { return codec::decode<Event>(text); }

std::string write_event(const Event& event) { return codec::encode(event); }

void read_snapshot(std::string_view text, Campaign& campaign) {
  auto snapshot = codec::decode<Snapshot>(text);
  if (snapshot.format != snapshot_format) throw codec::DecodeError("The snapshot is of another format.");
  static_cast<despatch::Game&>(campaign) = std::move(snapshot.game);
  campaign.club = std::move(snapshot.club);
}

std::string write_snapshot(const Campaign& campaign) {
  return codec::encode(Snapshot{.game = static_cast<const despatch::Game&>(campaign), .club = campaign.club});
}

}  // namespace despatch::protocol
