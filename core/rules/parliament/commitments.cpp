#include "core/rules/parliament/commitments.hpp"

#include "core/rules/parliament/measures.hpp"

namespace despatch::rules {

Pounds Commitments::besides(const std::vector<Measure>& measures) {
  Pounds sum;
  for (const Measure& work : campaign_->works) sum += cost_of(*campaign_, work);
  for (const AreaId area : campaign_->areas_in_arms()) {
    for (const auto& [officer, left] : campaign_->outbreak(area).spies_granted) sum += campaign_->prices().spy * left;
  }
  std::set<UnitId> redirected;
  for (const Measure& measure : measures) {
    if (const auto* march = get_if<measure::March>(&measure))
      redirected.insert(march->units.begin(), march->units.end());
  }
  for (const Unit& unit : campaign_->units) {
    if (unit.march && !unit.march->afloat && !redirected.contains(unit.id)) sum += passage_of(unit);
  }
  return sum;
}

Pounds Commitments::passage_of(const Unit& unit) {
  const Destination& march = unit.march.value();
  const auto [known, is_new] = passages_.try_emplace({unit.id, march});
  if (is_new) known->second = cost_of(*campaign_, measure::March{{unit.id}, march.to, march.overland});
  return known->second;
}

}  // namespace despatch::rules
