#include <fmt/format.h>
#include <algorithm>
#include "protocol/http/notices.hpp"
#include "server/api/routes.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/log/log.hpp"
#include "server/notify/calendar.hpp"
#include "server/store/notices/channels.hpp"

namespace despatch::api {
namespace {

using net::Status;

constexpr int club_nights_ahead = 4;
constexpr std::string_view feed_path = "/api/calendar/";
constexpr std::string_view feed_ending = ".ics";

void add_calendar_events(std::vector<notify::CalendarEvent>& all, const games::Game& game,
                         const lobby::Listing& listing, const std::string& origin) {
  const std::string seat = listing.seat.value_or(games::organisers_seat(protocol::GameKind::campaign));
  const std::string link = fmt::format("{}/#campaign={}&page=desk", origin, listing.campaign);
  games::Standing standing = game.standing(seat, host::now());
  if (standing.window == "ended") return;
  if (standing.awaited && standing.deadline) {
    std::ranges::replace(standing.window, '_', ' ');
    all.push_back({fmt::format("{}-window-{}", listing.campaign, standing.window_id), *standing.deadline,
                   fmt::format("{}: your deadline ({})", listing.name, standing.window), link});
  }
  for (int count = 0; count < club_nights_ahead && standing.club_night; ++count) {
    const std::int64_t night = *standing.club_night;
    all.push_back({fmt::format("{}-night-{}", listing.campaign, night), night, listing.name + ": club night", link});
    standing = game.standing(seat, {night + 1});
  }
}

net::Response feed(store::Connection& db, const std::string& origin, std::string_view file) {
  if (!file.ends_with(feed_ending)) throw dead_link();
  file.remove_suffix(feed_ending.size());
  const auto account = store::account_of_calendar(db, store::hash_token(file));
  if (!account) throw dead_link();
  std::vector<notify::CalendarEvent> events;
  for (const lobby::Listing& listing : store::campaigns_of(db, *account)) {
    try {
      add_calendar_events(events, *host::load_latest(db, listing.campaign).game, listing, origin);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      logging::error("Campaign {} is left out of a calendar: {}", listing.campaign, fault.what());
    }
  }
  return {Status::ok,
          {{"content-type", "text/calendar; charset=utf-8"}, {"cache-control", "no-store"}},
          notify::icalendar(events, host::now().time)};
}

std::string show_feed(RequestContext& context) {
  return codec::encode(notices::Feed{.exists = store::has_calendar(context.db(), context.member().id)});
}

std::string renew_feed(RequestContext& context) {
  const std::string token = store::random_token();
  store::set_calendar(context.db(), context.member().id, store::hash_token(token));
  return codec::encode(notices::Feed{true, fmt::format("{}{}{}{}", context.origin(), feed_path, token, feed_ending)});
}

std::string revoke_feed(RequestContext& context) {
  store::set_calendar(context.db(), context.member().id, std::nullopt);
  return empty_object;
}

}  // namespace

std::vector<Route> calendar_routes() {
  return {
      Route{"GET", "/api/calendar", show_feed},
      Route{"POST", "/api/calendar", renew_feed},
      Route{"DELETE", "/api/calendar", revoke_feed},
  };
}

std::optional<net::Response> follow_calendar_link(store::Connection& db, const std::string& origin,
                                                  const net::Request& request) {
  if (!request.path.starts_with(feed_path)) return std::nullopt;
  if (request.method != "GET") return net::wrong_method("GET");
  return feed(db, origin, request.path.substr(feed_path.size()));
}

}  // namespace despatch::api
