#include "server/notify/freshness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include "core/model/lookup.hpp"
#include "server/games/matters.hpp"
#include "server/host/game_store.hpp"
#include "server/log/log.hpp"
#include "server/store/notices/channels.hpp"
#include "server/store/notices/shown_pushes.hpp"

namespace despatch::notify {
namespace {

// Loads each campaign once.
class LatestGames {
 public:
  explicit LatestGames(store::Connection& db) : db_(&db) {}

  // Its game is null if it is damaged, which must not stop the notices of the others.
  const host::GameVersion& operator[](const std::string& campaign) {
    const auto [entry, is_new] = loaded_.try_emplace(campaign);
    try {
      if (is_new) entry->second = host::load_latest(*db_, campaign);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      logging::warn("The notices of campaign {} cannot be checked against it: {}", campaign, fault.what());
    }
    return entry->second;
  }

  games::Matters matters(const std::string& campaign, const std::optional<std::string>& seat) {
    const auto& game = (*this)[campaign].game;
    return game ? games::matters_of(*game, seat) : games::Matters{};
  }

 private:
  store::Connection* db_;
  std::map<std::string, host::GameVersion> loaded_;
};

notices::Waiting count_waiting(store::Connection& db, LatestGames& latest, const std::string& account) {
  notices::Waiting waiting;
  for (const lobby::Listing& listing : store::campaigns_of(db, account)) {
    const std::string seat = listing.seat.value_or(games::organisers_seat(protocol::GameKind::campaign));
    const games::Matters matters = latest.matters(listing.campaign, seat);
    for (const std::string& key : matters.open) waiting.open.push_back(MatterId{listing.campaign, seat, key}.text());
    // A practice waits on its player for ever.
    if (!listing.practice && !listing.hidden) waiting.badge += matters.waiting;
  }
  return waiting;
}

bool is_true(LatestGames& latest, const store::Notice& notice) {
  return has(latest.matters(notice.campaign.value(), notice.seat).open, notice.matter.value());
}

// A push with the same link replaces the stale one by itself.
bool is_overtaken(LatestGames& latest, const store::Notice& withdrawal, std::span<const store::Notice> all) {
  return std::ranges::any_of(all, [&](const store::Notice& other) {
    return other.matter && other.campaign == withdrawal.campaign && other.place == withdrawal.place &&
           is_true(latest, other);
  });
}

bool is_repeated(const store::Notice& notice, std::span<const store::Notice> later) {
  return std::ranges::any_of(later, [&](const store::Notice& other) {
    return other.campaign == notice.campaign && other.matter == notice.matter && !other.withdraws;
  });
}

// Mail and chat are also a record, so a prompt notice goes there even if he has answered in the meantime.
bool is_checked(const store::OutboxBatch& batch, const store::Notice& notice) {
  return notice.matter && (batch.keys || batch.was_held || notice.occasion == "awaited");
}

void name_the_awaited(store::Connection& db, const games::Game& game, const std::string& service,
                      store::Notice& notice) {
  const games::AwaitedPeople people = games::people_awaited(game);
  notice.text += fmt::format(" {}.", people.names);
  notice.mentions = store::chat_ids(db, notice.campaign.value(), people.seats, service);
}

}  // namespace

std::string MatterId::text() const { return fmt::format("{}/{}/{}", campaign, seat, matter); }

std::optional<MatterId> MatterId::read(std::string_view text) {
  std::vector<std::string> parts;
  boost::split(parts, text, boost::is_any_of("/"));
  if (parts.size() != 3) return {};
  return MatterId{parts[0], parts[1], parts[2]};
}

notices::Waiting waiting_for(store::Connection& db, const std::string& account) {
  LatestGames latest{db};
  return count_waiting(db, latest, account);
}

void refresh(store::Connection& db, store::OutboxBatch& batch) {
  LatestGames latest{db};
  const std::vector<store::Notice> queued = std::exchange(batch.notices, {});
  std::vector<std::int64_t> stale;
  for (std::span<const store::Notice> later{queued}; const store::Notice& notice : queued) {
    later = later.subspan(1);
    const bool is_wanted =
        !is_checked(batch, notice) || (notice.withdraws ? !is_overtaken(latest, notice, queued)
                                                        : !is_repeated(notice, later) && is_true(latest, notice));
    if (!is_wanted) {
      stale.push_back(notice.id);
      continue;
    }
    store::Notice& kept = batch.notices.emplace_back(notice);
    if (kept.occasion == "awaited") name_the_awaited(db, *latest[*kept.campaign].game, batch.service, kept);
  }
  if (!stale.empty()) store::drop_notices(db, stale);
  if (batch.keys && !batch.notices.empty()) batch.badge = count_waiting(db, latest, batch.account.value()).badge;
}

void withdraw_stale_pushes(store::Connection& db, std::int64_t due) {
  std::optional<LatestGames> latest;
  for (std::string campaign; const store::ShownTo& place : store::shown_and_unchecked(db)) {
    // One campaign at a time is kept in memory.
    if (std::exchange(campaign, place.campaign) != place.campaign) latest.emplace(db);
    store::withdraw_closed(db, place, latest->matters(campaign, place.seat).open, (*latest)[campaign].sequence, due);
  }
}

}  // namespace despatch::notify
