#include "server/api/notice_routes.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "protocol/http/notices.hpp"
#include "server/host/archive.hpp"
#include "server/host/clock.hpp"
#include "server/notify/addresses.hpp"
#include "server/notify/calendar.hpp"
#include "server/notify/courier.hpp"
#include "server/store/accounts.hpp"
#include "server/store/channels.hpp"
#include "server/store/outbox.hpp"

namespace despatch::accounts {
namespace {

using net::Status;
using notices::Service;
using notices::State;

constexpr std::size_t most_channels = 8;
constexpr int confirmations_a_day = 5;
constexpr int tests_a_day = 20;
constexpr std::chrono::seconds confirmation_life = std::chrono::days{7};
constexpr int club_nights_ahead = 4;
constexpr std::string_view feed_path = "/api/calendar/";
constexpr std::string_view feed_ending = ".ics";
constexpr std::string_view unsubscribe_path = "/api/unsubscribe/";

store::ChannelOwner club_of(const Call& call) {
  if (store::kind_organised(call.db(), call.id(0), call.member().id) != protocol::GameKind::campaign)
    throw Rejection{Status::forbidden, "forbidden", "Only the campaign's organiser may do this."};
  return {.campaign = call.id(0)};
}

notices::Channel channel_of(const Call& call, const std::string& id) {
  auto channel = store::find_channel(call.db(), id, call.member().id);
  if (!channel) throw not_found("channel");
  return std::move(*channel);
}

notices::Channel as_shown(notices::Channel channel) {
  if (channel.service != Service::email)
    channel.address = notify::read_webhook(channel.address).value_or(notify::Url{}).host;
  return channel;
}

std::string list_channels(const Call& call, const store::ChannelOwner& owner) {
  notices::Channels list{.sends_mail = notify::sends_mail()};
  for (const notices::Channel& channel : store::channels_of(call.db(), owner))
    list.channels.push_back(as_shown(channel));
  return codec::encode(list);
}

void require_mail() {
  if (!notify::sends_mail())
    throw Rejection{Status::conflict, "no_mail", "This server sends no mail. Its operator can give it a mail server."};
}

std::string checked_address(const notices::NewChannel& form) {
  std::string address = form.address;
  address.erase(address.find_last_not_of(' ') + 1).erase(0, address.find_first_not_of(' '));
  if (form.service == Service::email) {
    require_mail();
    if (notify::is_mail_address(address)) return address;
    throw Rejection{Status::bad_request, "bad_address", "Give one email address, such as name@example.org."};
  }
  if (notify::read_webhook(address)) return address;
  throw Rejection{Status::bad_request, "bad_address", "Give the whole URL, beginning with https:// or http://."};
}

// Call it inside a transaction, so that a refusal is not counted.
void ration(store::Connection& db, const std::string& account, const std::string& errand, int most) {
  store::lock_account(db, account);
  if (store::count_errand(db, account, errand, host::now().time) <= most) return;
  throw Rejection{Status::conflict, "too_many",
                  fmt::format("You have asked for {} {} in the last day. Try again tomorrow.", most, errand)};
}

void ask_to_confirm(store::Connection& db, const lobby::Account& asker, const std::string& channel) {
  ration(db, asker.id, "confirmation mails", confirmations_a_day);
  const std::string token = store::random_token();
  const std::int64_t now = host::now().time;
  store::set_confirmation(db, channel, store::hash_token(token), now + confirmation_life.count());
  const std::string text = fmt::format(
      "{} asked Despatch Box to send notices to this address. To agree, open the link within a week. "
      "If you do nothing, no notice will come.",
      asker.name);
  store::queue_one_off(db, channel, {"Confirm your address", text, "confirm=" + token}, now);
}

std::string add_channel(const Call& call, const store::ChannelOwner& owner) {
  store::Connection& db = call.db();
  const lobby::Account account = call.member();
  auto form = call.body<notices::NewChannel>();
  form.address = checked_address(form);
  const std::string id = store::random_id();
  db.transaction([&] {
    store::lock_account(db, account.id);
    if (store::channels_of(db, owner).size() >= most_channels)
      throw Rejection{Status::conflict, "too_many", fmt::format("{} is the most. Remove one first.", most_channels)};
    if (!store::add_channel(db, id, owner, form))
      throw Rejection{Status::conflict, "address_taken", "That address is on the list already."};
    if (form.service == Service::email) ask_to_confirm(db, account, id);
  });
  return codec::encode(as_shown(channel_of(call, id)));
}

void add_appointments(std::vector<notify::Appointment>& all, const games::Game& game, const lobby::Listing& listing,
                      const std::string& origin) {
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
  std::vector<notify::Appointment> appointments;
  for (const lobby::Listing& listing : store::campaigns_of(db, *account)) {
    try {
      add_appointments(appointments, *host::load_latest(db, listing.campaign).game, listing, origin);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      spdlog::error("Campaign {} is left out of a calendar: {}", listing.campaign, fault.what());
    }
  }
  return {Status::ok,
          {{"content-type", "text/calendar; charset=utf-8"}, {"cache-control", "no-store"}},
          notify::icalendar(appointments, host::now().time)};
}

// Only a POST unsubscribes, because mail scanners fetch every link that they see.
net::Response unsubscribe(store::Connection& db, const net::Request& request, const std::string& token) {
  if (token.find_first_not_of("0123456789abcdef") != std::string::npos) throw dead_link();
  if (request.method == "GET") {
    return {Status::ok,
            {{"content-type", "text/html; charset=utf-8"}, {"cache-control", "no-store"}},
            fmt::format(R"(<!doctype html><meta http-equiv="refresh" content="0; url=/#unsubscribe={}">)", token)};
  }
  if (request.method != "POST") return net::wrong_method("GET, POST");
  if (!store::unsubscribe(db, token))
    throw Rejection{Status::not_found, "bad_token", "That address is not on this server, so no mail goes to it."};
  return net::json_response(Status::ok, nothing);
}

}  // namespace

std::string list_own_channels(Call& call) { return list_channels(call, {.account = call.member().id}); }

std::string list_club_channels(Call& call) { return list_channels(call, club_of(call)); }

std::string add_own_channel(Call& call) { return add_channel(call, {.account = call.member().id}); }

std::string add_club_channel(Call& call) { return add_channel(call, club_of(call)); }

std::string edit_channel(Call& call) {
  const std::string id = channel_of(call, call.id(0)).id;
  store::choose_occasions(call.db(), id, call.body<notices::Choices>().occasions);
  return codec::encode(as_shown(channel_of(call, id)));
}

std::string test_channel(Call& call) {
  store::Connection& db = call.db();
  const lobby::Account account = call.member();
  const notices::Channel channel = channel_of(call, call.id(0));
  if (channel.service == Service::email) require_mail();
  db.transaction([&] {
    if (channel.state == State::unconfirmed || channel.state == State::unsubscribed)
      return ask_to_confirm(db, account, channel.id);
    ration(db, account.id, "tests", tests_a_day);
    store::restart_channel(db, channel.id);
    store::queue_one_off(db, channel.id, {"A test from Despatch Box", "Notices will arrive here.", "page=lobby"},
                         host::now().time);
  });
  return nothing;
}

std::string delete_channel(Call& call) {
  store::remove_channel(call.db(), channel_of(call, call.id(0)).id);
  return nothing;
}

std::string confirm_address(Call& call) {
  const store::TokenHash token = store::hash_token(call.body<notices::Confirmation>().token);
  if (!store::spend_confirmation(call.db(), token, host::now().time)) throw dead_link();
  return nothing;
}

std::string show_feed(Call& call) {
  return codec::encode(notices::Feed{.exists = store::has_calendar(call.db(), call.member().id)});
}

std::string renew_feed(Call& call) {
  const std::string token = store::random_token();
  store::set_calendar(call.db(), call.member().id, store::hash_token(token));
  std::string origin = call.link("");
  origin.erase(origin.rfind('/'));
  return codec::encode(notices::Feed{true, fmt::format("{}{}{}{}", origin, feed_path, token, feed_ending)});
}

std::string revoke_feed(Call& call) {
  store::set_calendar(call.db(), call.member().id, std::nullopt);
  return nothing;
}

std::optional<net::Response> follow_link(store::Connection& db, const net::Site& site, const net::Request& request) {
  const std::string& path = request.path;
  if (path.starts_with(unsubscribe_path)) return unsubscribe(db, request, path.substr(unsubscribe_path.size()));
  if (!path.starts_with(feed_path)) return std::nullopt;
  if (request.method != "GET") return net::wrong_method("GET");
  return feed(db, site.origin_for(request), path.substr(feed_path.size()));
}

}  // namespace despatch::accounts
