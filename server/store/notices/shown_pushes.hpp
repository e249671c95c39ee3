#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/store/notices/outbox.hpp"

// The pushes that ask for something and may still be on a screen, so that each can be replaced when it is not wanted.
namespace despatch::store {

// It takes the place of any earlier push with that link, and of that one's withdrawal.
void note_shown(Connection& db, const std::string& channel, const Notice& notice);
// Forgets all of a channel's but those, each as CAMPAIGN/SEAT/MATTER, and the withdrawals that wait to go to it.
void keep_shown(Connection& db, const std::string& channel, const std::vector<std::string>& matters);

struct ShownTo {
  std::string campaign;
  std::string seat;
};
// The seats whose campaigns have moved on since their pushes were last found true, by campaign.
std::vector<ShownTo> shown_and_unchecked(Connection& db);
// Those whose matters are open at that sequence stay. For each of the rest a withdrawal is queued.
void withdraw_closed(Connection& db, const ShownTo& place, const std::vector<std::string>& open, std::int64_t sequence,
                     std::int64_t due);

}  // namespace despatch::store
