#pragma once

#include <bitset>
#include <istream>
#include <memory>
#include <string>
#include <vector>

#include "dialect.hpp"

namespace despatch::bench {

using Seats = std::bitset<32>;

struct Step {
  std::size_t sender = 0;
  Seats updated;
  bool counted = true;  // If not, its time counts and it does not.
  bool timed = true;    // If not, it waits until no campaign has a timed step to play, and the clock is stopped.
  std::string text;
};

struct Script {
  bool repeats = false;
  std::vector<Step> steps;
};

struct Campaign {
  std::shared_ptr<const Script> script;
  std::vector<Place> places;
};

// Each line is one of these. Seats are numbered from 0, and a campaign plays the last script before it.
//   script REPEATS
//   step SENDER BIT_MASK_OF_SEATS_UPDATED COUNTED TIMED TEXT
//   campaign ID SEAT TOKEN SEAT TOKEN ...
std::vector<Campaign> read_campaigns(std::istream& input);

}  // namespace despatch::bench
