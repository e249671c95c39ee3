#include "core/bots/agenda.hpp"

#include <algorithm>

namespace despatch::bots {

bool is_at_a_front(const SeatContext& context, BoxId box) {
  return std::ranges::any_of(context.view.politics, [&](const view::Politics& politics) {
    return politics.rising &&
           (context.world.lies_in(box, politics.area) || has(context.world.border_of(politics.area), box));
  });
}

std::vector<const Motion*> serious_motions(const SeatContext& context) {
  const auto is_a_diversion = [&](const Measure& measure) {
    const auto* const march = get_if<measure::March>(&measure);
    return march != nullptr ? !is_at_a_front(context, march->to) : holds_alternative<measure::Disband>(measure);
  };
  std::vector<const Motion*> serious;
  for (const Motion& motion : context.view.motions) {
    if (motion.status == MotionStatus::open || motion.status == MotionStatus::carried ||
        context.is_premier(motion.mover) || std::ranges::none_of(motion.measures, is_a_diversion))
      serious.push_back(&motion);
  }
  return serious;
}

}  // namespace despatch::bots
