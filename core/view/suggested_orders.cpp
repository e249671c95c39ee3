#include "core/view/suggested_orders.hpp"

#include <algorithm>

#include "core/rules/forces/routes.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/text/words.hpp"

namespace despatch::view {

std::vector<NativeOrder> suggested_orders(const Campaign& campaign, AreaId area, const Dice& dice) {
  const Outbreak& outbreak = campaign.outbreak(area);
  const std::vector<BoxId>& home = campaign.world().boxes_of(area);
  const auto pick = [&](std::string_view purpose, const std::vector<BoxId>& boxes) {
    const std::string label =
        fmt::format("{}/suggest/{}/{}/{}", campaign.dice_month(), area, outbreak.sheet.revision, purpose);
    return boxes.at(dice.roll(label, static_cast<int>(boxes.size())) - 1);
  };

  std::vector<NativeOrder> orders;
  Army army = outbreak.army;
  if (!army.levy.empty()) rules::follow(campaign, area, army, orders.emplace_back(order::Deploy{pick("muster", home)}));
  if (army.forces.empty()) return orders;

  const Force& mover = *std::ranges::max_element(
      army.forces, {}, [](const Force& force) { return std::pair{!force.inside, total(force.strength)}; });
  const Army planned = rules::planned_army(campaign, area);
  const Force* const as_planned = find_id(planned.forces, mover.id);
  const rules::Routes routes{campaign, {mover.box}, rules::native_means(campaign, area)};
  std::vector<BoxId> within_reach = home;
  std::erase_if(within_reach, [&](BoxId box) {
    const auto days = routes.days_to(box);
    return box == mover.box || (as_planned != nullptr && box == as_planned->box) || !days ||
           *days > campaign.rule_tables().movement.allowance;
  });
  if (!within_reach.empty()) orders.emplace_back(order::March{mover.id, pick("march", within_reach)});
  return orders;
}

}  // namespace despatch::view
