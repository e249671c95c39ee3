#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "protocol/frames/outgoing.hpp"
#include "server/games/game.hpp"
#include "server/host/work_budgets.hpp"
#include "server/net/socket.hpp"
#include "server/store/history.hpp"
#include "server/store/log_entries.hpp"

namespace despatch::host {

// One socket at one seat. It is sent changes until it is destroyed.
struct Subscriber {
  store::Reader reader;
  std::shared_ptr<net::Socket> socket;
  Payer payer;
  bool takes_patches = false;
  std::int64_t revision = 0;
  std::int64_t latest_entry = 0;  // Each reader numbers only the entries that he may read.
  bool revoked = false;
};

// The sockets that follow one game, and what each seat has been sent. The const functions do the heavy work, and may
// run on another thread while nothing else is called.
class Subscribers {
 public:
  // One value of a section, encoded once for all the seats that see it.
  struct Version {
    std::pair<std::uint64_t, std::uint64_t> digest;
    std::shared_ptr<const std::string> json;  // Once it is sent, kept only to be patched.
  };
  struct Change {
    std::size_t number = 0;
    std::string_view name;
    Version version;
    std::shared_ptr<const std::string> patch;
  };
  using Changes = std::vector<Change>;
  struct ChangesBySeat {
    std::vector<std::string> seats;
    std::vector<Changes> changes;  // In the same order.
  };

  [[nodiscard]] static Changes whole_view(const games::Game& game, const std::string& seat);
  void subscribe(const std::shared_ptr<Subscriber>& subscriber, const Changes& view, const frames::Entries& entries);

  // Forgets the sockets that have closed.
  void tidy();
  // What the step that made this game has changed for each watched seat. It shows them nothing yet.
  [[nodiscard]] ChangesBySeat changes_in(const games::Game& game) const;
  // A seat for which nothing has changed gets no frame.
  void publish(const ChangesBySeat& found, const std::vector<store::Entry>& entries);

 private:
  struct SeatGroup {
    void note_sent(const Changes& changes);

    std::vector<Version> sent;  // By the section's number.
    std::vector<std::weak_ptr<Subscriber>> subscribers;
    bool takes_patches = false;
  };

  std::map<std::string, SeatGroup> groups_;
};

}  // namespace despatch::host
