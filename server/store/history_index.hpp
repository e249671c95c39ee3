#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/games/history_parts.hpp"
#include "server/store/history.hpp"

// The saved part of each campaign's index. Two that have one format and reach one commit hold the same lines.
namespace despatch::store {

struct IndexKey {
  std::string campaign;
  std::string format;
  Sequence through = 0;
};

struct SavedBookmark {
  Sequence through = 0;
  games::HistoryBookmark bookmark;
};

std::optional<SavedBookmark> find_bookmark(Connection& db, const std::string& campaign, const std::string& format);

// Nothing unless that very index is the one saved.
std::optional<games::PartLines> find_parts(Connection& db, const IndexKey& index, const games::PartsWanted& wanted);

// Extends the index, or replaces any older one if it is through nothing. False if the saved one is not as it expects.
[[nodiscard]] bool save_index(Connection& db, const IndexKey& index, const SavedBookmark& next,
                              const std::vector<games::HistoryPart>& parts);

}  // namespace despatch::store
