#include "server/host/history_cache.hpp"

#include <exception>
#include <utility>

#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "server/games/history_index.hpp"

namespace despatch::host {
namespace {

// A query that has had to read more than these saves the index, as after a restore or a rewind.
constexpr std::size_t most_unsaved_events = 400;

// Another server has changed the saved index, or somebody has deleted it.
class IndexMoved : public std::exception {};

}  // namespace

HistoryCache::HistoryCache(std::string campaign) : saved_{std::move(campaign), protocol::snapshot_format()} {}

HistoryCache::~HistoryCache() = default;

void HistoryCache::save(store::Connection& db, const GameVersion& version) {
  if (!version.game->world()) return;
  catch_up(db, version);
  if (read_through_ == saved_.through) return;
  // If this fails it is not known what was saved, so the index is read again.
  std::unique_ptr<games::HistoryIndex> index = std::move(index_);
  if (!store::save_index(db, saved_, {read_through_, index->bookmark()}, index->unsaved())) return;
  index->mark_saved();
  saved_.through = read_through_;
  unsaved_events_ = 0;
  index_ = std::move(index);
}

std::variant<std::string, protocol::Refused> HistoryCache::answer(store::Connection& db, const GameVersion& version,
                                                                  const std::string& seat, const std::string& query) {
  std::variant<std::string, protocol::Refused> found;
  consult(db, version, [&](const games::HistoryIndex& index, const games::FindParts& find_saved) {
    found = index.answer(SeatId{seat}, protocol::read_query(query), find_saved);
  });
  return found;
}

void HistoryCache::consult(store::Connection& db, const GameVersion& version, const Reader& read) {
  const games::FindParts find_saved = [&](const games::PartsWanted& wanted) {
    std::optional<games::PartLines> found =
        saved_.through == 0 ? games::PartLines{} : store::find_parts(db, saved_, wanted);
    if (!found) throw IndexMoved{};
    return *std::move(found);
  };
  constexpr int most_tries = 3;
  for (int tries = 0; tries < most_tries; ++tries) {
    try {
      catch_up(db, version);
      read(*index_, find_saved);
      if (unsaved_events_ > most_unsaved_events) save(db, version);
      return;
    } catch (const IndexMoved&) {
      index_.reset();
    }
  }
  throw store::Unavailable("Other servers keep changing the index of a campaign's history");
}

void HistoryCache::catch_up(store::Connection& db, const GameVersion& version) try {
  if (!index_) {
    start_afresh(version);
    // One that another server has taken further may hold what this one's readers have since lost the right to see.
    if (const auto stored = store::find_bookmark(db, saved_.campaign, saved_.format);
        stored && stored->through <= version.sequence) {
      *index_ = games::HistoryIndex{version.game->world(), stored->bookmark};
      saved_.through = read_through_ = stored->through;
    }
  }
  while (!read_on(db, version)) start_afresh(version);
} catch (...) {
  index_.reset();
  throw;
}

void HistoryCache::start_afresh(const GameVersion& version) {
  index_ = std::make_unique<games::HistoryIndex>(version.game->world());
  saved_.through = read_through_ = 0;
  unsaved_events_ = 0;
}

bool HistoryCache::read_on(store::Connection& db, const GameVersion& version) {
  if (read_through_ >= version.sequence) return true;
  const store::Events later = store::events_after(db, saved_.campaign, read_through_, version.sequence);
  if (!index_->read(protocol::read_events(later.events))) return false;
  read_through_ = later.through;
  unsaved_events_ += later.events.size();
  return true;
}

}  // namespace despatch::host
