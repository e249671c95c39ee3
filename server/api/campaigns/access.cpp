#include "server/api/campaigns/access.hpp"
#include <algorithm>
#include "server/host/socket_auth.hpp"

namespace despatch::api {

store::CampaignInfo locked_campaign(store::Connection& db, const std::string& campaign) {
  auto info = store::lock_campaign(db, campaign);
  if (!info) throw not_found("campaign");
  return std::move(*info);
}

store::CampaignInfo organised_campaign(const RequestContext& context) {
  const lobby::Account account = context.member();
  store::CampaignInfo info = locked_campaign(context.db(), context.id(0));
  if (info.organiser == account.id) return info;
  throw net::HttpError{net::Status::forbidden, "forbidden", "Only the campaign's organiser may do this."};
}

store::SeatRef place_in_house(store::Connection& db, const std::string& campaign, const std::string& seat) {
  const std::vector<lobby::Seat> seats = store::seats_of(db, campaign);
  if (std::ranges::find(seats, seat, &lobby::Seat::seat) == seats.end()) throw not_found("seat");
  return {campaign, seat};
}

store::SeatRef own_place(store::Connection& db, const std::string& campaign, const lobby::Account& account) {
  const auto own = store::seat_of_account(db, campaign, account.id);
  if (!own) throw net::HttpError{net::Status::forbidden, "forbidden", "You have no seat in that campaign."};
  return own->place;
}

store::Occupant callers_place(const RequestContext& context) {
  store::Connection& db = context.db();
  std::optional<store::Occupant> place;
  if (const auto token = context.seat_token()) {
    place = store::seat_of_token(db, context.id(0), *token);
  } else {
    const lobby::Account account = context.member();
    if (const auto own = host::seat_by_cookie(db, context.id(0), account.id))
      place = {own->place, account.name, account.id};
  }
  if (place && store::find_campaign(db, context.id(0))) return std::move(*place);
  throw net::HttpError{net::Status::forbidden, "forbidden", "You have no seat in that campaign."};
}

store::SeatRef organisers_place(const RequestContext& context) {
  return place_in_house(context.db(), organised_campaign(context).campaign, context.id(1));
}

}  // namespace despatch::api
