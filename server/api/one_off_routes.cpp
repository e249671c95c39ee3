#include <fmt/format.h>

#include <tuple>

#include "server/api/campaigns/leaving.hpp"
#include "server/api/routes.hpp"
#include "server/auth/names.hpp"
#include "server/host/game_store.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::api {
namespace {

constexpr std::size_t most_one_offs = 20;

// The one-off battle that the path names. Call it inside a transaction, during which the battle cannot be deleted.
std::string own_one_off(const RequestContext& context) {
  const lobby::Account account = context.member();
  store::lock_account(context.db(), account.id);
  if (store::kind_organised(context.db(), context.id(0), account.id) == protocol::GameKind::one_off)
    return context.id(0);
  throw not_found("one-off battle of yours");
}

lobby::TableLinks fresh_links(RequestContext& context, const std::string& one_off) {
  const auto link_for = [&](const char* seat) {
    const std::string token = store::random_token();
    store::set_seat_token(context.db(), {one_off, seat}, store::hash_token(token));
    return context.link(fmt::format("table={}&token={}", one_off, token));
  };
  return {one_off, link_for("imperial"), link_for("native")};
}

std::string list_one_offs(RequestContext& context) {
  return codec::encode(lobby::Tables{store::one_offs_of(context.db(), context.member().id)});
}

std::string list_one_off_choices(RequestContext& context) {
  std::ignore = context.member();
  return codec::encode(games::one_off_choices());
}

std::string create_one_off(RequestContext& context) {
  store::Connection& db = context.db();
  const lobby::Account account = context.admitted_member();
  auto form = context.body<lobby::NewTable>();
  form.name = auth::checked_name(form.name, auth::max_campaign_name);
  const store::CampaignInfo info{store::random_id(), form.name, account.id};
  const auto founded = games::found_one_off(form);
  if (const auto* refusal = std::get_if<games::Refused>(&founded))
    throw net::HttpError{net::Status::bad_request, "bad_settings", refusal->message};
  lobby::TableLinks links;
  db.transaction([&] {
    store::lock_account(db, account.id);
    if (store::one_offs_of(db, account.id).size() >= most_one_offs) {
      throw net::HttpError{net::Status::conflict, "too_many",
                           fmt::format("You have {} one-off battles. Delete one first.", most_one_offs)};
    }
    host::save_new_game(db, info, std::get<games::NewGame>(founded));
    links = fresh_links(context, info.campaign);
  });
  return codec::encode(links);
}

std::string renew_one_off_links(RequestContext& context) {
  lobby::TableLinks links;
  context.db().transaction([&] { links = fresh_links(context, own_one_off(context)); });
  return codec::encode(links);
}

std::string delete_one_off(RequestContext& context) {
  context.db().transaction([&] { delete_game(context, own_one_off(context), protocol::GameKind::one_off); });
  return empty_object;
}

}  // namespace

std::vector<Route> one_off_routes() {
  return {
      Route{"GET", "/api/tables", list_one_offs},
      Route{"POST", "/api/tables", create_one_off},
      Route{"GET", "/api/tables/forces", list_one_off_choices},
      Route{"POST", "/api/tables/*/links", renew_one_off_links},
      Route{"DELETE", "/api/tables/*", delete_one_off},
  };
}

}  // namespace despatch::api
