#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/bots/style.hpp"
#include "core/model/world.hpp"

// Bots play whole campaigns in memory.
namespace despatch::simulation {

// Outbreaks that reached war. The rest were still being fought when the campaign ended.
struct Wars {
  int begun = 0;
  int imperial_wins = 0;
  int native_wins = 0;
};

struct Totals {
  int campaigns = 0;
  int finished = 0;
  int months = 0;
  int outbreaks = 0;
  int battles = 0;
  int bribes = 0;
  int bankruptcies = 0;
  int empires_lost = 0;
  std::map<AreaId, Wars> wars;
  std::map<PostId, int> winners;  // By the post held at the end. A tie counts for each.

  [[nodiscard]] Wars all_wars() const;
};

// Plays one campaign and adds it to the totals. The same seed and number give the same campaign.
// `each_month` may abandon it by throwing.
void play_campaign(const std::shared_ptr<const World>& world, bots::Styles styles, std::uint64_t seed, int number,
                   Totals& totals, const std::function<void()>& each_month = {});

}  // namespace despatch::simulation
