#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/connection.hpp"

// What a restored backup would otherwise bring back to life.
namespace despatch::store {

// Every sign-in and every recovery link.
void end_all_access(Connection& db);
// New notices get numbers that none has had, even among those that were lost with the database.
void skip_notice_numbers(Connection& db);

// A place in a campaign that an invitation or a token opens.
struct LiveLink {
  std::string seat;
  std::optional<std::string> member;
  bool is_invitation = false;
};
std::vector<LiveLink> live_links(Connection& db, const std::string& campaign);

// An account's own links, which belong to no campaign.
struct OwnLinks {
  std::string account;
  std::string name;
  bool has_calendar = false;
  int one_offs = 0;
};
// Of each account that has any.
std::vector<OwnLinks> own_links(Connection& db);

}  // namespace despatch::store
