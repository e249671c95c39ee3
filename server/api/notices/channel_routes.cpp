#include "server/api/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "protocol/http/notices.hpp"
#include "server/host/clock.hpp"
#include "server/notify/addresses.hpp"
#include "server/notify/outbox_sender.hpp"
#include "server/notify/push.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/notices/channels.hpp"
#include "server/store/notices/outbox.hpp"

namespace despatch::api {
namespace {

using net::Status;
using notices::Service;
using notices::State;

constexpr std::size_t most_channels = 8;
constexpr int confirmations_a_day = 5;
constexpr int tests_a_day = 20;
constexpr std::chrono::seconds confirmation_life = std::chrono::days{7};

store::ChannelOwner club_of(const RequestContext& context) {
  if (store::kind_organised(context.db(), context.id(0), context.member().id) != protocol::GameKind::campaign)
    throw net::HttpError{Status::forbidden, "forbidden", "Only the campaign's organiser may do this."};
  return {.campaign = context.id(0)};
}

notices::Channel channel_of(const RequestContext& context, const std::string& id) {
  auto channel = store::find_channel(context.db(), id, context.member().id);
  if (!channel) throw not_found("channel");
  return std::move(*channel);
}

notices::Channel as_shown(notices::Channel channel) {
  if (channel.service != Service::email)
    channel.address = notify::read_webhook(channel.address).value_or(net::Url{}).host;
  return channel;
}

std::string list_channels(const RequestContext& context, const store::ChannelOwner& owner) {
  notices::Channels list{.sends_mail = notify::sends_mail()};
  for (const notices::Channel& channel : store::channels_of(context.db(), owner))
    list.channels.push_back(as_shown(channel));
  return codec::encode(list);
}

void require_mail() {
  if (!notify::sends_mail())
    throw net::HttpError{Status::conflict, "no_mail",
                         "This server sends no mail. Its operator can give it a mail server."};
}

std::string checked_address(const notices::NewChannel& form) {
  std::string address = form.address;
  address.erase(address.find_last_not_of(' ') + 1).erase(0, address.find_first_not_of(' '));
  if (form.service == Service::email) {
    require_mail();
    if (notify::is_mail_address(address)) return address;
    throw net::HttpError{Status::bad_request, "bad_address", "Give one email address, such as name@example.org."};
  }
  if (notify::read_webhook(address)) return address;
  throw net::HttpError{Status::bad_request, "bad_address", "Give the whole URL, beginning with https:// or http://."};
}

void check_keys(const notices::NewChannel& form, const store::ChannelOwner& owner) {
  const auto refuse = [](const char* message) { throw net::HttpError{Status::bad_request, "bad_request", message}; };
  if (form.service != Service::push) {
    if (form.keys) refuse("Only a push channel has keys.");
  } else if (owner.campaign) {
    refuse("A push goes to one person's device, so it cannot be the club's channel.");
  } else if (!form.keys || !notify::read_browser_keys(*form.keys)) {
    refuse("Give the subscription's keys, p256dh and auth, in base64url.");
  }
}

// Call it inside a transaction, so that a refusal is not counted.
void limit_per_day(store::Connection& db, const std::string& account, const std::string& kind, int most) {
  store::lock_account(db, account);
  if (store::count_request(db, account, {kind, most}, host::now().time)) return;
  throw net::HttpError{Status::conflict, "too_many",
                       fmt::format("You have asked for {} {} in the last day. Try again tomorrow.", most, kind)};
}

void ask_to_confirm(store::Connection& db, const lobby::Account& asker, const std::string& channel) {
  limit_per_day(db, asker.id, "confirmation mails", confirmations_a_day);
  const std::string token = store::random_token();
  const std::int64_t now = host::now().time;
  store::set_confirmation(db, channel, store::hash_token(token), now + confirmation_life.count());
  const std::string text = fmt::format(
      "{} asked Despatch Box to send notices to this address. To agree, open the link within a week. "
      "If you do nothing, no notice will come.",
      asker.name);
  store::queue_direct(db, channel, {"Confirm your address", text, "confirm=" + token}, now);
}

std::string add_channel(const RequestContext& context, store::ChannelOwner owner) {
  store::Connection& db = context.db();
  const lobby::Account account = context.member();
  auto form = context.body<notices::NewChannel>();
  if (form.service != Service::push) static_cast<void>(context.admitted_member());
  form.address = checked_address(form);
  check_keys(form, owner);
  if (form.service == Service::push) owner.session = context.session();
  const std::string id = store::random_id();
  db.transaction([&] {
    std::ignore = context.locked_member();
    if (form.service == Service::push) store::remove_subscription(db, form.address);
    if (store::channels_of(db, owner).size() >= most_channels)
      throw net::HttpError{Status::conflict, "too_many",
                           fmt::format("{} is the most. Remove one first.", most_channels)};
    if (!store::add_channel(db, id, owner, form))
      throw net::HttpError{Status::conflict, "address_taken", "That address is on the list already."};
    if (form.service == Service::email) ask_to_confirm(db, account, id);
  });
  return codec::encode(as_shown(channel_of(context, id)));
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
    throw net::HttpError{Status::not_found, "bad_token", "That address is not on this server, so no mail goes to it."};
  return net::json_response(Status::ok, empty_object);
}

std::string list_own_channels(RequestContext& context) {
  return list_channels(context, {.account = context.member().id});
}

std::string list_club_channels(RequestContext& context) { return list_channels(context, club_of(context)); }

std::string add_own_channel(RequestContext& context) { return add_channel(context, {.account = context.member().id}); }

std::string add_club_channel(RequestContext& context) { return add_channel(context, club_of(context)); }

std::string edit_channel(RequestContext& context) {
  const std::string id = channel_of(context, context.id(0)).id;
  store::choose_occasions(context.db(), id, context.body<notices::Choices>().occasions);
  return codec::encode(as_shown(channel_of(context, id)));
}

std::string test_channel(RequestContext& context) {
  store::Connection& db = context.db();
  const lobby::Account account = context.member();
  const notices::Channel channel = channel_of(context, context.id(0));
  if (channel.service == Service::email) require_mail();
  db.transaction([&] {
    if (channel.state == State::unconfirmed || channel.state == State::unsubscribed)
      return ask_to_confirm(db, account, channel.id);
    limit_per_day(db, account.id, "tests", tests_a_day);
    store::restart_channel(db, channel.id);
    store::queue_direct(db, channel.id, {"A test from Despatch Box", "Notices will arrive here.", "page=lobby"},
                        host::now().time);
  });
  return empty_object;
}

std::string delete_channel(RequestContext& context) {
  store::remove_channel(context.db(), channel_of(context, context.id(0)).id);
  return empty_object;
}

std::string confirm_address(RequestContext& context) {
  const store::TokenHash token = store::hash_pasted_token(context.body<notices::Confirmation>().token);
  if (!store::spend_confirmation(context.db(), token, host::now().time)) throw dead_link();
  return empty_object;
}

}  // namespace

std::vector<Route> channel_routes() {
  return {
      Route{"GET", "/api/channels", list_own_channels},
      Route{"POST", "/api/channels", add_own_channel},
      Route{"GET", "/api/campaigns/*/channels", list_club_channels},
      Route{"POST", "/api/campaigns/*/channels", add_club_channel},
      Route{"PUT", "/api/channels/*", edit_channel},
      Route{"DELETE", "/api/channels/*", delete_channel},
      Route{"POST", "/api/channels/*/test", test_channel},
      Route{"POST", "/api/confirmation", confirm_address},
  };
}

std::optional<net::Response> follow_unsubscribe_link(store::Connection& db, const net::Request& request) {
  constexpr std::string_view prefix = "/api/unsubscribe/";
  if (!request.path.starts_with(prefix)) return std::nullopt;
  return unsubscribe(db, request, request.path.substr(prefix.size()));
}

}  // namespace despatch::api
