#include "server/games/campaign_views.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "core/view/actions.hpp"
#include "core/view/offers.hpp"
#include "core/view/viewing.hpp"
#include "protocol/frames/messages.hpp"

namespace despatch::games {

class CampaignViews::Lasting {
 public:
  const view::Sites& sites(const Campaign& campaign) {
    const std::scoped_lock lock{mutex_};
    return sites_ ? *sites_ : sites_.emplace(view::sites_of(campaign));
  }

  protocol::ActionsPart actions(view::ActionGroup group, view::CommonFacts& common, SeatId seat, const Dice& dice) {
    if (!view::is_lasting(group)) return view::actions_in(group, common, seat, dice);
    const std::scoped_lock lock{mutex_};
    std::string& json = actions_[{seat, group}];
    if (json.empty()) json = protocol::write_piece(view::actions_in(group, common, seat, dice));
    return std::string_view{json};
  }

 private:
  std::mutex mutex_;
  std::optional<view::Sites> sites_;
  std::map<std::pair<SeatId, view::ActionGroup>, std::string> actions_;
};

class CampaignViews::Offers {
 public:
  const view::Offers& of(const Campaign& campaign, Lasting& lasting) {
    const std::scoped_lock lock{mutex_};
    if (found_) return *found_;
    view::Offers encoded;
    for (view::Offer& offer : view::offers(campaign, lasting.sites(campaign))) {
      std::string json = protocol::write_piece(offer);
      encoded.emplace_back(std::move(offer), std::move(json));
    }
    return found_.emplace(std::move(encoded));
  }

 private:
  std::mutex mutex_;
  std::optional<view::Offers> found_;
};

CampaignViews::CampaignViews()
    : CampaignViews(view::Changes::everything(), std::make_shared<Offers>(), std::make_shared<Lasting>()) {}

CampaignViews CampaignViews::after(view::Changes changes) const {
  auto offers = changes.in_offers() ? std::make_shared<Offers>() : offers_;
  auto lasting = changes.in_what_lasts() ? std::make_shared<Lasting>() : lasting_;
  return {std::move(changes), std::move(offers), std::move(lasting)};
}

// It keeps nothing for the seat, because most who look in make no move.
void CampaignViews::whole(const Campaign& campaign, const protocol::KeyedDice& dice, SeatId seat,
                          const protocol::SectionSink& sink) const {
  const CampaignViews afresh{view::Changes::everything(), offers_, std::make_shared<Lasting>()};
  afresh.rebuild(campaign, dice, {std::string{seat.text()}},
                 [&](auto /*seat*/, const auto& section) { sink(section); });
}

void CampaignViews::rebuild(const Campaign& campaign, const protocol::KeyedDice& dice,
                            const std::vector<std::string>& seats, const SeatsSink& sink) const {
  view::View shared;
  view::build_public(campaign, changes_.in_public(), shared);
  if (changes_.in_public().has(view::Section::seed))
    shared.seed = {dice.hash(), campaign.outcome ? std::optional{dice.seed()} : std::nullopt};
  protocol::write_sections(shared, changes_.in_public(), [&](const auto& section) { sink(std::nullopt, section); });
  view::CommonFacts common{campaign, [&]() -> const view::Offers& { return offers_->of(campaign, *lasting_); }};
  for (std::size_t at = 0; at < seats.size(); ++at) {
    const SeatId seat{seats[at]};
    const view::SectionSet wanted = changes_.of(seat);
    const protocol::SectionSink his = [&](const auto& section) { sink(at, section); };
    if (const view::SectionSet facts = wanted - view::SectionSet{view::Section::actions}; !facts.empty()) {
      view::View own;
      view::build_own(common, seat, dice, facts, own);
      protocol::write_sections(own, facts, his);
    }
    if (!wanted.has(view::Section::actions)) continue;
    std::array<protocol::ActionsPart, view::action_groups.size()> parts;
    std::ranges::transform(view::action_groups, parts.begin(),
                           [&](view::ActionGroup group) { return lasting_->actions(group, common, seat, dice); });
    protocol::write_actions(parts, his);
  }
}

}  // namespace despatch::games
