#include <algorithm>

#include "core/rules/espionage.hpp"
#include "core/rules/measures.hpp"
#include "core/rules/words.hpp"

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
  return std::visit(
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
            return fmt::format("Raise {} of {}{}{}.", words::counted(m.count, "unit"), world.troop(m.troop).name,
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
          [&](const measure::DropIssue& m) { return fmt::format("Stop forcing the issue in {}.", name(m.area)); }},
      measure);
}

}  // namespace despatch::rules
