#include <fmt/format.h>

#include <algorithm>

#include "protocol/http/people.hpp"
#include "server/api/routes.hpp"
#include "server/host/archive.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {
namespace {

Rejection seat_empty() { return {net::Status::conflict, "seat_empty", "No member sits in that seat."}; }

// A practice campaign goes with its only member.
void give_up_seat(Call& call, const store::Heading& heading, const lobby::Account& account) {
  const store::Place place = own_place(call.db(), heading.campaign, account);
  if (!heading.organiser) return store::remove_game(call.db(), heading.campaign);
  host::vacate(call.db(), place,
               account.name + (place.seat == store::umpires_chair ? " has left the umpire's chair."
                                                                  : " has left the House. A bot keeps the seat."));
  call.effects().advanced.push_back(heading.campaign);
}

void pass_on(Call& call, const std::string& campaign, const store::Member& heir, const std::string& text) {
  store::Connection& db = call.db();
  const auto own = store::seat_of_account(db, campaign, heir.account);
  const std::string seat = own ? own->place.seat : games::organisers_seat(protocol::GameKind::campaign);
  store::set_organiser(db, campaign, heir.account);
  host::take_step(db, campaign,
                  [&](const games::Game& game) { return games::name_organiser(game, seat, host::now()); });
  host::tell_club(db, campaign, text);
  call.effects().advanced.push_back(campaign);
}

void withdraw_from(Call& call, const std::string& campaign, const lobby::Account& account) {
  store::Connection& db = call.db();
  const store::Heading heading = locked_heading(db, campaign);
  if (store::seat_of_account(db, campaign, account.id)) give_up_seat(call, heading, account);
  if (heading.organiser != account.id) return;
  const store::Member heir = store::heir_to(db, campaign);
  pass_on(call, campaign, heir,
          fmt::format("The account of {} has been deleted, so {} is now the organiser.", account.name, heir.name));
}

}  // namespace

std::string remove_member(Call& call) {
  store::Connection& db = call.db();
  db.transaction([&] {
    const lobby::Account organiser = call.member();
    const store::Heading heading = organisers_heading(call);
    const store::Place place = organisers_place(call);
    const auto member = store::member_at(db, place);
    if (!member) throw seat_empty();
    if (member->account == organiser.id) return give_up_seat(call, heading, organiser);
    host::vacate(db, place,
                 fmt::format("{}, the organiser, has removed {} from the House. A bot keeps the seat.", organiser.name,
                             member->name));
    call.effects().advanced.push_back(place.campaign);
  });
  return codec::encode(lobby::Seat{.seat = call.id(1), .bot = true});
}

std::string leave_campaign(Call& call) {
  call.db().transaction([&] {
    const lobby::Account account = call.member();
    give_up_seat(call, locked_heading(call.db(), call.id(0)), account);
  });
  return nothing;
}

std::string add_late_seat(Call& call) {
  store::Connection& db = call.db();
  lobby::Seat added;
  db.transaction([&] {
    store::Place place{organisers_heading(call).campaign};
    bool is_bots = false;
    host::take_step(db, place.campaign, [&](const games::Game& game) {
      games::Step step = games::add_seat(game, host::now());
      if (step.events.empty()) {
        throw Rejection{net::Status::conflict, "no_room", "The House is full, or the campaign has ended."};
      }
      const std::vector<std::string> before = game.seats();
      for (const std::string& seat : step.game->seats()) {
        if (std::ranges::find(before, seat) == before.end()) place.seat = seat;
      }
      is_bots = step.game->seat_bot(place.seat, host::now()).events.empty();
      return step;
    });
    store::add_seat(db, place, is_bots);
    added = invite(call, place);
    if (is_bots) added.bot = true;
  });
  call.effects().advanced.push_back(call.id(0));
  return codec::encode(added);
}

std::string hand_over(Call& call) {
  call.db().transaction([&] {
    const lobby::Account organiser = call.member();
    const store::Heading heading = organisers_heading(call);
    const auto heir =
        store::member_at(call.db(), place_in_house(call.db(), heading.campaign, call.body<lobby::Successor>().seat));
    if (!heir) throw seat_empty();
    if (heir->account == organiser.id) return;
    pass_on(call, heading.campaign, *heir,
            fmt::format("{} has made {} the organiser of the campaign.", organiser.name, heir->name));
  });
  return nothing;
}

std::string delete_account(Call& call) {
  store::Connection& db = call.db();
  confirm_password(call, call.body<lobby::DeleteAccount>().password);
  db.transaction([&] {
    const lobby::Account account = call.locked_member();
    if (account.owner) {
      throw Rejection{net::Status::conflict, "only_owner", "You own this server, so your account cannot be deleted."};
    }
    for (const lobby::Listing& listing : store::campaigns_of(db, account.id)) {
      withdraw_from(call, listing.campaign, account);
    }
    for (const lobby::TableListing& listing : store::tables_of(db, account.id)) store::remove_game(db, listing.table);
    store::remove_account(db, account.id);
  });
  call.sign_out();
  return nothing;
}

}  // namespace despatch::accounts
