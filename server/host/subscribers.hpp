#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/frames/outgoing.hpp"
#include "server/games/game.hpp"
#include "server/net/socket.hpp"
#include "server/store/log_entries.hpp"

namespace despatch::host {

// One socket at one seat. It is sent changes until it is destroyed.
struct Subscriber {
  store::Reader reader;
  std::shared_ptr<net::Socket> socket;
  std::int64_t revision = 0;
  std::int64_t latest_entry = 0;  // Each reader numbers only the entries that he may read.
  bool revoked = false;
};

// The sockets that follow one game, and what each seat has been sent.
class Subscribers {
 public:
  struct Views {
    protocol::Sections common;  // For the seats that have none of their own.
    std::map<std::string, protocol::Sections> own;
  };

  void subscribe(const std::shared_ptr<Subscriber>& subscriber, const games::Game& game,
                 const frames::Entries& entries);
  // What the watched seats would see of a game. It shows them nothing yet.
  [[nodiscard]] Views build_views(const games::Game& game, const std::optional<games::Patch>& patch);
  // Tells each seat what has changed for it. A seat for which nothing has gets no frame.
  void publish(const Views& views, const std::vector<store::Entry>& entries);

 private:
  // A keyed hash that stands for a section's text, which would take a hundred times the memory.
  using Digest = std::array<unsigned char, 16>;
  using Digests = std::map<std::string, Digest>;

  struct SeatGroup {
    // Notes the sections as sent, and returns those that were not.
    protocol::Sections mark_sent(const protocol::Sections& sections, const Digests& digests);

    Digests sent;
    std::vector<std::weak_ptr<Subscriber>> subscribers;
  };

  static Digests digests_of(const protocol::Sections& sections);
  void drop_expired();

  std::map<std::string, SeatGroup> groups_;
};

}  // namespace despatch::host
