#include "server/backup/after_restore.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>

#include "core/text/words.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/log/log.hpp"
#include "server/notify/push.hpp"
#include "server/store/club_links.hpp"
#include "server/store/exports.hpp"
#include "server/store/notices/outbox.hpp"
#include "server/store/publications.hpp"
#include "server/store/restoring.hpp"

namespace despatch::backup {
namespace {

std::string link_in_words(const store::LiveLink& link) {
  if (link.seat == store::spectators_gallery) return "the spectators' link";
  if (link.seat == store::umpires_chair) return "the umpire's invitation";
  if (link.is_invitation) return "the invitation to " + boost::replace_all_copy(link.seat, "_", " ");
  return "the seat token of " + link.member.value_or(link.seat);
}

std::string revival_of(const std::vector<std::string>& links) {
  return fmt::format(
      "The server has been restored from a backup, so these work again even if they were used or revoked since: {}.",
      words::listed(links));
}

// A seat's token is its member's to renew, so the whole club is told.
void tell_of_live_links(store::Connection& db, const std::string& campaign) {
  std::vector<std::string> links;
  for (const store::LiveLink& link : store::live_links(db, campaign)) links.push_back(link_in_words(link));
  if (store::club_token_of(db, campaign)) links.emplace_back("the club's link");
  if (store::publication_token(db, campaign)) links.emplace_back("the Gazette's public site");
  if (links.empty()) return;
  host::tell_club(db, campaign, revival_of(links) + " The organiser can renew a link, and each member his own token.");
}

void tell_of_own_links(store::Connection& db, const store::OwnLinks& own) {
  std::vector<std::string> links;
  if (own.has_calendar) links.emplace_back("the calendar feed");
  if (own.one_offs > 0) links.push_back("the links of " + words::counted(own.one_offs, "one-off battle"));
  const store::DirectMessage notice{"Your old links work again", revival_of(links) + " You can renew them.",
                                    "page=lobby"};
  if (!store::queue_everywhere(db, own.account, notice, host::now().time))
    logging::warn("{} takes no notices, so tell him that these are as they were in the backup: {}.", own.name,
                  words::listed(links));
}

}  // namespace

void settle_after_restore(store::Connection& db) {
  store::end_all_access(db);
  store::skip_notice_numbers(db);
  // The device may have been signed out, or lost, since the backup.
  notify::stop_expired_pushes(db, "The server has been restored from a backup.");
  for (const store::OwnLinks& own : store::own_links(db)) tell_of_own_links(db, own);
  for (const store::CampaignInfo& info : store::all_campaigns(db)) {
    try {
      if (info.organiser) tell_of_live_links(db, info.campaign);
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::exception& fault) {
      // One damaged campaign must not stop the others from being restored.
      logging::error("Campaign {} cannot be opened, so its club was not told: {}", info.campaign, fault.what());
    }
  }
}

}  // namespace despatch::backup
