#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/http/photos.hpp"
#include "server/store/connection.hpp"

namespace despatch::store {

struct Photo {
  lobby::Photo shown;  // `may_remove` is left false.
  std::string seat;    // These two are its author's.
  std::optional<std::string> account;
  int bytes = 0;
};

// Oldest first. Some may be of a battle that a rewind has undone, or of an article that was withdrawn.
std::vector<Photo> photos_of(Connection& db, const std::string& campaign);
std::optional<Photo> find_photo(Connection& db, const std::string& campaign, const std::string& id);
std::optional<std::string> jpeg_of(Connection& db, const std::string& campaign, const std::string& id);

// If the campaign has it already, only its caption changes.
void put_photo(Connection& db, const std::string& campaign, const Photo& photo, std::string_view jpeg);
void remove_photo(Connection& db, const std::string& campaign, const std::string& id);

struct PhotoUsage {
  std::int64_t in_campaign = 0;
  std::int64_t bytes_in_campaign = 0;
  std::int64_t bytes_of_account = 0;
};
PhotoUsage photo_usage(Connection& db, const std::string& campaign, const std::optional<std::string>& account);

}  // namespace despatch::store
