#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "server/host/game_store.hpp"
#include "server/store/history_index.hpp"

namespace despatch::games {
class HistoryIndex;
}  // namespace despatch::games

namespace despatch::host {

// Keeps one campaign's HistoryIndex up with its commits, and saves it as it grows. Its calls block, and must not
// overlap.
class HistoryCache {
 public:
  explicit HistoryCache(std::string campaign);
  HistoryCache(const HistoryCache&) = delete;
  HistoryCache(HistoryCache&&) = delete;
  HistoryCache& operator=(const HistoryCache&) = delete;
  HistoryCache& operator=(HistoryCache&&) = delete;
  ~HistoryCache();

  // Reads what it has not yet read as far as that version, and saves it.
  void save(store::Connection& db, const GameVersion& version);
  // For a query of which the game says `asks_of_history`, as of that version or a later one that it has been given.
  std::variant<std::string, protocol::Refused> answer(store::Connection& db, const GameVersion& version,
                                                      const std::string& seat, const std::string& query);
  // The same for any other use of the index. `read` may be called again, if another server moves the saved parts.
  using Reader = std::function<void(const games::HistoryIndex&, const games::FindParts&)>;
  void consult(store::Connection& db, const GameVersion& version, const Reader& read);

 private:
  void catch_up(store::Connection& db, const GameVersion& version);
  void start_afresh(const GameVersion& version);
  [[nodiscard]] bool read_on(store::Connection& db, const GameVersion& version);

  store::IndexKey saved_;
  std::unique_ptr<games::HistoryIndex> index_;
  store::Sequence read_through_ = 0;
  std::size_t unsaved_events_ = 0;
};

}  // namespace despatch::host
