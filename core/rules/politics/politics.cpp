#include "core/rules/politics/politics.hpp"

#include <algorithm>

#include "core/rules/forces/ground.hpp"
#include "core/rules/opening/opening.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

bool exceeds(Presence presence, Presence maximum) {
  return presence.regular > maximum.regular || presence.auxiliary > maximum.auxiliary;
}

bool is_fleet_in(const Campaign& campaign, AreaId area) {
  const Position& fleet = campaign.fleet.position;
  return !fleet.voyage && campaign.world().lies_in(fleet.box, area);
}

std::vector<effect::RollsAtLeast> floors_under(const Campaign& campaign, AreaId area) {
  const auto goes_to_war = [&](const Province& other) {
    if (other.level != war_level) return false;
    return other.last_roll ? (*other.last_roll)->month == campaign.month
                           : other.outbreak && other.outbreak->began == campaign.month;
  };
  auto floors = effects_this_month<effect::RollsAtLeast>(campaign);
  std::erase_if(floors, [&](const effect::RollsAtLeast& floor) {
    return floor.area != area || (floor.if_war_in && !goes_to_war(campaign.province(*floor.if_war_in)));
  });
  return floors;
}

void set_level(Turn& turn, AreaId area, const PoliticalRow& row, std::optional<PoliticalRoll> roll) {
  turn.emit(event::LevelSet{area, row.level, row.attacks, std::move(roll)});
  if (row.envoy_attacked) attack_envoy(turn, area);
  const bool rises = row.level >= uprising_level;
  if (rises && !turn->in_arms(area)) begin_outbreak(turn, area);
  if (!rises && turn->in_arms(area)) end_outbreak(turn, area, std::nullopt);
}

}  // namespace

bool is_outside_norms(const Campaign& campaign, AreaId area) {
  const Norms& norms = campaign.world().area(area).norms;
  const Presence presence = presence_of(campaign, units_in(campaign, area));
  if (exceeds(presence, norms.maximum)) return true;
  if (campaign.province(area).independent) return false;
  const bool regulars = presence.regular >= norms.minimum.regular;
  const bool auxiliaries = presence.auxiliary >= norms.minimum.auxiliary;
  return norms.either_minimum ? !regulars && !auxiliaries : !regulars || !auxiliaries;
}

bool is_issue_forced(const Campaign& campaign, AreaId area) {
  return campaign.province(area).forcing &&
         exceeds(presence_of(campaign, units_on_border(campaign, area)), campaign.world().area(area).norms.maximum);
}

std::vector<Modifier> modifiers(const Campaign& campaign, AreaId area, const std::set<Cause>& remembered,
                                const std::vector<CardId>& cards) {
  const Province& province = campaign.province(area);
  const PoliticalModifiers& table = campaign.rule_tables().modifiers;
  std::vector<Modifier> found;
  const auto note = [&](bool applies, Cause cause, const char* reason, int add) {
    if (applies && add != 0) found.push_back({cause, reason, add});
  };
  const auto recall = [&](Cause cause, const char* reason, int add) {
    note(remembered.contains(cause), cause, reason, add);
  };

  note(true, Cause::previous_level, "previous level", province.level);
  for (const CardId card : cards) {
    const std::map<AreaId, int>& adds = campaign.world().card(card).modifiers;
    if (adds.contains(area)) note(true, Cause::card, "event card", adds.at(area));
    for (const auto& annexation : effects_of<effect::Annexation>(campaign.world(), card))
      note(annexation.area == area && province.annexed == campaign.month, Cause::annexed, "annexation", annexation.add);
  }
  note(is_outside_norms(campaign, area), Cause::outside_norms, "garrison outside the norms", table.outside_norms);
  note(province.envoy_due || province.envoy_unmourned || province.ransom, Cause::envoy_absent, "envoy lost",
       table.envoy_absent);
  recall(Cause::troops_attacked, "Imperial troops attacked", table.troops_attacked);
  recall(Cause::troops_defeated, "Imperial troops defeated", table.troops_defeated);
  note(is_issue_forced(campaign, area), Cause::issue_forced, "forcing the issue", table.issue_forced);
  note(is_fleet_in(campaign, area), Cause::fleet_in_port, "fleet in port", table.fleet_in_port);
  recall(Cause::rebels_defeated, "rebels defeated", table.rebels_defeated);
  recall(Cause::bribed, "bribed", table.bribed);
  return found;
}

int kept_on_the_table(const Tables& tables, int total) {
  return std::clamp(total, 1, static_cast<int>(tables.politics.size()));
}

void roll_politics(Turn& turn, AreaId area) {
  if (turn->province(area).level == war_level || is_level_given(*turn, area)) return;
  const std::vector<PoliticalRow>& table = turn->rule_tables().politics;
  PoliticalRoll roll{.month = turn->month, .die = turn.roll(fmt::format("politics/{}", area))};
  roll.modifiers = modifiers(*turn, area, turn->province(area).last_month, cards_this_month(*turn));
  int total = roll.die;
  for (const Modifier& modifier : roll.modifiers) total += modifier.add;
  Attacks least_attacks = Attacks::none;
  for (const effect::RollsAtLeast& floor : floors_under(*turn, area)) {
    roll.at_least = std::max(roll.at_least.value_or(0), floor.total);
    least_attacks = std::max(least_attacks, floor.attacks.value_or(Attacks::none));
  }
  roll.total = kept_on_the_table(turn->rule_tables(), std::max(total, roll.at_least.value_or(total)));
  PoliticalRow row = row_for(table, roll.total);
  if (row.level >= uprising_level) row.attacks = std::max(row.attacks, least_attacks);
  set_level(turn, area, row, roll);
}

void roll_politics(Turn& turn) {
  const auto floors = effects_this_month<effect::RollsAtLeast>(*turn);
  std::vector<AreaId> areas;
  for (const Area& area : turn->scenario().areas) areas.push_back(area.id);
  // An area whose rising hangs on another's is rolled last.
  std::ranges::stable_partition(areas, [&](AreaId area) {
    return std::ranges::none_of(floors, [&](const auto& floor) { return floor.area == area && floor.if_war_in; });
  });
  for (const AreaId area : areas) roll_politics(turn, area);
}

void declare_war(Turn& turn, AreaId area) {
  if (turn->province(area).level != war_level) set_level(turn, area, turn->rule_tables().politics.back(), std::nullopt);
}

}  // namespace despatch::rules
