#include <algorithm>

#include "server/api/routes.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::accounts {
namespace {

void set_invitation(const Call& call, const store::Place& place, const std::optional<store::TokenHash>& token) {
  if (store::set_invitation(call.db(), place, token)) return;
  throw seat_taken();
}

void set_own_token(Call& call, const std::optional<store::TokenHash>& token) {
  store::Connection& db = call.db();
  db.transaction([&] {
    const lobby::Account account = call.locked_member();
    store::lock_campaign(db, call.id(0));
    const store::Place place = own_place(db, call.id(0), account);
    if (place.seat == store::umpires_chair) {
      throw Rejection{net::Status::forbidden, "forbidden", "The umpire's chair opens to his account alone."};
    }
    store::set_seat_token(db, place, token);
  });
}

}  // namespace

store::Heading locked_heading(store::Connection& db, const std::string& campaign) {
  auto heading = store::lock_campaign(db, campaign);
  if (!heading) throw not_found("campaign");
  return std::move(*heading);
}

store::Heading organisers_heading(const Call& call) {
  const lobby::Account account = call.member();
  store::Heading heading = locked_heading(call.db(), call.id(0));
  if (heading.organiser == account.id) return heading;
  throw Rejection{net::Status::forbidden, "forbidden", "Only the campaign's organiser may do this."};
}

store::Place place_in_house(store::Connection& db, const std::string& campaign, const std::string& seat) {
  const std::vector<lobby::Seat> seats = store::seats_of(db, campaign);
  if (std::ranges::find(seats, seat, &lobby::Seat::seat) == seats.end()) throw not_found("seat");
  return {campaign, seat};
}

store::Place own_place(store::Connection& db, const std::string& campaign, const lobby::Account& account) {
  const auto own = store::seat_of_account(db, campaign, account.id);
  if (!own) throw Rejection{net::Status::forbidden, "forbidden", "You have no seat in that campaign."};
  return own->place;
}

store::Place organisers_place(const Call& call) {
  return place_in_house(call.db(), organisers_heading(call).campaign, call.id(1));
}

lobby::Seat invite(const Call& call, const store::Place& place) {
  const std::string token = store::random_token();
  set_invitation(call, place, store::hash_token(token));
  return {.seat = place.seat, .invited = true, .link = call.link("invite=" + token)};
}

std::string list_seats(Call& call) {
  const store::Heading heading = organisers_heading(call);
  return codec::encode(lobby::Roll{heading.campaign, heading.name, store::seats_of(call.db(), heading.campaign)});
}

std::string renew_invitation(Call& call) { return codec::encode(invite(call, organisers_place(call))); }

std::string revoke_invitation(Call& call) {
  const store::Place place = organisers_place(call);
  set_invitation(call, place, std::nullopt);
  return codec::encode(lobby::Seat{.seat = place.seat});
}

std::string renew_seat_token(Call& call) {
  const lobby::SeatToken fresh{store::random_token()};
  set_own_token(call, store::hash_token(fresh.token));
  return codec::encode(fresh);
}

std::string revoke_seat_token(Call& call) {
  set_own_token(call, std::nullopt);
  return nothing;
}

}  // namespace despatch::accounts
