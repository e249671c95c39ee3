#include "server/api/campaigns/access.hpp"
#include "server/api/gazette/public_sites.hpp"
#include "server/api/routes.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/store/publications.hpp"

namespace despatch::api {
namespace {

std::string publication_of(const RequestContext& context) {
  lobby::Publication publication;
  if (const auto token = store::publication_token(context.db(), context.id(0)))
    publication.link = link_to_site(context.origin(), *token);
  return codec::encode(publication);
}

std::string show_publication(RequestContext& context) {
  const lobby::Account account = context.member();
  const store::CampaignInfo info = locked_campaign(context.db(), context.id(0));
  if (info.organiser != account.id) own_place(context.db(), info.campaign, account);
  return publication_of(context);
}

// A second request gets the same link, so that no slip of the finger breaks those already given out.
std::string publish(RequestContext& context) {
  store::Connection& db = context.db();
  std::string answer;
  db.transaction([&] {
    const std::string campaign = organised_campaign(context).campaign;
    if (!store::publication_token(db, campaign)) {
      store::add_publication(db, campaign, store::random_token(), host::now().time);
      host::tell_club(db, campaign,
                      "The organiser has published the Gazette. Anyone with its link can read each closed month, with "
                      "members' names, votes, articles and photographs, but no talk and no secret. The link is on the "
                      "Gazette's page.");
      context.effects().advanced.push_back(campaign);
    }
    answer = publication_of(context);
  });
  return answer;
}

std::string withdraw_publication(RequestContext& context) {
  store::Connection& db = context.db();
  db.transaction([&] {
    const std::string campaign = organised_campaign(context).campaign;
    if (!store::remove_publication(db, campaign)) return;
    host::tell_club(db, campaign, "The organiser has withdrawn the Gazette's public site, and its link is dead.");
    context.effects().advanced.push_back(campaign);
  });
  return empty_object;
}

}  // namespace

std::vector<Route> publication_routes() {
  return {
      Route{"GET", "/api/campaigns/*/publication", show_publication},
      Route{"POST", "/api/campaigns/*/publication", publish},
      Route{"DELETE", "/api/campaigns/*/publication", withdraw_publication},
  };
}

}  // namespace despatch::api
