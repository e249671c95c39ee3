#include "core/view/prospects.hpp"

#include <algorithm>

#include "core/rules/forces/ground.hpp"
#include "core/rules/politics/diplomacy.hpp"
#include "core/rules/politics/politics.hpp"
#include "core/rules/treasury/projection.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "core/text/words.hpp"

namespace despatch::view {
namespace {

Chances chances_at(const Tables& tables, int modifier) {
  Chances chances;
  for (int die = 1; die <= 6; ++die) {
    const int level = rules::row_for(tables.politics, rules::kept_on_the_table(tables, die + modifier)).level;
    if (level == 0) {
      ++chances.peace;
    } else if (level < uprising_level) {
      ++chances.unrest;
    } else {
      ++(level == war_level ? chances.war : chances.uprising);
    }
  }
  return chances;
}

AreaOutlook area_outlook(const Campaign& campaign, AreaId area) {
  AreaOutlook outlook{area, rules::presence_of(campaign, rules::units_in(campaign, area)),
                      rules::is_outside_norms(campaign, area)};
  const Province& province = campaign.province(area);
  if (province.level == war_level) return outlook;
  const std::vector<Modifier>& modifiers = outlook.modifiers =
      rules::modifiers(campaign, area, province.this_month, {});
  int sum = 0;
  for (const Modifier& modifier : modifiers) sum += modifier.add;
  outlook.chances = chances_at(campaign.rule_tables(), sum);

  const auto suppose = [&](Cause cause, std::string text, int add) {
    if (add != 0)
      outlook.suppositions.push_back({cause, std::move(text), add, chances_at(campaign.rule_tables(), sum + add)});
  };
  const PoliticalModifiers& table = campaign.rule_tables().modifiers;
  if (!rules::check(campaign, measure::Bribe{area}))
    suppose(Cause::bribed, "With a bribe of " + words::money(campaign.words(), campaign.prices().bribe), table.bribed);
  if (outlook.outside_norms) {
    suppose(Cause::outside_norms, "With the garrison inside the norms", -table.outside_norms);
  } else if (!province.independent) {
    suppose(Cause::outside_norms, "With the garrison outside the norms", table.outside_norms);
  }
  const World& world = campaign.world();
  const bool has_port = std::ranges::any_of(world.boxes_of(area), [&](BoxId box) { return world.box(box).port; });
  if (has_port && std::ranges::find(modifiers, Cause::fleet_in_port, &Modifier::cause) == modifiers.end())
    suppose(Cause::fleet_in_port, "With the fleet in port", table.fleet_in_port);
  return outlook;
}

Forecast forecast_from(const rules::Projection& projection) {
  Forecast forecast;
  const Pounds credit = rules::credit(projection.settled);
  for (const ExpenseSheet& sheet : projection.sheets) {
    forecast.months.push_back({sheet.month, sheet.total, sheet.balance});
    if (!forecast.in_the_red && sheet.balance < Pounds{}) forecast.in_the_red = sheet.month;
    if (!forecast.bankrupt && sheet.balance + credit < Pounds{}) forecast.bankrupt = sheet.month;
  }
  return forecast;
}

Garrisoning garrisoning(const Campaign& campaign, AreaId area) {
  return {rules::presence_of(campaign, rules::units_in(campaign, area)), rules::is_outside_norms(campaign, area)};
}

}  // namespace

Outlook outlook_of(const Campaign& campaign) {
  const Campaign then = rules::at_the_months_end(campaign);
  Outlook outlook;
  for (const Area& area : campaign.scenario().areas) outlook.areas.push_back(area_outlook(then, area.id));
  return outlook;
}

Forecast forecast_of(const Campaign& campaign) { return forecast_from(rules::project(campaign)); }

Consequences consequences_of(const Campaign& campaign, const std::vector<Measure>& measures) {
  const rules::Projection without = rules::project(campaign);
  const rules::Projection with = rules::project(campaign, measures);
  Consequences found{.without = forecast_from(without), .with = forecast_from(with)};
  for (const Area& area : campaign.scenario().areas) {
    const NormsChange change{area.id, garrisoning(without.settled, area.id), garrisoning(with.settled, area.id)};
    if (change.without.presence.regular != change.with.presence.regular ||
        change.without.presence.auxiliary != change.with.presence.auxiliary ||
        change.without.outside_norms != change.with.outside_norms)
      found.norms.push_back(change);
  }
  return found;
}

}  // namespace despatch::view
