#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/view/changes.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "server/games/game.hpp"

namespace despatch::games {

// Encodes the views of one state of a campaign, knowing what its last step changed. Any thread may use it.
class CampaignViews {
 public:
  // For a state that no step made.
  CampaignViews();
  [[nodiscard]] CampaignViews after(view::Changes changes) const;

  void whole(const Campaign& campaign, const protocol::KeyedDice& dice, SeatId seat,
             const protocol::SectionSink& sink) const;
  void rebuild(const Campaign& campaign, const protocol::KeyedDice& dice, const std::vector<std::string>& seats,
               const SeatsSink& sink) const;

 private:
  class Offers;
  class Lasting;

  CampaignViews(view::Changes changes, std::shared_ptr<Offers> offers, std::shared_ptr<Lasting> lasting)
      : changes_(std::move(changes)), offers_(std::move(offers)), lasting_(std::move(lasting)) {}

  view::Changes changes_;
  // Each is shared by successive states until a step changes it.
  std::shared_ptr<Offers> offers_;
  std::shared_ptr<Lasting> lasting_;
};

}  // namespace despatch::games
