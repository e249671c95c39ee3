#include "server/host/log_upgrade.hpp"

#include "server/games/log_upgrade.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/exports.hpp"
#include "server/store/log_upgrade.hpp"

namespace despatch::host {

void upgrade_log(store::Connection& db, const std::string& campaign) {
  if (!store::is_log_outdated(db, campaign)) return;
  std::vector<transfer::Commit> commits = store::all_commits(db, campaign);
  games::retell_log(store::definition_of(db, campaign), commits);
  store::replace_outdated_log(db, campaign, commits);
}

}  // namespace despatch::host
