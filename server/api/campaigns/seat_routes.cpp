
#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::api {
namespace {

void set_own_token(RequestContext& context, const std::optional<store::TokenHash>& token) {
  store::Connection& db = context.db();
  db.transaction([&] {
    const lobby::Account account = context.locked_member();
    store::lock_campaign(db, context.id(0));
    const store::SeatRef place = own_place(db, context.id(0), account);
    if (place.seat == store::umpires_chair) {
      throw net::HttpError{net::Status::forbidden, "forbidden", "The umpire's chair opens to his account alone."};
    }
    store::set_seat_token(db, place, token);
  });
}

std::string list_seats(RequestContext& context) {
  const store::CampaignInfo info = organised_campaign(context);
  return codec::encode(lobby::Roll{info.campaign, info.name, store::seats_of(context.db(), info.campaign)});
}

std::string renew_invitation(RequestContext& context) {
  return codec::encode(invite(context, organisers_place(context)));
}

std::string revoke_invitation(RequestContext& context) {
  const store::SeatRef place = organisers_place(context);
  set_invitation(context, place, std::nullopt);
  return codec::encode(lobby::Seat{.seat = place.seat});
}

std::string renew_seat_token(RequestContext& context) {
  const lobby::SeatToken fresh{store::random_token()};
  set_own_token(context, store::hash_token(fresh.token));
  return codec::encode(fresh);
}

std::string revoke_seat_token(RequestContext& context) {
  set_own_token(context, std::nullopt);
  return empty_object;
}

std::string give_seat_to_bot(RequestContext& context) {
  const store::SeatRef place = organisers_place(context);
  lobby::Seat seat;
  context.db().transaction([&] { seat = give_to_bot(context, place); });
  return codec::encode(seat);
}

}  // namespace

std::vector<Route> seat_routes() {
  return {
      Route{"GET", "/api/campaigns/*/seats", list_seats},
      Route{"POST", "/api/campaigns/*/seats/*/bot", give_seat_to_bot},
      Route{"POST", "/api/campaigns/*/seats/*/invitation", renew_invitation},
      Route{"DELETE", "/api/campaigns/*/seats/*/invitation", revoke_invitation},
      Route{"POST", "/api/campaigns/*/token", renew_seat_token},
      Route{"DELETE", "/api/campaigns/*/token", revoke_seat_token},
  };
}

}  // namespace despatch::api
