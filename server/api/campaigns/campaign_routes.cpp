#include "protocol/stored/scenarios.hpp"
#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/founding.hpp"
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
  const lobby::Account organiser = context.organiser();
  const auto form = context.body<lobby::NewCampaign>();
  Founding founding{.name = auth::checked_name(form.name, auth::max_campaign_name),
                    .settings = form.settings,
                    .pacing = form.pacing.value_or(Pacing{}),
                    .start = form.set_up.value_or(false) ? games::Start::set_up : games::Start::scenario};
  if (form.organiser_plays) founding.holders = {{store::Member{organiser.id, organiser.name}}};
  return codec::encode(found_campaign(context, organiser, scenario_for(context.db(), organiser, form), founding));
}

std::string play_again(RequestContext& context) {
  store::Connection& db = context.db();
  const store::CampaignInfo last = organised_campaign(context);
  const lobby::Account organiser = context.organiser();
  if (!host::has_ended(db, last.campaign))
    throw net::HttpError{net::Status::conflict, "not_ended", "This campaign is still being played."};
  const protocol::GameDefinition definition = store::definition_of(db, last.campaign);
  Founding founding{.name = auth::checked_name(context.body<lobby::CampaignName>().name, auth::max_campaign_name),
                    .settings = protocol::read_settings(definition.settings),
                    .pacing = games::pacing_of(*host::load_latest(db, last.campaign).game)};
  for (const lobby::Seat& seat : store::seats_of(db, last.campaign))
    founding.holders.push_back({store::member_at(db, {last.campaign, seat.seat}), seat.bot.value_or(false)});
  founding.settings.members = static_cast<int>(founding.holders.size());
  const lobby::Roll roll = found_campaign(context, organiser, protocol::read_scenario(definition.scenario), founding);
  db.transaction([&] {
    locked_campaign(db, last.campaign);
    host::tell_club(
        db, last.campaign,
        fmt::format("{} has opened “{}” for the same club. Find it among your campaigns.", organiser.name, roll.name));
  });
  context.effects().advanced.push_back(last.campaign);
  return codec::encode(roll);
}

}  // namespace

std::vector<Route> campaign_routes() {
  return {
      Route{"GET", "/api/campaigns", list_campaigns},
      Route{"POST", "/api/campaigns", create_campaign},
      Route{"POST", "/api/campaigns/*/rematch", play_again},
  };
}

}  // namespace despatch::api
