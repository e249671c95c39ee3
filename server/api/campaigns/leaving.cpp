#include "server/api/campaigns/leaving.hpp"
#include <fmt/format.h>
#include "server/api/campaigns/access.hpp"
#include "server/host/clock.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"

namespace despatch::api {

void delete_game(RequestContext& context, const std::string& id, protocol::GameKind kind) {
  store::remove_game(context.db(), id);
  context.effects().deleted.push_back({id, kind});
}

void give_up_seat(RequestContext& context, const store::CampaignInfo& info, const lobby::Account& account) {
  const store::SeatRef place = own_place(context.db(), info.campaign, account);
  if (!info.organiser) return delete_game(context, info.campaign, protocol::GameKind::campaign);
  host::vacate(context.db(), place,
               account.name + (place.seat == store::umpires_chair
                                   ? " has left the umpire's chair."
                                   : fmt::format(" has left the {}. A bot keeps the seat.",
                                                 host::name_of_house(context.db(), info.campaign))));
  context.effects().advanced.push_back(info.campaign);
}

void transfer_organiser(RequestContext& context, const std::string& campaign, const store::Member& heir,
                        const std::string& text) {
  store::Connection& db = context.db();
  const auto own = store::seat_of_account(db, campaign, heir.account);
  const std::string seat = own ? own->place.seat : games::organisers_seat(protocol::GameKind::campaign);
  store::set_organiser(db, campaign, heir.account);
  host::take_step(db, campaign,
                  [&](const games::Game& game) { return games::name_organiser(game, seat, host::now()); });
  host::tell_club(db, campaign, text);
  context.effects().advanced.push_back(campaign);
}

void withdraw_from(RequestContext& context, const std::string& campaign, const lobby::Account& account) {
  store::Connection& db = context.db();
  const store::CampaignInfo info = locked_campaign(db, campaign);
  if (store::seat_of_account(db, campaign, account.id)) give_up_seat(context, info, account);
  if (info.organiser != account.id) return;
  const store::Member heir = store::heir_to(db, campaign);
  transfer_organiser(
      context, campaign, heir,
      fmt::format("The account of {} has been deleted, so {} is now the organiser.", account.name, heir.name));
}

}  // namespace despatch::api
