#include "protocol/stored/record/record.hpp"
#include "server/api/routes.hpp"
#include "server/host/archive.hpp"
#include "server/host/membership.hpp"

namespace despatch::accounts {
namespace {

bool takes_part(const Call& call, const std::string& campaign) {
  const auto heading = store::find_heading(call.db(), campaign);
  if (const auto token = call.seat_token()) {
    const auto holder = store::seat_of_token(call.db(), campaign, *token);
    return heading && holder && holder->place.seat != store::spectators_gallery;
  }
  const lobby::Account account = call.member();
  if (!heading || heading->organiser == account.id) return heading.has_value();
  const auto own = store::seat_of_account(call.db(), campaign, account.id);
  return own && (own->place.seat != store::umpires_chair || host::review_umpire(call.db(), campaign) == account.name);
}

}  // namespace

bool has_ended(store::Connection& db, const std::string& campaign) {
  const auto game = host::load_latest(db, campaign).game;
  return game->standing(game->seats().at(0), {}).window == "ended";
}

std::string download_record(Call& call) {
  store::Connection& db = call.db();
  const std::string& campaign = call.id(0);
  if (!takes_part(call, campaign))
    throw Rejection{net::Status::forbidden, "forbidden", "You have no seat in that campaign."};
  if (!has_ended(db, campaign)) {
    throw Rejection{net::Status::conflict, "not_ended",
                    "The record holds every secret, so it opens only when the campaign has ended."};
  }
  return record::write(store::charter_of(db, campaign), store::events_after(db, campaign, 0).events);
}

}  // namespace despatch::accounts
