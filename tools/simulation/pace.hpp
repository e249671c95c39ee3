#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "core/bots/style.hpp"
#include "core/model/campaign.hpp"

// How long a month takes a club whose members look in now and then, on a simulated clock.
namespace despatch::simulation {

struct Habits {
  Tempo pace = Tempo::daily;
  int looks_a_day = 2;
  bool spy_first = false;  // Otherwise the spy is moved beside the month's programme.
};

struct Timing {
  int months = 0;
  int windows = 0;
  int ran_out = 0;  // Windows that closed at their deadline.
  Seconds longest;
  std::map<Window, Seconds> spent;
};

// Each month's battles are also fought online, by post, on a copy of the campaign.
struct OnlineTiming {
  int battles = 0;
  int rounds = 0;    // With the deployment.
  Seconds agreeing;  // From the opening of the window.
  Seconds fighting;
  Seconds longest;
};

struct Timings {
  Timing peaceful;
  Timing debated;  // Those of the peaceful months whose sitting had a motion.
  Timing war;      // A spy answered, Imperial troops marched and a quick battle was fought.
  Timing other;
  OnlineTiming online;
  OnlineTiming one_against_one;  // Those with people on both sides, when only one of each side gives orders.
};

// Plays one campaign and adds its months to the timings. The same seed and number give the same campaign.
void time_campaign(const std::shared_ptr<const World>& world, bots::Styles styles, Habits habits, std::uint64_t seed,
                   int number, Timings& timings);

std::string json_report(const Timings& timings);
std::string table_report(const Timings& timings);

}  // namespace despatch::simulation
