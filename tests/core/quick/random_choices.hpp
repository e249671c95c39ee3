#pragma once

#include <random>
#include <vector>

#include "core/model/warfare.hpp"

namespace despatch::test {

class RandomChoices {
 public:
  int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items.at(below(items.size()));
  }
  Figures figures() { return {1 + below(one_of<std::size_t>({1, 4, 30, 300, 100'000}))}; }
  Plan plan(Party party) { return {one_of(tactics_of(party)), static_cast<BreakOff>(below(3))}; }

 private:
  std::mt19937 engine_{1879};  // NOLINT(cert-msc32-c, cert-msc51-cpp): a failure must repeat.
};

}  // namespace despatch::test
