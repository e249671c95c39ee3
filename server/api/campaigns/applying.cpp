#include "server/api/campaigns/applying.hpp"

#include <fmt/format.h>

#include "server/api/campaigns/access.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/host/clock.hpp"
#include "server/notify/quiet_hours.hpp"
#include "server/store/club_links.hpp"
#include "server/store/notices/channels.hpp"

namespace despatch::api {
namespace {

// Somebody who asks and withdraws again and again must not be able to flood him.
void tell_of_applicant(store::Connection& db, const store::CampaignInfo& info, const std::string& name) {
  const std::string& organiser = info.organiser.value();
  if (!store::count_request(db, organiser, {"applicants", most_applicants}, host::now().time)) return;
  notify::tell_when_awake(
      db, organiser,
      {fmt::format("{}: {} asks for a seat", info.name, name),
       "He has used the club's link, and waits for you to admit or refuse him.", "roll=" + info.campaign});
}

}  // namespace

lobby::InvitedTo club_of_link(const RequestContext& context, const store::TokenHash& token) {
  auto club = store::find_club_link(context.db(), token);
  if (!club) throw dead_link();
  return std::move(*club);
}

lobby::InvitedTo apply_by_link(const RequestContext& context, const store::TokenHash& token,
                               const lobby::Account& account) {
  store::Connection& db = context.db();
  const store::CampaignInfo info = locked_campaign(db, club_of_link(context, token).campaign);
  // The link may have been withdrawn while this waited for the lock.
  lobby::InvitedTo club = club_of_link(context, token);
  require_no_seat(db, info.campaign, account);
  if (!store::add_application(db, info.campaign, account.id)) return club;
  if (std::ssize(store::applicants_to(db, info.campaign)) > most_applicants) {
    throw net::HttpError{net::Status::conflict, "too_many",
                         fmt::format("{} people are waiting already, which is the most. Ask {} to answer them, and "
                                     "then try again.",
                                     most_applicants, club.organiser)};
  }
  tell_of_applicant(db, info, account.name);
  return club;
}

}  // namespace despatch::api
