#include "core/view/sites.hpp"

#include "core/rules/forces/building.hpp"
#include "core/rules/forces/routes.hpp"

namespace despatch::view {
namespace {

Choices ports_in_reach(const Campaign& campaign) {
  Choices ports;
  if (campaign.fleet.duty) return ports;
  const rules::Routes routes{campaign, campaign.fleet.position, rules::fleet_means()};
  for (const Box& box : campaign.world().boxes()) {
    if (box.port && routes.days_to(box.id)) ports.boxes.push_back(box.id);
  }
  return ports;
}

}  // namespace

Sites sites_of(const Campaign& campaign) {
  Sites sites{.outposts = {.most = rules::most_outposts_built}, .ports = ports_in_reach(campaign)};
  for (const Box& box : campaign.world().boxes()) {
    const auto& area = campaign.world().region_of(box.id).area;
    if (area && campaign.province(*area).independent) continue;
    if (!rules::check(campaign, measure::BuildFort{box.id, FortSize::large})) sites.forts.boxes.push_back(box.id);
    if (!rules::is_on_a_railway(campaign, box.id)) continue;
    for (const BoxId next : box.neighbours) {
      if (!has(box.rails, next) && !rules::check(campaign, measure::BuildRailway{box.id, next}))
        sites.railways.railways.push_back({box.id, next});
    }
  }
  for (const Region& region : campaign.scenario().map.regions) {
    if (!rules::check(campaign, measure::BuildOutposts{region.id, 1})) sites.outposts.regions.push_back(region.id);
  }
  return sites;
}

}  // namespace despatch::view
