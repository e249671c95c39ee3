#include <fmt/format.h>

#include "server/api/routes.hpp"
#include "server/host/archive.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"

namespace despatch::accounts {
namespace {

store::TokenHash token_of(const Call& call) { return store::hash_token(call.body<lobby::Invitation>().token); }

lobby::InvitedTo invitation_of(const Call& call, const store::TokenHash& token) {
  auto invitation = store::find_invitation(call.db(), token);
  if (!invitation) throw dead_link();
  return std::move(*invitation);
}

// Nothing for a newcomer in a fresh seat before the election is over: it has no secret yet.
std::optional<std::string> news_of(store::Connection& db, const store::Arrival& arrival, const std::string& name,
                                   bool organises) {
  const store::Place& place = arrival.place;
  if (!organises && !arrival.from_bot && !arrival.returning && place.seat != store::umpires_chair &&
      host::load_latest(db, place.campaign).game->standing(place.seat, host::now()).window == "election")
    return std::nullopt;
  const std::string who = name + (organises           ? ", the organiser,"
                                  : arrival.returning ? ", who has had a place in this campaign before,"
                                                      : "");
  if (place.seat == store::umpires_chair) return who + " now sees every secret as the umpire.";
  const std::string seat = arrival.last_member ? fmt::format("the seat that {} had", *arrival.last_member)
                           : arrival.from_bot  ? "a seat from a bot"
                                               : "a free seat";
  return fmt::format("{} has taken {}, and sees its secrets.", who, seat);
}

}  // namespace

void record_member(Call& call, const store::Place& place, const std::string& name) {
  host::take_step(call.db(), place.campaign, [&](const games::Game& game) {
    if (place.seat == store::umpires_chair && games::umpire_named(game) != name) {
      throw Rejection{net::Status::forbidden, "not_the_umpire",
                      "This link is for the umpire, whose account must have exactly the name that the club voted for."};
    }
    return game.seat_member(place.seat, name, host::now());
  });
  call.effects().advanced.push_back(place.campaign);
}

lobby::InvitedTo take_seat(Call& call, const store::TokenHash& token, const lobby::Account& account) {
  store::Connection& db = call.db();
  lobby::InvitedTo invitation = invitation_of(call, token);
  const bool organises = locked_heading(db, invitation.campaign).organiser == account.id;
  if (store::seat_of_account(db, invitation.campaign, account.id)) {
    throw Rejection{net::Status::conflict, "already_seated", "You have a seat in this campaign already."};
  }
  const auto arrival = store::spend_invitation(db, token, account.id);
  if (!arrival) throw dead_link();
  const store::Place& place = arrival->place;
  record_member(call, place, account.name);
  if (organises) {
    host::take_step(db, place.campaign,
                    [&](const games::Game& game) { return games::name_organiser(game, place.seat, host::now()); });
  }
  if (const auto news = news_of(db, *arrival, account.name, organises)) host::tell_club(db, place.campaign, *news);
  return invitation;
}

std::string preview_invitation(Call& call) { return codec::encode(invitation_of(call, token_of(call))); }

std::string accept_invitation(Call& call) {
  lobby::InvitedTo invitation;
  call.db().transaction([&] {
    const lobby::Account account = call.locked_member();
    invitation = take_seat(call, token_of(call), account);
  });
  return codec::encode(invitation);
}

}  // namespace despatch::accounts
