#include "server/api/account_quotas.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"
#include "server/api/scenarios/sources.hpp"
#include "server/auth/names.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/log/log.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {
namespace {

void add_standing(store::Connection& db, const lobby::Account& account, lobby::Listing& listing) {
  if (listing.seat == store::umpires_chair && !host::keeps_umpires_chair(db, listing.campaign, account.name)) {
    listing.seat.reset();
  }
  const auto game = host::load_latest(db, listing.campaign).game;
  const games::Standing standing =
      game->standing(listing.seat.value_or(games::organisers_seat(protocol::GameKind::campaign)), host::now());
  listing.month = standing.month;
  listing.window = standing.window;
  listing.awaited = standing.awaited;
  listing.deadline = standing.deadline;
}

games::NewGame found(const lobby::NewCampaign& form, const Scenario& scenario) {
  const games::Start start = form.set_up.value_or(false) ? games::Start::set_up : games::Start::scenario;
  auto created = games::found_campaign(form.settings, scenario, start);
  if (const auto* refusal = std::get_if<protocol::Refused>(&created)) {
    throw net::HttpError{net::Status::bad_request, "bad_settings", refusal->message};
  }
  return std::get<games::NewGame>(std::move(created));
}

void set_pacing(games::NewGame& created, const std::string& organisers_seat, const Pacing& pacing) {
  const std::string command = R"({"kind":"set_pacing","pacing":)" + codec::encode(pacing) + "}";
  if (const auto refusal = games::send_at_founding(created, organisers_seat, command, host::now())) {
    throw net::HttpError{net::Status::bad_request, "bad_settings", refusal->message};
  }
}

std::string list_campaigns(RequestContext& context) {
  const lobby::Account account = context.member();
  lobby::Listings listings{store::campaigns_of(context.db(), account.id)};
  for (lobby::Listing& listing : listings.campaigns) {
    try {
      add_standing(context.db(), account, listing);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      // One damaged campaign must not shut its members out of the others.
      logging::error("Campaign {} cannot be opened: {}", listing.campaign, fault.what());
    }
  }
  std::erase_if(listings.campaigns, [](const lobby::Listing& each) { return !each.organiser && !each.seat; });
  return codec::encode(listings);
}

std::string create_campaign(RequestContext& context) {
  store::Connection& db = context.db();
  const lobby::Account organiser = context.organiser();
  const auto form = context.body<lobby::NewCampaign>();
  lobby::Roll roll{store::random_id(), auth::checked_name(form.name, auth::max_campaign_name)};
  games::NewGame created = found(form, scenario_for(db, organiser, form));
  const std::string own_seat =
      form.organiser_plays ? created.first.game->seats().at(0) : games::organisers_seat(protocol::GameKind::campaign);
  games::name_organiser(created, own_seat, host::now());
  if (form.pacing && *form.pacing != Pacing{}) set_pacing(created, own_seat, *form.pacing);
  db.transaction([&] {
    store::lock_account(db, organiser.id);
    check_room_for_campaign(db, organiser.id);
    host::save_new_game(db, {roll.campaign, roll.name, organiser.id}, created);
    for (const std::string& seat : created.first.game->seats()) {
      const store::SeatRef place{roll.campaign, seat};
      if (form.organiser_plays && roll.seats.empty()) {
        store::seat_account(db, place, organiser.id);
        host::seat_member(db, place, organiser.name);
        roll.seats.push_back({.seat = seat, .member = organiser.name});
      } else {
        roll.seats.push_back(invite(context, place));
      }
    }
  });
  return codec::encode(roll);
}

}  // namespace

std::vector<Route> campaign_routes() {
  return {
      Route{"GET", "/api/campaigns", list_campaigns},
      Route{"POST", "/api/campaigns", create_campaign},
  };
}

}  // namespace despatch::api
