#include "core/rules/battles/contact.hpp"

#include <algorithm>
#include <map>

#include "core/rules/battles/engagements.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/ground.hpp"

namespace despatch::rules {
namespace {

std::vector<Force> forces_at(const Campaign& campaign, AreaId area, BoxId box) {
  std::vector<Force> forces = campaign.outbreak(area).army.forces;
  std::erase_if(forces, [&](const Force& force) { return force.box != box; });
  return forces;
}

void begin_battle(Turn& turn, AreaId area, const std::vector<Force>& forces, Party attacker, int allied_guns = 0) {
  Engagement field = engagement(*turn, area, forces, attacker);
  field.imperial_guns += allied_guns;
  std::vector<ForceId> ids;
  ids.reserve(forces.size());
  for (const Force& force : forces) ids.push_back(force.id);
  turn.emit(event::BattleBegan{turn->club.last_battle.next(), field, ids});
  Sighting met{field.box, turn->month, true, field.natives};
  if (!field.banners.empty()) met.banners = field.banners;
  turn.emit(event::Sighted{area, std::move(met)});
  if (attacker == Party::native) turn.emit(event::Remembered{area, Cause::troops_attacked});
}

void attack(Turn& turn, BoxId box, const std::vector<AreaId>& sides) {
  const AreaId first = turn.draw(fmt::format("attack/{}", box), sides);
  begin_battle(turn, first, forces_at(*turn, first, box), Party::native);
  for (const AreaId late : sides) {
    if (late == first) continue;
    turn.emit(event::Lapsed{fmt::format("The attack at {}.", turn->world().place_name(box)),
                            "Another side struck first.", native_commanders(*turn, late)});
  }
}

void search(Turn& turn, BoxId box) {
  const int die = turn.roll(fmt::format("search/{}", box));
  const bool thorough = die >= turn->rule_tables().search_finds_on;
  turn.emit(event::Searched{box, die});
  std::vector<AreaId> found;
  for (const AreaId area : turn->areas_in_arms()) {
    if (!has(turn->world().range_of(area), box)) continue;
    if (!thorough && native_garrison(*turn, box) != area) continue;
    const bool present = !forces_at(*turn, area, box).empty();
    turn.emit(event::Sighted{area, {box, turn->month, present}});
    if (present) found.push_back(area);
  }
  if (found.empty()) return;
  const AreaId quarry = turn.draw(fmt::format("quarry/{}", box), found);
  std::vector<Force> forces = forces_at(*turn, quarry, box);
  std::erase_if(forces, [&](const Force& force) { return !thorough && !force.inside; });
  begin_battle(turn, quarry, forces, Party::imperial);
}

}  // namespace

std::set<AreaId> sides_that_might_attack(const Campaign& campaign) {
  std::set<AreaId> sides;
  for (const AreaId area : campaign.areas_in_arms()) {
    const auto is_garrisoned = [&](BoxId box) { return !units_at(campaign, box).empty(); };
    if (campaign.province(area).attacks == Attacks::none) continue;
    // With counters on the map, everyone can see that a side out of contact has nothing to decide.
    if (campaign.settings().fog == Fog::counters && boxes_in_contact(campaign, area).empty()) continue;
    if (std::ranges::any_of(campaign.world().range_of(area), is_garrisoned)) sides.insert(area);
  }
  return sides;
}

std::set<BoxId> boxes_in_contact(const Campaign& campaign, AreaId area) {
  std::set<BoxId> boxes;
  for (const Force& force : campaign.outbreak(area).army.forces) {
    if (!units_at(campaign, force.box).empty()) boxes.insert(force.box);
  }
  return boxes;
}

Objection check(const Campaign& campaign, SeatId seat, const command::Attack& attack) {
  if (auto objection = check_window(campaign, attack.window, {Window::contact})) return objection;
  if (auto objection = check_leads(campaign, seat, attack.area)) return objection;
  const Attacks allowed = campaign.province(attack.area).attacks;
  if (allowed == Attacks::none) return refuse(Reason::cannot_attack, "This month's uprising allows no attack (§6.1).");
  if (allowed == Attacks::one && attack.boxes.size() > 1) {
    return refuse(Reason::cannot_attack, "This month's uprising allows only one attack (§6.1).");
  }
  const std::set<BoxId> in_contact = boxes_in_contact(campaign, attack.area);
  for (const BoxId box : attack.boxes) {
    if (auto unknown = check_box(campaign, box)) return unknown;
    if (in_contact.contains(box)) continue;
    return refuse(Reason::cannot_attack, "You have no force beside Imperial troops at {} (§8.6).",
                  campaign.world().place_name(box));
  }
  return {};
}

void perform(Turn& turn, SeatId seat, const command::Attack& attack) {
  if (turn->outbreak(attack.area).attacks != attack.boxes)
    turn.emit(event::AttacksOrdered{attack.area, seat, attack.boxes});
}

void make_attacks(Turn& turn) {
  std::map<BoxId, std::vector<AreaId>> attacks;
  for (const AreaId area : turn->areas_in_arms()) {
    for (const BoxId box : turn->outbreak(area).attacks) attacks[box].push_back(area);
  }
  for (const auto& [box, sides] : attacks) attack(turn, box, sides);
}

void storm_walls(Turn& turn, BoxId box, int allied_guns) {
  const AreaId area = native_garrison(*turn, box).value();
  std::vector<Force> forces = forces_at(*turn, area, box);
  std::erase_if(forces, [](const Force& force) { return !force.inside; });
  begin_battle(turn, area, forces, Party::imperial, allied_guns);
}

void make_searches(Turn& turn) {
  std::set<BoxId> searches;
  for (const AreaId area : turn->areas_in_arms())
    searches.insert(turn->outbreak(area).searches.begin(), turn->outbreak(area).searches.end());
  for (const BoxId box : searches) {
    if (!has_battle(*turn, box) && !units_at(*turn, box).empty()) search(turn, box);
  }
}

}  // namespace despatch::rules
