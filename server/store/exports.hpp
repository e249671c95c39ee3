#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/stored/export/campaign_export.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/seats.hpp"

// What moving a campaign between servers asks of the database.
namespace despatch::store {

// Newest first.
std::vector<CampaignInfo> all_campaigns(Connection& db);
bool is_id_taken(Connection& db, const std::string& campaign);
std::optional<Member> find_owner(Connection& db);
// With their log entries. Call it after `freeze_view`.
std::vector<transfer::Commit> all_commits(Connection& db, const std::string& campaign);
// Whoever takes the seat is announced as that member's successor.
void set_last_member(Connection& db, const SeatRef& place, const std::string& name);

}  // namespace despatch::store
