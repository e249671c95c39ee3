#include <fmt/format.h>

#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"
#include "server/host/membership.hpp"

namespace despatch::api {
namespace {

// Lets the organiser change one of the two places, and answers with how both then stand.
std::string change_onlookers(RequestContext& context, const char* seat,
                             const std::function<void(const store::SeatRef&, lobby::Onlookers&)>& change) {
  store::Connection& db = context.db();
  const store::SeatRef place{organised_campaign(context).campaign, seat};
  const std::optional<std::string> umpire = host::review_umpire(db, place.campaign);
  lobby::Onlookers onlookers;
  db.transaction([&] {
    organised_campaign(context);
    store::add_outside_place(db, place);
    onlookers = store::onlookers_of(db, place.campaign);
    onlookers.umpire = umpire;
    change(place, onlookers);
  });
  context.effects().advanced.push_back(place.campaign);
  return codec::encode(onlookers);
}

std::string show_onlookers(RequestContext& context) {
  const std::string campaign = organised_campaign(context).campaign;
  const std::optional<std::string> umpire = host::review_umpire(context.db(), campaign);
  lobby::Onlookers onlookers = store::onlookers_of(context.db(), campaign);
  onlookers.umpire = umpire;
  context.effects().advanced.push_back(campaign);
  return codec::encode(onlookers);
}

std::string renew_spectators_link(RequestContext& context) {
  return change_onlookers(
      context, store::spectators_gallery, [&](const store::SeatRef& place, lobby::Onlookers& onlookers) {
        const std::string token = store::random_token();
        store::set_seat_token(context.db(), place, store::hash_token(token));
        if (!onlookers.spectators) {
          host::tell_club(
              context.db(), place.campaign,
              fmt::format("The organiser has made a link for spectators, who see what is public and hear the {}.",
                          host::name_of_house(context.db(), place.campaign)));
        }
        onlookers.spectators = true;
        onlookers.link = context.link(fmt::format("campaign={}&token={}", place.campaign, token));
      });
}

std::string revoke_spectators_link(RequestContext& context) {
  return change_onlookers(context, store::spectators_gallery,
                          [&](const store::SeatRef& place, lobby::Onlookers& onlookers) {
                            store::set_seat_token(context.db(), place, std::nullopt);
                            onlookers.spectators = false;
                          });
}

std::string invite_umpire(RequestContext& context) {
  return change_onlookers(context, store::umpires_chair, [&](const store::SeatRef& chair, lobby::Onlookers& onlookers) {
    if (!onlookers.umpire) {
      throw net::HttpError{net::Status::conflict, "no_umpire", "The club must first name an umpire, by a petition."};
    }
    onlookers.link = invite(context, chair).link;
    onlookers.umpire_invited = true;
  });
}

std::string revoke_umpires_invitation(RequestContext& context) {
  return change_onlookers(context, store::umpires_chair, [&](const store::SeatRef& chair, lobby::Onlookers& onlookers) {
    if (!store::set_invitation(context.db(), chair, std::nullopt)) throw seat_taken();
    onlookers.umpire_invited = false;
  });
}

}  // namespace

std::vector<Route> onlooker_routes() {
  return {
      Route{"GET", "/api/campaigns/*/onlookers", show_onlookers},
      Route{"POST", "/api/campaigns/*/spectators", renew_spectators_link},
      Route{"DELETE", "/api/campaigns/*/spectators", revoke_spectators_link},
      Route{"POST", "/api/campaigns/*/umpire", invite_umpire},
      Route{"DELETE", "/api/campaigns/*/umpire", revoke_umpires_invitation},
  };
}

}  // namespace despatch::api
