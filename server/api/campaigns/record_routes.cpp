#include "protocol/stored/record/record.hpp"
#include "server/api/routes.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::api {
namespace {

bool takes_part(const RequestContext& context, const std::string& campaign) {
  const auto info = store::find_campaign(context.db(), campaign);
  if (const auto token = context.seat_token()) {
    const auto holder = store::seat_of_token(context.db(), campaign, *token);
    return info && holder && holder->place.seat != store::spectators_gallery;
  }
  const lobby::Account account = context.member();
  if (!info || info->organiser == account.id) return info.has_value();
  const auto own = store::seat_of_account(context.db(), campaign, account.id);
  return own &&
         (own->place.seat != store::umpires_chair || host::keeps_umpires_chair(context.db(), campaign, account.name));
}

std::string download_record(RequestContext& context) {
  store::Connection& db = context.db();
  const std::string& campaign = context.id(0);
  if (!takes_part(context, campaign))
    throw net::HttpError{net::Status::forbidden, "forbidden", "You have no seat in that campaign."};
  if (!host::has_ended(db, campaign)) {
    throw net::HttpError{net::Status::conflict, "not_ended",
                         "The record holds every secret, so it opens only when the campaign has ended."};
  }
  return record::write(store::definition_of(db, campaign), store::events_after(db, campaign, 0).events);
}

}  // namespace

std::vector<Route> record_routes() {
  return {
      Route{"GET", "/api/campaigns/*/record", download_record},
  };
}

}  // namespace despatch::api
