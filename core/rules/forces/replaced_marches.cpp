#include "core/rules/forces/replaced_marches.hpp"

#include <algorithm>
#include <iterator>

#include "core/rules/forces/marches.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

// Who is ordered to two different places by these measures. Empty if nobody is.
std::string sent_two_ways(const Campaign& campaign, const Measure& one, const Measure& another) {
  const auto* const fleet = get_if<measure::MoveFleet>(&one);
  if (const auto* other = get_if<measure::MoveFleet>(&another); fleet != nullptr && other != nullptr)
    return fleet->to == other->to ? "" : "the fleet";
  const auto* const march = get_if<measure::March>(&one);
  const auto* const other = get_if<measure::March>(&another);
  if (march == nullptr || other == nullptr || (march->to == other->to && march->outside == other->outside)) return "";
  std::set<UnitId> both;
  std::ranges::set_intersection(march->units, other->units, std::inserter(both, both.end()));
  return words::units(campaign, both);
}

}  // namespace

std::vector<std::string> marches_replaced(const Campaign& campaign, const Measure& measure) {
  const World& world = campaign.world();
  if (const auto* move = get_if<measure::MoveFleet>(&measure)) {
    if (campaign.fleet.bound_for.value_or(move->to) == move->to) return {};
    return {"The fleet's voyage to " + world.place_name(*campaign.fleet.bound_for)};
  }
  const auto* const march = get_if<measure::March>(&measure);
  if (march == nullptr) return {};
  const Destination destination = destination_of(campaign, *march);
  std::map<BoxId, std::set<UnitId>> diverted;
  for (const Unit& unit : campaign.units) {
    if (unit.march && unit.march != destination && march->units.contains(unit.id))
      diverted[unit.march->to].insert(unit.id);
  }
  std::vector<std::string> marches;
  marches.reserve(diverted.size());
  for (const auto& [to, units] : diverted)
    marches.push_back(fmt::format("The march of {} to {}", words::units(campaign, units), world.place_name(to)));
  return marches;
}

std::vector<std::string> march_warnings(const Campaign& campaign, const std::vector<Measure>& measures,
                                        std::optional<MotionId> own) {
  std::vector<std::string> warnings;
  for (const Measure& measure : measures) {
    for (const std::string& march : marches_replaced(campaign, measure))
      warnings.push_back(
          fmt::format("{}, which the {} has carried, would be called off.", march, campaign.words().house));
    for (const Measure* earlier = measures.data(); earlier != &measure; ++earlier) {
      if (const std::string who = sent_two_ways(campaign, *earlier, measure); !who.empty())
        warnings.push_back(fmt::format("This motion gives {} two orders. Only the later one stands.", who));
    }
  }
  for (const Motion& motion : campaign.motions) {
    if (motion.id == own || (motion.status != MotionStatus::open && motion.status != MotionStatus::proposed)) continue;
    std::string who;
    for (const Measure& rival : motion.measures) {
      for (auto measure = measures.begin(); who.empty() && measure != measures.end(); ++measure)
        who = sent_two_ways(campaign, rival, *measure);
    }
    if (!who.empty())
      warnings.push_back(fmt::format("Motion {} sends {} elsewhere. Whichever is carried later replaces the other.",
                                     motion.id.value, who));
  }
  return warnings;
}

}  // namespace despatch::rules
