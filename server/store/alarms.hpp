#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/history.hpp"

// What is due in which campaign.
namespace despatch::store {

// Campaigns that are due. No server is given one again for some seconds, so one that fails is tried again, but slowly.
std::vector<std::string> claim_alarms(Connection& db, protocol::UnixTime now);
// Resets an alarm that led to no commit, unless a later commit has set it since.
void reset_alarm(Connection& db, const std::string& campaign, Sequence through, std::optional<protocol::UnixTime> due);

}  // namespace despatch::store
