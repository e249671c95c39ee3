#include <algorithm>

#include "protocol/http/notices.hpp"
#include "server/api/routes.hpp"
#include "server/games/matters.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/notify/freshness.hpp"
#include "server/notify/push.hpp"
#include "server/notify/text.hpp"
#include "server/store/notices/channels.hpp"
#include "server/store/notices/shown_pushes.hpp"

namespace despatch::api {
namespace {

std::string show_push_key(RequestContext& context) {
  return codec::encode(notices::PushServer{notify::base64url(notify::vapid_keys(context.db()).public_key)});
}

// The browser takes down whatever is not in the answer, so none of that needs a withdrawal.
std::string check_pushes(RequestContext& context) {
  store::Connection& db = context.db();
  const lobby::Account account = context.member();
  const auto form = context.body<notices::PushCheck>();
  notices::Waiting waiting = notify::waiting_for(db, account.id);
  for (notices::Channel& channel : store::channels_of(db, {.account = account.id})) {
    if (channel.service != notices::Service::push || channel.address != form.address) continue;
    std::vector<std::string> shown = waiting.open;
    std::erase(shown, form.dismissed);
    store::keep_shown(db, channel.id, shown);
    waiting.channel = std::move(channel);
  }
  return codec::encode(waiting);
}

std::string vote_from_push(RequestContext& context) {
  const lobby::Account account = context.member();
  const auto form = context.body<notices::PushedVote>();
  const auto id = notify::MatterId::read(form.matter);
  if (!id) throw net::HttpError{net::Status::bad_request, "bad_request", "Give the matter as the push gave it."};
  const auto is_his = [&](const lobby::Listing& each) {
    return each.campaign == id->campaign && each.seat == id->seat;
  };
  if (std::ranges::none_of(store::campaigns_of(context.db(), account.id), is_his))
    throw net::HttpError{net::Status::forbidden, "forbidden", "That notice was for a seat that is not yours."};
  host::take_step(context.db(), id->campaign, [&](const games::Game& game) {
    auto outcome = games::vote_on_matter(game, id->seat, id->matter, form.vote, host::now());
    if (const auto* refused = std::get_if<games::Refused>(&outcome))
      throw net::HttpError{net::Status::conflict, "stale", refused->message};
    return std::get<games::Step>(std::move(outcome));
  });
  context.effects().advanced.push_back(id->campaign);
  return empty_object;
}

}  // namespace

std::vector<Route> push_routes() {
  return {
      Route{"GET", "/api/push", show_push_key},
      Route{"POST", "/api/push/check", check_pushes, Cost::stores_nothing},
      Route{"POST", "/api/push/vote", vote_from_push},
  };
}

}  // namespace despatch::api
