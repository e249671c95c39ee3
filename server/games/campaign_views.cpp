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

void CampaignViews::whole(const Campaign& campaign, const protocol::KeyedDice& dice, SeatId seat,
                          const protocol::SectionSink& sink) const {
  build(campaign, dice, view::Changes::everything(), {std::string{seat.text()}},
        [&](auto /*seat*/, const auto& section) { sink(section); });
}

void CampaignViews::rebuild(const Campaign& campaign, const protocol::KeyedDice& dice,
                            const std::vector<std::string>& seats, const SeatsSink& sink) const {
  build(campaign, dice, changes_, seats, sink);
}

void CampaignViews::build(const Campaign& campaign, const protocol::KeyedDice& dice, const view::Changes& changes,
                          const std::vector<std::string>& seats, const SeatsSink& sink) const {
  view::View shared;
  view::build_public(campaign, changes.in_public(), shared);
  if (changes.in_public().has(view::Section::seed))
    shared.seed = {dice.hash(), campaign.outcome ? std::optional{dice.seed()} : std::nullopt};
  protocol::write_sections(shared, changes.in_public(), [&](const auto& section) { sink(std::nullopt, section); });
  view::CommonFacts common{campaign, [&]() -> const view::Offers& { return offers_->of(campaign); }};
  for (std::size_t at = 0; at < seats.size(); ++at) {
    const SeatId seat{seats[at]};
    const view::SectionSet wanted = changes.of(seat);
    if (wanted.empty()) continue;
    view::View own;
    view::build_own(common, seat, dice, wanted, own);
    protocol::write_sections(own, wanted, [&](const auto& section) { sink(at, section); });
  }
}

}  // namespace despatch::games
