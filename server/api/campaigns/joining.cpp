#include "server/api/campaigns/joining.hpp"
#include <fmt/format.h>
#include "server/api/campaigns/access.hpp"
#include "server/auth/credentials.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/store/accounts.hpp"
#include "server/store/club_links.hpp"

namespace despatch::api {
namespace {

// Nothing for a newcomer in a fresh seat before the election is over: it has no secret yet.
std::optional<std::string> announcement_for(store::Connection& db, const store::AcceptedInvitation& accepted,
                                            const std::string& name, bool organises) {
  const store::SeatRef& place = accepted.place;
  if (!organises && !accepted.from_bot && !accepted.returning && place.seat != store::umpires_chair &&
      host::load_latest(db, place.campaign).game->standing(place.seat, host::now()).window == "election")
    return std::nullopt;
  const std::string who = name + (organises            ? ", the organiser,"
                                  : accepted.returning ? ", who has had a place in this campaign before,"
                                                       : "");
  if (place.seat == store::umpires_chair) return who + " now sees every secret as the umpire.";
  const std::string seat = accepted.last_member ? fmt::format("the seat that {} had", *accepted.last_member)
                           : accepted.from_bot  ? "a seat from a bot"
                                                : "a free seat";
  return fmt::format("{} has taken {}, and sees its secrets.", who, seat);
}

void require_named_umpire(store::Connection& db, const std::string& campaign, const lobby::Account& account) {
  if (const auto named = games::umpire_named(*host::load_latest(db, campaign).game)) {
    const std::vector<store::Credentials> found = auth::credentials_named(db, *named);
    if (!found.empty() && found.front().account.id == account.id) return;
  }
  throw net::HttpError{net::Status::forbidden, "not_the_umpire",
                       "This link is for the umpire, whose account must have the name that the club voted for."};
}

}  // namespace

void set_invitation(const RequestContext& context, const store::SeatRef& place,
                    const std::optional<store::TokenHash>& token) {
  if (store::set_invitation(context.db(), place, token)) return;
  throw seat_taken();
}

lobby::Seat invite(const RequestContext& context, const store::SeatRef& place) {
  const std::string token = store::random_token();
  set_invitation(context, place, store::hash_token(token));
  return {.seat = place.seat, .invited = true, .link = context.link("invite=" + token)};
}

lobby::Seat give_to_bot(RequestContext& context, const store::SeatRef& place) {
  if (!store::seat_bot(context.db(), place)) throw seat_taken();
  host::take_step(context.db(), place.campaign,
                  [&](const games::Game& game) { return game.seat_bot(place.seat, host::now()); });
  context.effects().advanced.push_back(place.campaign);
  return {.seat = place.seat, .bot = true};
}

lobby::InvitedTo invitation_of(const RequestContext& context, const store::TokenHash& token) {
  auto invitation = store::find_invitation(context.db(), token);
  if (invitation) return std::move(*invitation);
  if (!store::is_spent_invitation(context.db(), token)) throw dead_link();
  throw net::HttpError{net::Status::not_found, "bad_token",
                       "This invitation has been used. If it was not by you, ask for a new one."};
}

void require_no_seat(store::Connection& db, const std::string& campaign, const lobby::Account& account) {
  if (store::seat_of_account(db, campaign, account.id))
    throw net::HttpError{net::Status::conflict, "already_seated", "You have a seat in this campaign already."};
}

lobby::InvitedTo take_seat(RequestContext& context, const store::TokenHash& token, const lobby::Account& account) {
  store::Connection& db = context.db();
  lobby::InvitedTo invitation = invitation_of(context, token);
  const bool organises = locked_campaign(db, invitation.campaign).organiser == account.id;
  require_no_seat(db, invitation.campaign, account);
  const auto accepted = store::spend_invitation(db, token, account.id);
  if (!accepted) throw dead_link();
  const store::SeatRef& place = accepted->place;
  if (place.seat == store::umpires_chair) require_named_umpire(db, place.campaign, account);
  host::seat_member(db, place, account.name);
  store::establish_account(db, account.id);
  store::remove_application(db, place.campaign, account.id);
  store::set_hidden(db, place.campaign, account.id, false);
  context.effects().advanced.push_back(place.campaign);
  if (organises) {
    host::take_step(db, place.campaign,
                    [&](const games::Game& game) { return games::name_organiser(game, place.seat, host::now()); });
  }
  if (const auto announcement = announcement_for(db, *accepted, account.name, organises))
    host::tell_club(db, place.campaign, *announcement);
  return invitation;
}

}  // namespace despatch::api
