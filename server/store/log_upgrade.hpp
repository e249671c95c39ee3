#pragma once

#include <string>
#include <vector>

#include "protocol/stored/export/campaign_export.hpp"
#include "server/store/connection.hpp"

namespace despatch::store {

// Whether a migration has marked the campaign's log entries to be told anew.
bool is_log_outdated(Connection& db, const std::string& campaign);

// Replaces the entries' bodies and clears the mark, unless another server has done so. `commits` run from the first.
void replace_outdated_log(Connection& db, const std::string& campaign, const std::vector<transfer::Commit>& commits);

}  // namespace despatch::store
