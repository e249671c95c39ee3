#include "server/games/campaign_views.hpp"

#include <mutex>

#include "core/view/offers.hpp"
#include "core/view/viewing.hpp"
#include "protocol/frames/messages.hpp"

namespace despatch::games {

struct CampaignViews::Offers {
  const view::Offers& of(const Campaign& campaign) {
    const std::scoped_lock lock{mutex};
    if (found) return *found;
    view::Offers encoded;
    for (view::Offer& offer : view::offers(campaign)) {
      std::string json = protocol::write_piece(offer);
      encoded.emplace_back(std::move(offer), std::move(json));
    }
    return found.emplace(std::move(encoded));
  }

  std::mutex mutex;
  std::optional<view::Offers> found;
};

CampaignViews::CampaignViews() : CampaignViews(view::Changes::everything(), std::make_shared<Offers>()) {}

CampaignViews CampaignViews::after(view::Changes changes) const {
  auto offers = changes.in_offers() ? std::make_shared<Offers>() : offers_;
  return {std::move(changes), std::move(offers)};
}

Sections CampaignViews::whole(const Campaign& campaign, const protocol::KeyedDice& dice, SeatId seat) const {
  Rebuilt built = build(campaign, dice, view::Changes::everything(), {std::string{seat.text()}});
  built.common.merge(built.own.begin()->second);
  return std::move(built.common);
}

Rebuilt CampaignViews::rebuild(const Campaign& campaign, const protocol::KeyedDice& dice,
                               const std::vector<std::string>& seats) const {
  return build(campaign, dice, changes_, seats);
}

Rebuilt CampaignViews::build(const Campaign& campaign, const protocol::KeyedDice& dice, const view::Changes& changes,
                             const std::vector<std::string>& seats) const {
  Rebuilt built;
  view::View shared;
  view::build_public(campaign, changes.in_public(), shared);
  if (changes.in_public().has(view::Section::seed))
    shared.seed = {dice.hash(), campaign.outcome ? std::optional{dice.seed()} : std::nullopt};
  built.common = protocol::write_sections(shared, changes.in_public());
  view::CommonFacts common{campaign, [&]() -> const view::Offers& { return offers_->of(campaign); }};
  for (const std::string& seat : seats) {
    const view::SectionSet wanted = changes.of(SeatId{seat});
    if (wanted.empty()) continue;
    view::View own;
    view::build_own(common, SeatId{seat}, dice, wanted, own);
    built.own.emplace(seat, protocol::write_sections(own, wanted));
  }
  return built;
}

}  // namespace despatch::games
