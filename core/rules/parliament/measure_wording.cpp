#include <algorithm>

#include "core/rules/natives/espionage.hpp"
#include "core/rules/parliament/measures.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

// " (35 days, arriving in March 1875)", for the slowest column.
std::string journey_time(const Campaign& campaign, const Measure& measure) {
  Days longest;
  int months = 1;
  for (const Itinerary& way : itineraries(campaign, measure)) {
    longest = std::max(longest, length(way.route));
    months = std::max(months, way.times.months);
  }
  if (longest == Days{}) return "";
  if (months == 1) return fmt::format(": {}", words::days(longest));
  return fmt::format(": {}, arriving in {}", words::days(longest), (campaign.month + (months - 1)).name());
}

}  // namespace

std::string wording(const Campaign& campaign, const Measure& measure) {
  const World& world = campaign.world();
  const auto name = [&](AreaId area) { return world.area(area).name; };
  const std::string time = journey_time(campaign, measure);
  return visit(
      Overloaded{
          [&](const measure::Resolution& m) { return "Resolve: “" + m.text + "”"; },
          [&](const measure::March& m) {
            return fmt::format("March {} to {}{}{}{}.", words::units(campaign, m.units), world.place_name(m.to),
                               m.overland ? " by land" : "", m.outside ? ", halting outside the walls" : "", time);
          },
          [&](const measure::MoveFleet& m) {
            return fmt::format("Send the fleet to {}{}.", world.place_name(m.to), time);
          },
          [&](const measure::Raise& m) {
            return fmt::format("{} {} of {}{}{}.", world.vessel(m.troop) == nullptr ? "Raise" : "Build",
                               words::counted(m.count, "unit"), world.unit_name(m.troop),
                               m.to ? " for " + world.place_name(*m.to) : "", time);
          },
          [&](const measure::Disband& m) { return fmt::format("Disband {}.", words::units(campaign, m.units)); },
          [&](const measure::Bribe& m) { return fmt::format("Pay a bribe in {}.", name(m.area)); },
          [&](const measure::Spy& m) {
            std::string text = fmt::format("Spy on the {}.", world.side_of(m.area).name);
            for (const Question& question : m.questions) text += " " + wording(world, question);
            return text;
          },
          [&](const measure::GrantSpies& m) {
            return fmt::format("Let {} put {} about the {} this month.", campaign.name(m.officer),
                               words::counted(m.count, "question"), world.side_of(m.area).name);
          },
          [&](const measure::ForceIssue& m) { return fmt::format("Force the issue in {}.", name(m.area)); },
          [&](const measure::BuildFort& m) {
            return fmt::format("Build a {} fort at {}.", m.size == FortSize::large ? "large" : "small",
                               world.place_name(m.box));
          },
          [&](const measure::BuildOutposts& m) {
            return fmt::format("Build {} in {}.", words::counted(m.count, "outpost"),
                               by_id(world.scenario().map.regions, m.region).name);
          },
          [&](const measure::BuildRailway& m) {
            return fmt::format("Extend the railway from {} to {}.", world.place_name(m.from), world.place_name(m.to));
          },
          [&](const measure::Borrow& m) { return fmt::format("Borrow {}.", words::money(world.words(), m.sum)); },
          [&](const measure::Repay& m) {
            return fmt::format("Repay {} of the loan.", words::money(world.words(), m.sum));
          },
          [&](const measure::Ransom& m) { return fmt::format("Ransom the envoy to {}.", name(m.area)); },
          [&](const measure::Detach& m) {
            return fmt::format("Answer the card by sending {} to {}{}.", words::units(campaign, m.units),
                               world.place_name(campaign.call.value().duty.box), time);
          },
          [&](const measure::Annex& m) { return fmt::format("Annex {}.", name(m.area)); },
          [&](const measure::NoConfidence& m) {
            return fmt::format("This {} has no confidence in the {}, and calls on {}.", campaign.words().house,
                               campaign.words().premier, campaign.name(m.successor));
          },
          [&](const measure::Resign& m) {
            return fmt::format("The {} resigns in favour of {}.", campaign.words().premier, campaign.name(m.successor));
          },
          [](const measure::EndCampaign&) {
            return std::string{"End the campaign after this month's accounts, and count the points."};
          },
          [&](const measure::DropIssue& m) { return fmt::format("Stop forcing the issue in {}.", name(m.area)); }},
      measure);
}

}  // namespace despatch::rules
