#include <fmt/core.h>

#include "server/api/routes.hpp"
#include "server/host/archive.hpp"
#include "server/host/clock.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {
namespace {

constexpr int most_unfinished_practices = 3;

void check_room_for_practice(store::Connection& db, const lobby::Account& account) {
  store::lock_account(db, account.id);
  int unfinished = 0;
  for (const store::Place& place : store::practice_seats(db, account.id)) {
    if (!has_ended(db, place.campaign)) ++unfinished;
  }
  if (unfinished < most_unfinished_practices) return;
  throw Rejection{net::Status::conflict, "too_many",
                  fmt::format("You have {} practice campaigns under way. Finish one first.", unfinished)};
}

games::Role role_in(const lobby::NewPractice& form) {
  if (form.premier && form.native)
    throw Rejection{net::Status::bad_request, "bad_request",
                    "The Prime Minister leads no natives in the practice war."};
  if (form.native) return games::Role::native;
  return form.premier ? games::Role::premier : games::Role::general;
}

}  // namespace

std::string give_seat_to_bot(Call& call) {
  store::Connection& db = call.db();
  const store::Place place = organisers_place(call);
  db.transaction([&] {
    if (!store::seat_bot(db, place)) throw seat_taken();
    host::take_step(db, place.campaign,
                    [&](const games::Game& game) { return game.seat_bot(place.seat, host::now()); });
  });
  call.effects().advanced.push_back(place.campaign);
  return codec::encode(lobby::Seat{.seat = place.seat, .bot = true});
}

std::string start_practice(Call& call) {
  store::Connection& db = call.db();
  const lobby::Account account = call.member();
  const store::Place own{store::random_id(), games::practice_seat(role_in(call.body<lobby::NewPractice>()))};
  // It has no organiser, or anyone could invite strangers to make accounts on this server.
  const store::Heading heading{.campaign = own.campaign, .name = "Practice against bots"};
  db.transaction([&] {
    check_room_for_practice(db, account);
    const games::NewGame founding = games::found_solo_practice(own.seat, account.name);
    host::save_founding(db, heading, founding);
    store::seat_account(db, own, account.id);
  });
  return codec::encode(lobby::Practice{own.campaign, own.seat});
}

}  // namespace despatch::accounts
