#include "core/rules/battles/engagements.hpp"

#include <algorithm>
#include <array>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::rules {
namespace {

int imperial_guns(const Campaign& campaign, const std::vector<const Unit*>& units) {
  std::vector<tactics::Gunners> troops;
  troops.reserve(units.size());
  for (const Unit* unit : units)
    troops.push_back({unit->figures, campaign.world().nationality_of(unit->troop).figures_per_gun});
  return tactics::guns_for(troops);
}

int outposts_on_the_field(const Campaign& campaign, BoxId box) {
  const RegionId region = campaign.world().box(box).region;
  if (!campaign.structures.outposts.contains(region)) return 0;
  const auto boxes = static_cast<int>(std::ranges::count(campaign.world().boxes(), region, &Box::region));
  return tactics::outposts_on_the_field(campaign.structures.outposts.at(region), boxes, has_walls(campaign, box));
}

}  // namespace

int native_guns(const Campaign& campaign, AreaId area, const std::vector<Force>& forces) {
  Figures figures;
  int captured = 0;
  for (const Force& force : forces) {
    figures += total(force.strength);
    captured += force.captured_guns;
  }
  return captured +
         tactics::guns_for(std::array{tactics::Gunners{figures, campaign.world().side_of(area).figures_per_gun}});
}

Engagement engagement(const Campaign& campaign, AreaId area, const std::vector<Force>& forces, Party attacker) {
  const BoxId box = forces.at(0).box;
  const std::vector<const Unit*> units = units_at(campaign, box);
  Engagement field{.area = area,
                   .box = box,
                   .attacker = attacker,
                   .imperial_guns = imperial_guns(campaign, units),
                   .native_guns = native_guns(campaign, area, forces),
                   .imperial_commanders = imperial_officers(campaign, area, box),
                   .native_commanders = native_commanders(campaign, area),
                   .outposts = outposts_on_the_field(campaign, box)};
  for (const Unit* unit : units) field.imperial.push_back({unit->id, unit->troop, unit->figures});
  for (const Unit* boat : gunboats_at(campaign, box)) {
    field.gunboats.push_back({boat->id, boat->troop, {}});
    field.gunboat_guns += campaign.world().vessel(boat->troop)->guns;
  }
  for (const Force& force : forces) {
    field.natives = plus(field.natives, force.strength);
    field.captured_guns += force.captured_guns;
    if (force.name || force.leader) field.banners.push_back(force.banner());
  }
  std::ranges::sort(field.banners);
  if (campaign.structures.forts.contains(box)) field.fort = campaign.structures.forts.at(box);
  if (attacker == Party::native && has_imperial_garrison(campaign, box)) {
    field.garrison = Party::imperial;
    for (const Unit* unit : units) {
      if (!is_inside(campaign, *unit)) field.units_outside.insert(unit->id);
    }
  }
  if (attacker == Party::imperial && std::ranges::any_of(forces, &Force::inside)) {
    field.garrison = Party::native;
    for (const Force& force : forces) {
      if (!force.inside) field.natives_outside = plus(field.natives_outside, force.strength);
    }
  }
  const bool attacker_holds_walls =
      attacker == Party::native ? std::ranges::any_of(forces, &Force::inside) : has_imperial_garrison(campaign, box);
  if (attacker_holds_walls) field.sallied = attacker;
  return field;
}

bool has_battle(const Campaign& campaign, BoxId box) {
  return std::ranges::any_of(campaign.battles, [&](const Battle& battle) { return battle.engagement.box == box; });
}

}  // namespace despatch::rules
