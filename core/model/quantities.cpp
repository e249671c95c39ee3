#include "core/model/quantities.hpp"

#include <algorithm>

namespace despatch {
namespace {

Strength without_empty_arms(Strength strength) {
  std::erase_if(strength, [](const auto& arm) { return arm.second == Figures{}; });
  return strength;
}

}  // namespace

Figures total(const Strength& strength) {
  Figures sum;
  for (const auto& [arm, figures] : strength) sum += figures;
  return sum;
}

Figures figures_of(const Strength& strength, ArmId arm) {
  const auto found = strength.find(arm);
  return found == strength.end() ? Figures{} : found->second;
}

Strength plus(Strength strength, const Strength& more) {
  for (const auto& [arm, figures] : more) strength[arm] += figures;
  return without_empty_arms(std::move(strength));
}

Strength minus(Strength strength, const Strength& less) { return plus(std::move(strength), times(less, -1)); }

Strength times(const Strength& strength, int factor) {
  Strength result;
  for (const auto& [arm, figures] : strength) result[arm] = figures * factor;
  return without_empty_arms(std::move(result));
}

Strength percent_of(const Strength& strength, int percent) {
  Strength result;
  for (const auto& [arm, figures] : strength) result[arm] = percent_of(figures, percent);
  return without_empty_arms(std::move(result));
}

bool is_part_of(const Strength& part, const Strength& whole) {
  return std::ranges::all_of(
      part, [&](const auto& arm) { return arm.second >= Figures{} && arm.second <= figures_of(whole, arm.first); });
}

}  // namespace despatch
