#pragma once

#include <map>
#include <utility>
#include <vector>

#include "core/model/campaign.hpp"

namespace despatch::rules {

// What the House has voted and the Treasury has yet to pay (§13). It remembers each march's passage, so it serves for
// many motions, and while measures take effect, but not once anything has moved.
class Commitments {
 public:
  explicit Commitments(const Campaign& campaign) : campaign_(&campaign) {}

  [[nodiscard]] const Campaign& campaign() const { return *campaign_; }
  // Without the passages of units to which these measures give new marches.
  Pounds besides(const std::vector<Measure>& measures);

 private:
  Pounds passage_of(const Unit& unit);

  const Campaign* campaign_;
  std::map<std::pair<UnitId, Destination>, Pounds> passages_;
};

}  // namespace despatch::rules
