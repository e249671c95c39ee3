#include "core/view/common_facts.hpp"

#include "core/rules/club/talk.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/offers.hpp"

namespace despatch::view {
namespace {

template <class Key, class Value, class Make>
const Value& kept_or_made(std::map<Key, Value>& kept, Key key, Make make) {
  const auto found = kept.find(key);
  return found != kept.end() ? found->second : kept.emplace(key, make()).first->second;
}

}  // namespace

const Offers& CommonFacts::offers() {
  if (offer_source_) return offer_source_();
  if (offers_) return *offers_;
  offers_.emplace();
  for (Offer& offer : view::offers(*campaign_, sites_of(*campaign_))) offers_->emplace_back(std::move(offer));
  return *offers_;
}

const std::vector<PointsOnOffer>& CommonFacts::points_on_offer() {
  return points_ ? *points_ : points_.emplace(view::points_on_offer(*campaign_));
}

const std::vector<SeatId>& CommonFacts::imperial_commanders(AreaId area) {
  return kept_or_made(commanders_, area, [&] { return rules::imperial_commanders(*campaign_, area); });
}

bool CommonFacts::is_in_order(const Motion& motion) {
  return kept_or_made(in_order_, motion.id, [&] { return !rules::check_motion(commitments_, motion.measures); });
}

const Companion& CommonFacts::companion(const Battle& battle) {
  return kept_or_made(companions_, battle.id, [&] {
    return companion_of(campaign_->scenario(), battle.table.value(), battle.id,
                        campaign_->world().place_name(battle.engagement.box));
  });
}

const std::vector<Conversation>& CommonFacts::councils() {
  if (councils_) return *councils_;
  std::vector<Conversation>& all = councils_.emplace();
  const auto add = [&](Channel channel, std::string_view id, std::string title) {
    all.push_back({channel, Addressee{id}, std::move(title), rules::council(*campaign_, channel, Addressee{id})});
  };
  for (const Side& side : campaign_->scenario().sides) add(Channel::side, side.id.text(), "The " + side.name);
  for (const Theatre& theatre : campaign_->scenario().map.theatres)
    add(Channel::theatre, theatre.id.text(), "Officers in " + theatre.name);
  return all;
}

}  // namespace despatch::view
