#include "core/bots/objectives.hpp"

namespace despatch::bots {

std::vector<BoxId> prized_boxes(const SeatContext& context, AreaId area) {
  std::vector<BoxId> boxes;
  const auto note = [&](const auto& condition) {
    if constexpr (requires { condition.box; }) {
      const BoxId box = condition.box;
      if (context.world.lies_in(box, area) && box != context.world.area(area).capital && !has(boxes, box))
        boxes.push_back(box);
    }
  };
  for (const view::ObjectiveInView& objective : context.view.cards.objectives) {
    for (const Condition& condition : objective.goal) std::visit(note, condition);
  }
  return boxes;
}

}  // namespace despatch::bots
