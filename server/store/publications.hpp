#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "server/store/connection.hpp"

// The Gazette's public sites. Times are as RFC 3339 writes them.
namespace despatch::store {

struct Publication {
  std::string campaign;
  std::string name;
  std::string published_at;
  std::int64_t latest_commit = 0;
};

std::optional<Publication> find_publication(Connection& db, const std::string& token);
std::optional<std::string> publication_token(Connection& db, const std::string& campaign);
void add_publication(Connection& db, const std::string& campaign, const std::string& token, std::int64_t unix_time);
// False if there was none.
bool remove_publication(Connection& db, const std::string& campaign);

// When each of the latest months closed or, if that was later, when an article of it last changed.
std::map<std::string, std::string> issue_times(Connection& db, const std::string& campaign);

}  // namespace despatch::store
