#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/rules/parliament/commitments.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// Gives `offers` of a campaign, perhaps from an earlier state in which they were the same.
using OfferSource = std::function<const Offers&()>;

// What many seats' own sections rest on. Each fact is worked out for the first seat that needs it.
class CommonFacts {
 public:
  explicit CommonFacts(const Campaign& campaign, OfferSource offers = {})
      : campaign_(&campaign), offer_source_(std::move(offers)), commitments_(campaign) {}

  [[nodiscard]] const Campaign& campaign() const { return *campaign_; }

  const Offers& offers();
  const std::vector<PointsOnOffer>& points_on_offer();
  const std::vector<SeatId>& imperial_commanders(AreaId area);
  // Whether a motion that waits to be called could be put now, whoever called it.
  bool is_in_order(const Motion& motion);
  const Companion& companion(const Battle& battle);
  // A conversation for each side and theatre, with its title and its hearers.
  const std::vector<Conversation>& councils();

 private:
  const Campaign* campaign_;
  OfferSource offer_source_;
  rules::Commitments commitments_;
  std::optional<Offers> offers_;
  std::optional<std::vector<PointsOnOffer>> points_;
  std::map<AreaId, std::vector<SeatId>> commanders_;
  std::map<MotionId, bool> in_order_;
  std::map<BattleId, Companion> companions_;
  std::optional<std::vector<Conversation>> councils_;
};

}  // namespace despatch::view
