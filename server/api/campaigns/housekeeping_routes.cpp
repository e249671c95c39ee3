#include <fmt/format.h>
#include <algorithm>
#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/leaving.hpp"
#include "server/api/routes.hpp"
#include "server/auth/names.hpp"
#include "server/host/game_store.hpp"
#include "server/host/membership.hpp"

namespace despatch::api {
namespace {

// A practice campaign has no organiser, and is its one member's.
store::CampaignInfo own_campaign(const RequestContext& context, const lobby::Account& account) {
  store::CampaignInfo info = locked_campaign(context.db(), context.id(0));
  if (!info.organiser && store::seat_of_account(context.db(), info.campaign, account.id)) return info;
  return organised_campaign(context);
}

// The events are asked, because they alone remember deleted accounts and the members of an imported campaign.
bool others_have_sat(store::Connection& db, const std::string& campaign, const lobby::Account& account) {
  return std::ranges::any_of(
      games::seat_changes(store::events_after(db, campaign, 0).events),
      [&](const games::SeatChange& change) { return change.person && *change.person != account.name; });
}

std::string rename_campaign(RequestContext& context) {
  store::Connection& db = context.db();
  lobby::CampaignName renamed;
  db.transaction([&] {
    const lobby::Account account = context.member();
    const store::CampaignInfo info = own_campaign(context, account);
    renamed.name = auth::checked_name(context.body<lobby::CampaignName>().name, auth::max_campaign_name);
    if (renamed.name == info.name) return;
    store::rename_campaign(db, info.campaign, renamed.name);
    if (!info.organiser) return;
    host::tell_club(
        db, info.campaign,
        fmt::format("{} has renamed the campaign from “{}” to “{}”.", account.name, info.name, renamed.name));
    context.effects().advanced.push_back(info.campaign);
  });
  return codec::encode(renamed);
}

std::string delete_campaign(RequestContext& context) {
  store::Connection& db = context.db();
  db.transaction([&] {
    const lobby::Account account = context.member();
    const std::string campaign = own_campaign(context, account).campaign;
    if (others_have_sat(db, campaign, account)) {
      throw net::HttpError{
          net::Status::conflict, "needs_vote",
          "Others have sat in this campaign, so the club must vote to delete it. Open a petition on its Club page."};
    }
    delete_game(context, campaign, protocol::GameKind::campaign);
  });
  return empty_object;
}

std::string set_hidden(const RequestContext& context, bool hidden) {
  store::Connection& db = context.db();
  db.transaction([&] {
    const lobby::Account account = context.locked_member();
    const store::CampaignInfo info = locked_campaign(db, context.id(0));
    if (info.organiser != account.id) own_place(db, info.campaign, account);
    store::set_hidden(db, info.campaign, account.id, hidden);
  });
  return empty_object;
}

std::string hide_campaign(RequestContext& context) { return set_hidden(context, true); }

std::string show_campaign(RequestContext& context) { return set_hidden(context, false); }

}  // namespace

std::vector<Route> housekeeping_routes() {
  return {
      Route{"PUT", "/api/campaigns/*/name", rename_campaign},
      Route{"DELETE", "/api/campaigns/*", delete_campaign},
      Route{"PUT", "/api/campaigns/*/hidden", hide_campaign},
      Route{"DELETE", "/api/campaigns/*/hidden", show_campaign},
  };
}

}  // namespace despatch::api
