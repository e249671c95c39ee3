#include "script.hpp"

#include <sstream>
#include <stdexcept>

namespace despatch::bench {
namespace {

Step read_step(std::istream& words) {
  Step step;
  unsigned long mask = 0;
  words >> step.sender >> mask >> step.counted >> step.timed >> std::ws;
  if (!std::getline(words, step.text)) throw std::runtime_error{"A step is incomplete."};
  step.updated = mask;
  return step;
}

std::vector<Place> read_places(std::istream& words) {
  std::vector<Place> places;
  Place place;
  words >> place.campaign;
  while (words >> place.seat >> place.token) places.push_back(place);
  return places;
}

}  // namespace

std::vector<Campaign> read_campaigns(std::istream& input) {
  std::vector<Campaign> campaigns;
  auto script = std::make_shared<Script>();
  for (std::string line; std::getline(input, line);) {
    std::istringstream words{line};
    std::string kind;
    words >> kind;
    if (kind == "script") {
      script = std::make_shared<Script>();
      words >> script->repeats;
    } else if (kind == "step") {
      script->steps.push_back(read_step(words));
    } else if (kind == "campaign") {
      campaigns.push_back({script, read_places(words)});
    } else {
      throw std::runtime_error{"This line is not understood: " + line};
    }
  }
  return campaigns;
}

}  // namespace despatch::bench
