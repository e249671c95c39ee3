#include <fmt/format.h>

#include <algorithm>

#include "core/model/world.hpp"
#include "protocol/http/people.hpp"
#include "server/api/account_quotas.hpp"
#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/campaigns/leaving.hpp"
#include "server/api/routes.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"

namespace despatch::api {
namespace {

net::HttpError seat_empty() { return {net::Status::conflict, "seat_empty", "No member sits in that seat."}; }

std::string remove_member(RequestContext& context) {
  store::Connection& db = context.db();
  db.transaction([&] {
    const lobby::Account organiser = context.member();
    const store::CampaignInfo info = organised_campaign(context);
    const store::SeatRef place = organisers_place(context);
    const auto member = store::member_at(db, place);
    if (!member) throw seat_empty();
    if (member->account == organiser.id) return give_up_seat(context, info, organiser);
    host::vacate(db, place,
                 fmt::format("{}, the organiser, has removed {} from the {}. A bot keeps the seat.", organiser.name,
                             member->name, host::name_of_house(db, place.campaign)),
                 Leaving::removed);
    context.effects().advanced.push_back(place.campaign);
  });
  return codec::encode(lobby::Seat{.seat = context.id(1), .bot = true});
}

std::string leave_campaign(RequestContext& context) {
  context.db().transaction([&] {
    const lobby::Account account = context.member();
    give_up_seat(context, locked_campaign(context.db(), context.id(0)), account);
  });
  return empty_object;
}

std::string add_late_seat(RequestContext& context) {
  store::Connection& db = context.db();
  lobby::Seat added;
  db.transaction([&] {
    store::SeatRef place{organised_campaign(context).campaign};
    bool is_bots = false;
    host::take_step(db, place.campaign, [&](const games::Game& game) {
      games::Step step = games::add_seat(game, host::now());
      if (step.events.empty()) {
        throw net::HttpError{net::Status::conflict, "no_room",
                             fmt::format("The {} is full, or the campaign has ended.", game.world()->words().house)};
      }
      const std::vector<std::string> before = game.seats();
      for (const std::string& seat : step.game->seats()) {
        if (std::ranges::find(before, seat) == before.end()) place.seat = seat;
      }
      is_bots = step.game->seat_bot(place.seat, host::now()).events.empty();
      return step;
    });
    store::add_seat(db, place, is_bots);
    added = invite(context, place);
    if (is_bots) added.bot = true;
  });
  context.effects().advanced.push_back(context.id(0));
  return codec::encode(added);
}

std::string hand_over(RequestContext& context) {
  context.db().transaction([&] {
    const lobby::Account organiser = context.member();
    const store::CampaignInfo info = organised_campaign(context);
    const auto heir = store::member_at(
        context.db(), place_in_house(context.db(), info.campaign, context.body<lobby::Successor>().seat));
    if (!heir) throw seat_empty();
    if (heir->account == organiser.id) return;
    check_room_for_campaign(context.db(), heir->account);
    transfer_organiser(context, info.campaign, *heir,
                       fmt::format("{} has made {} the organiser of the campaign.", organiser.name, heir->name));
  });
  return empty_object;
}

}  // namespace

std::vector<Route> member_routes() {
  return {
      Route{"POST", "/api/campaigns/*/seats", add_late_seat},
      Route{"DELETE", "/api/campaigns/*/seats/*/member", remove_member},
      Route{"DELETE", "/api/campaigns/*/seat", leave_campaign},
      Route{"PUT", "/api/campaigns/*/organiser", hand_over},
  };
}

}  // namespace despatch::api
