#include "protocol/campaigns.hpp"

#include "core/rules/founding.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/embedded.hpp"
#include "protocol/game/campaign_game.hpp"
#include "protocol/game/formats.hpp"

namespace despatch::protocol {
namespace {

std::string_view built_in_scenario() { return embedded::scenarios().at("sun_never_sets.json"); }

Campaign blank_campaign(const Charter& charter) {
  Campaign blank;
  blank.shared_world = std::make_shared<const World>(read_scenario(charter.scenario), read_settings(charter.settings));
  return blank;
}

std::shared_ptr<const CampaignGame> hosted(Campaign campaign, const Charter& charter) {
  return std::make_shared<const CampaignGame>(std::move(campaign), std::make_shared<const KeyedDice>(charter.seed));
}

Founding found(const Settings& settings, std::vector<Event> (*first_events)(const Campaign&, const Dice&)) {
  Charter charter{std::string{built_in_scenario()}, write_settings(settings), KeyedDice::fresh_seed()};
  const auto blank = hosted(blank_campaign(charter), charter);
  return {std::move(charter), blank->step(first_events(blank->campaign(), blank->dice()))};
}

}  // namespace

std::variant<Founding, Refused> found_campaign(const Settings& settings) {
  if (const auto objection = rules::check_settings(settings)) return refused(*objection);
  return found(settings, rules::found);
}

Founding found_practice() {
  return found({.months = read_scenario(built_in_scenario()).practice.months}, rules::found_practice);
}

std::shared_ptr<const Game> open_campaign(const Charter& charter) { return hosted(blank_campaign(charter), charter); }

std::shared_ptr<const Game> resume_campaign(const Charter& charter, std::string_view snapshot) {
  Campaign campaign = blank_campaign(charter);
  try {
    read_snapshot(snapshot, campaign);
  } catch (const codec::DecodeError&) {
    return nullptr;
  }
  return hosted(std::move(campaign), charter);
}

}  // namespace despatch::protocol
