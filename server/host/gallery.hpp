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
#include "server/store/history.hpp"

namespace despatch::host {

// One socket at one seat. It hears of changes until its owner lets it go.
struct Viewer {
  std::string seat;
  std::shared_ptr<net::Socket> socket;
  std::int64_t revision = 0;
  bool turned_away = false;
};

// Who is watching a campaign, and what each seat has been shown.
class Gallery {
 public:
  struct Views {
    protocol::Sections common;  // For the seats that have none of their own.
    std::map<std::string, protocol::Sections> own;
  };

  void set_counts(store::EntryCounts counts) { counts_ = std::move(counts); }
  // The number of the latest entry that a seat may read.
  [[nodiscard]] std::int64_t latest_number(const std::string& seat) const;

  void welcome(const std::shared_ptr<Viewer>& viewer, const games::Game& game, const frames::Entries& entries);
  // What the watched seats would see of a game. It shows them nothing yet.
  [[nodiscard]] Views look_at(const games::Game& game, const std::optional<games::Patch>& patch);
  // Tells each seat what has changed for it. A seat for which nothing has gets no frame.
  void publish(const Views& views, const std::vector<store::Entry>& entries);

 private:
  // A keyed hash that stands for a section's text, which would take a hundred times the memory.
  using Digest = std::array<unsigned char, 16>;
  using Digests = std::map<std::string, Digest>;

  struct Bench {
    // Notes the sections as shown, and returns those that were not.
    protocol::Sections take_in(const protocol::Sections& sections, const Digests& digests);

    Digests shown;
    std::vector<std::weak_ptr<Viewer>> viewers;
  };

  static Digests digests_of(const protocol::Sections& sections);
  void forget_departed();
  [[nodiscard]] frames::Entries readable(const std::string& seat, const std::vector<store::Entry>& entries) const;

  std::map<std::string, Bench> benches_;
  store::EntryCounts counts_;
};

}  // namespace despatch::host
