#include <spdlog/spdlog.h>

#include "server/accounts/names.hpp"
#include "server/accounts/routes.hpp"
#include "server/host/archive.hpp"

namespace despatch::accounts {
namespace {

void add_standing(store::Connection& db, lobby::Listing& listing) {
  const auto game = host::load_latest(db, listing.campaign).game;
  // The month and the window are public. Whether the borrowed seat is awaited is not an organiser's business.
  const protocol::Standing standing = game->standing(listing.seat.value_or(game->seats().at(0)));
  listing.month = standing.month;
  listing.window = standing.window;
  listing.awaited = listing.seat && standing.awaited;
}

protocol::Founding found(const Settings& settings) {
  auto founding = protocol::found_campaign(settings);
  if (const auto* refusal = std::get_if<protocol::Refused>(&founding)) {
    throw Rejection{net::Status::bad_request, "bad_settings", refusal->message};
  }
  return std::get<protocol::Founding>(std::move(founding));
}

}  // namespace

std::string list_campaigns(Call& call) {
  lobby::Listings listings{store::campaigns_of(call.db(), call.member().id)};
  for (lobby::Listing& listing : listings.campaigns) {
    try {
      add_standing(call.db(), listing);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      // One damaged campaign must not shut its members out of the others.
      spdlog::error("Campaign {} cannot be opened: {}", listing.campaign, fault.what());
    }
  }
  return codec::encode(listings);
}

std::string create_campaign(Call& call) {
  store::Connection& db = call.db();
  const lobby::Account organiser = call.member();
  if (!organiser.may_organise) {
    throw Rejection{net::Status::forbidden, "forbidden", "Ask the server's owner for leave to organise campaigns."};
  }
  const auto form = call.body<lobby::NewCampaign>();
  lobby::Roll roll{store::random_id(), checked_name(form.name, max_campaign_name)};
  const protocol::Founding founding = found(form.settings);
  db.transaction([&] {
    host::save_founding(db, {roll.campaign, roll.name, organiser.id}, founding);
    for (const std::string& seat : founding.first.game->seats()) {
      const store::Place place{roll.campaign, seat};
      if (form.organiser_plays && roll.seats.empty()) {
        store::seat_account(db, place, organiser.id);
        call.effects().seated = {place, organiser.name};
        roll.seats.push_back({.seat = seat, .member = organiser.name});
      } else {
        roll.seats.push_back(invite(call, place));
      }
    }
  });
  return codec::encode(roll);
}

}  // namespace despatch::accounts
