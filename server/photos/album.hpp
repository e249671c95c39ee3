#pragma once

#include <string>

#include "protocol/stored/export/campaign_export.hpp"
#include "server/photos/errors.hpp"
#include "server/store/photos.hpp"

// What may go into a campaign's album, whether a member sends it or an export brings it.
namespace despatch::photos {

inline constexpr int most_in_a_campaign = 300;
inline constexpr int most_bytes_in_a_campaign = 50'000'000;
inline constexpr int most_bytes_of_an_account = 200'000'000;

struct Prepared {
  store::Photo photo;
  std::string jpeg;
};

// The slow part, which needs no lock. The same picture of the same thing always gets the same id. Throws BadPicture.
Prepared prepare(const transfer::Photo& given);

// Call it inside a transaction that has locked the author's account and the campaign. Throws NoRoom.
void check_room(store::Connection& db, const std::string& campaign, const store::Photo& photo);

}  // namespace despatch::photos
