#include "server/api/account_quotas.hpp"
#include "server/api/routes.hpp"
#include "server/host/game_store.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {
namespace {

games::Role role_in(const lobby::NewPractice& form) {
  if (form.premier && form.native)
    throw net::HttpError{net::Status::bad_request, "bad_request", "Ask for premier or native, and not both."};
  if (form.native) return games::Role::native;
  return form.premier ? games::Role::premier : games::Role::general;
}

std::string start_practice(RequestContext& context) {
  store::Connection& db = context.db();
  const lobby::Account account = context.admitted_member();
  const store::SeatRef own{store::random_id(), games::practice_seat(role_in(context.body<lobby::NewPractice>()))};
  // It has no organiser, or anyone could invite strangers to make accounts on this server.
  const store::CampaignInfo info{.campaign = own.campaign, .name = "Practice against bots"};
  db.transaction([&] {
    store::lock_account(db, account.id);
    check_room_for_practice(db, account.id);
    const games::NewGame created = games::found_solo_practice(own.seat, account.name);
    host::save_new_game(db, info, created);
    store::seat_account(db, own, account.id);
  });
  return codec::encode(lobby::Practice{own.campaign, own.seat});
}

}  // namespace

std::vector<Route> practice_routes() {
  return {
      Route{"POST", "/api/practice", start_practice},
  };
}

}  // namespace despatch::api
