#include "core/rules/politics/diplomacy.hpp"

#include "core/rules/engine/checks.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {

Objection check(const Campaign& campaign, const measure::Bribe& bribe) {
  if (auto unknown = check_area(campaign, bribe.area)) return unknown;
  const Province& province = campaign.province(bribe.area);
  const std::string& name = campaign.world().area(bribe.area).name;
  if (province.level == war_level) return refuse(Reason::area_at_war, "No bribe can stop the war in {} (§9).", name);
  if (province.level == 0) return refuse(Reason::area_at_peace, "There is no unrest in {} to buy off (§9).", name);
  if (province.this_month.contains(Cause::bribed)) {
    return refuse(Reason::already_so, "A bribe has already been paid in {} this month (§9).", name);
  }
  return {};
}

void enact(Turn& turn, const measure::Bribe& bribe) {
  charge(turn, Expense::bribes, "Bribes", 1, turn->prices().bribe);
  turn.emit(event::Remembered{bribe.area, Cause::bribed});
}

Objection check(const Campaign& campaign, const measure::ForceIssue& force) {
  if (auto unknown = check_area(campaign, force.area)) return unknown;
  const Province& province = campaign.province(force.area);
  const std::string& name = campaign.world().area(force.area).name;
  if (!province.independent) {
    return refuse(Reason::already_so, "The Empire already holds {}, so there is no issue to force (§6.5).", name);
  }
  if (province.forcing)
    return refuse(Reason::already_so, "The {} is already forcing the issue in {}.", campaign.words().house, name);
  return {};
}

void enact(Turn& turn, const measure::ForceIssue& force) { turn.emit(event::ForcingSet{force.area, true}); }

Objection check(const Campaign& campaign, const measure::DropIssue& drop) {
  if (auto unknown = check_area(campaign, drop.area)) return unknown;
  if (campaign.province(drop.area).forcing) return {};
  return refuse(Reason::already_so, "The {} is not forcing the issue in {}.", campaign.words().house,
                campaign.world().area(drop.area).name);
}

void enact(Turn& turn, const measure::DropIssue& drop) { turn.emit(event::ForcingSet{drop.area, false}); }

}  // namespace despatch::rules
