#include "server/api/campaigns/founding.hpp"

#include <set>

#include "server/api/account_quotas.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/routes.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {
namespace {

net::HttpError bad_settings(const protocol::Refused& refusal) {
  return {net::Status::bad_request, "bad_settings", refusal.message};
}

games::NewGame first_step(const lobby::Account& organiser, const Scenario& scenario, const Founding& founding) {
  auto made = games::found_campaign(founding.settings, scenario, founding.start);
  if (const auto* refusal = std::get_if<protocol::Refused>(&made)) throw bad_settings(*refusal);
  games::NewGame created = std::get<games::NewGame>(std::move(made));
  std::string own_seat = games::organisers_seat(protocol::GameKind::campaign);
  for (std::size_t at = 0; at < founding.holders.size(); ++at) {
    const std::optional<store::Member>& member = founding.holders[at].member;
    if (member && member->account == organiser.id) own_seat = created.first.game->seats().at(at);
  }
  games::name_organiser(created, own_seat, host::now());
  if (founding.pacing == Pacing{}) return created;
  const std::string command = R"({"kind":"set_pacing","pacing":)" + codec::encode(founding.pacing) + "}";
  if (const auto refusal = games::send_at_founding(created, own_seat, command, host::now()))
    throw bad_settings(*refusal);
  return created;
}

lobby::Seat fill_seat(RequestContext& context, const store::SeatRef& place, const SeatHolder& holder) {
  if (holder.bot) return give_to_bot(context, place);
  if (!holder.member) return invite(context, place);
  store::seat_account(context.db(), place, holder.member->account);
  host::seat_member(context.db(), place, holder.member->name);
  return {.seat = place.seat, .member = holder.member->name};
}

}  // namespace

lobby::Roll found_campaign(RequestContext& context, const lobby::Account& organiser, const Scenario& scenario,
                           const Founding& founding) {
  store::Connection& db = context.db();
  const games::NewGame created = first_step(organiser, scenario, founding);
  std::set<std::string> accounts{organiser.id};
  for (const SeatHolder& holder : founding.holders) {
    if (holder.member) accounts.insert(holder.member->account);
  }
  lobby::Roll roll{store::random_id(), founding.name};
  db.transaction([&] {
    for (const std::string& account : accounts) store::lock_account(db, account);
    check_room_for_campaign(db, organiser.id);
    host::save_new_game(db, {roll.campaign, roll.name, organiser.id}, created);
    for (const std::string& seat : created.first.game->seats()) {
      const std::size_t at = roll.seats.size();
      roll.seats.push_back(fill_seat(context, {roll.campaign, seat},
                                     at < founding.holders.size() ? founding.holders[at] : SeatHolder{}));
    }
  });
  return roll;
}

}  // namespace despatch::api
