#include <fmt/format.h>

#include <algorithm>

#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/applying.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"
#include "server/notify/quiet_hours.hpp"
#include "server/store/accounts.hpp"
#include "server/store/club_links.hpp"

namespace despatch::api {
namespace {

net::HttpError not_waiting() {
  return {net::Status::not_found, "not_found", "That request for a seat has been answered or withdrawn."};
}

std::string show_club_link(RequestContext& context) {
  const std::string campaign = organised_campaign(context).campaign;
  lobby::ClubLink shown{.applicants = store::applicants_to(context.db(), campaign), .most_applicants = most_applicants};
  if (const auto token = store::club_token_of(context.db(), campaign)) shown.link = context.link("join=" + *token);
  return codec::encode(shown);
}

std::string set_club_link(RequestContext& context, const std::optional<std::string>& token) {
  context.db().transaction([&] { store::set_club_token(context.db(), organised_campaign(context).campaign, token); });
  return show_club_link(context);
}

std::string renew_club_link(RequestContext& context) { return set_club_link(context, store::random_token()); }

std::string withdraw_club_link(RequestContext& context) { return set_club_link(context, std::nullopt); }

// An organiser sends invitations from the top of the list, so the last is the least likely to be in somebody's hands.
store::SeatRef empty_seat(store::Connection& db, const std::string& campaign) {
  std::vector<lobby::Seat> seats = store::seats_of(db, campaign);
  std::erase_if(seats, [](const lobby::Seat& seat) { return seat.member || seat.bot; });
  if (seats.empty())
    throw net::HttpError{net::Status::conflict, "no_room", "No seat is empty. Give him a bot's seat, or add one."};
  const auto uninvited = std::ranges::find(seats, false, &lobby::Seat::invited);
  return {campaign, (uninvited == seats.end() ? seats.back() : *uninvited).seat};
}

std::string admit_applicant(RequestContext& context) {
  store::Connection& db = context.db();
  lobby::Seat taken;
  db.transaction([&] {
    const auto account = store::lock_account(db, context.id(1));
    const store::CampaignInfo info = organised_campaign(context);
    const std::vector<lobby::Applicant> waiting = store::applicants_to(db, info.campaign);
    if (!account || std::ranges::find(waiting, account->id, &lobby::Applicant::account) == waiting.end())
      throw not_waiting();
    const std::optional<std::string> seat = context.body<lobby::Admission>().seat;
    const store::SeatRef place = seat ? place_in_house(db, info.campaign, *seat) : empty_seat(db, info.campaign);
    const store::TokenHash invitation = store::hash_token(store::random_token());
    set_invitation(context, place, invitation);
    const std::string organiser = take_seat(context, invitation, *account).organiser;
    notify::tell_when_awake(
        db, account->id,
        {info.name + ": you have a seat", fmt::format("{} has admitted you.", organiser), "campaign=" + info.campaign});
    taken = {.seat = place.seat, .member = account->name};
  });
  return codec::encode(taken);
}

std::string refuse_applicant(RequestContext& context) {
  store::Connection& db = context.db();
  db.transaction([&] {
    store::lock_account(db, context.id(1));
    if (!store::remove_application(db, organised_campaign(context).campaign, context.id(1))) throw not_waiting();
  });
  return empty_object;
}

store::TokenHash club_token_in(const RequestContext& context) {
  return store::hash_pasted_token(context.body<lobby::Invitation>().token);
}

std::string preview_club_link(RequestContext& context) {
  return codec::encode(club_of_link(context, club_token_in(context)));
}

std::string ask_for_seat(RequestContext& context) {
  lobby::InvitedTo club;
  context.db().transaction([&] {
    const lobby::Account account = context.locked_member();
    club = apply_by_link(context, club_token_in(context), account);
  });
  return codec::encode(club);
}

std::string list_applications(RequestContext& context) {
  return codec::encode(lobby::Applications{store::applications_of(context.db(), context.member().id)});
}

std::string withdraw_application(RequestContext& context) {
  context.db().transaction([&] {
    if (!store::remove_application(context.db(), context.id(0), context.locked_member().id)) throw not_waiting();
  });
  return empty_object;
}

}  // namespace

std::vector<Route> club_link_routes() {
  return {
      Route{"GET", "/api/campaigns/*/club-link", show_club_link},
      Route{"POST", "/api/campaigns/*/club-link", renew_club_link},
      Route{"DELETE", "/api/campaigns/*/club-link", withdraw_club_link},
      Route{"POST", "/api/campaigns/*/applicants/*", admit_applicant},
      Route{"DELETE", "/api/campaigns/*/applicants/*", refuse_applicant},
      Route{"POST", "/api/applications/preview", preview_club_link, Cost::stores_nothing},
      Route{"POST", "/api/applications", ask_for_seat},
      Route{"GET", "/api/applications", list_applications},
      Route{"DELETE", "/api/applications/*", withdraw_application},
  };
}

}  // namespace despatch::api
