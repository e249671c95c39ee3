#include "server/api/account_quotas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/net/http_error.hpp"
#include "server/store/seats.hpp"
#include "server/store/usage.hpp"

namespace despatch::api {
namespace {

constexpr int most_campaigns = 200;
constexpr int most_practices = 20;
constexpr int most_unfinished_practices = 3;
constexpr int most_changes_a_day = 2000;

net::HttpError too_many(const std::string& message) { return {net::Status::conflict, "too_many", message}; }

}  // namespace

void check_room_for_campaign(store::Connection& db, const std::string& account) {
  if (store::campaigns_organised_by(db, account) >= most_campaigns)
    throw too_many(
        fmt::format("Nobody may organise more than {} campaigns. One must be deleted first.", most_campaigns));
}

void check_room_for_practice(store::Connection& db, const std::string& account) {
  const std::vector<store::SeatRef> places = store::practice_seats(db, account);
  if (std::ssize(places) >= most_practices)
    throw too_many(fmt::format("You have {} practice campaigns. Delete one first.", places.size()));
  const auto unfinished =
      std::ranges::count_if(places, [&](const store::SeatRef& place) { return !host::has_ended(db, place.campaign); });
  if (unfinished >= most_unfinished_practices)
    throw too_many(fmt::format("You have {} practice campaigns under way. Finish one first.", unfinished));
}

void DailyChanges::count_one_by(const std::string& account) {
  const std::int64_t today = host::today();
  const std::scoped_lock lock{mutex_};
  if (std::exchange(day_, today) != today) counts_.clear();
  if (int& count = counts_[account]; count < most_changes_a_day) {
    ++count;
    return;
  }
  throw net::HttpError{
      net::Status::too_many_requests, "quota_exceeded",
      fmt::format("Your account has made {} changes today, which is the most. You can still play, and can make more "
                  "after midnight UTC.",
                  most_changes_a_day)};
}

}  // namespace despatch::api
