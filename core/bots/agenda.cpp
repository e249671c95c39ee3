#include "core/bots/agenda.hpp"

#include <algorithm>

namespace despatch::bots {

bool goes_to_a_war(const SeatContext& context, const measure::March& march) {
  return std::ranges::any_of(context.view.politics, [&](const view::Politics& politics) {
    return politics.rising &&
           (context.world.lies_in(march.to, politics.area) || has(context.world.border_of(politics.area), march.to));
  });
}

std::vector<const Motion*> serious_motions(const SeatContext& context) {
  const auto is_a_diversion = [&](const Measure& measure) {
    const auto* const march = get_if<measure::March>(&measure);
    return march != nullptr ? !goes_to_a_war(context, *march) : holds_alternative<measure::Disband>(measure);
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
