#include "core/tactics/mechanics/movement.hpp"

#include <algorithm>
#include <cmath>

namespace despatch::tactics {
namespace {

Inches formed_move(const Mover& mover) {
  const bool mounted = mover.gait == Gait::mounted;
  if (mover.formation == Formation::square) return {3};
  if (mover.formation == Formation::line) return {mounted ? 12 : 6};
  return {mounted ? 15 : 9};
}

Rate troops_rate(const Mover& mover, Pace pace) {
  const bool mounted = mover.gait == Gait::mounted;
  if (mover.drilled && mover.formation == Formation::skirmish) return {{15}};
  if (pace == Pace::pursued) return {{mover.drilled && !mounted ? 3 : 6}, mounted ? 2 : 1};
  if (mover.drilled) return {formed_move(mover) + Inches{pace == Pace::charge ? 6 : 0}};
  if (pace == Pace::charge) return {{mounted ? 21 : 15}};
  return {{mounted ? 15 : 12}};
}

int rounded_up(double number) {
  constexpr double beyond_any_table = 1'000'000;
  return static_cast<int>(std::ceil(std::clamp(number, -beyond_any_table, beyond_any_table)));
}

}  // namespace

Distance distance(TapeInches length) { return {rounded_up(length.value * 4)}; }

Inches whole_inches(TapeInches length) { return {rounded_up(length.value)}; }

std::optional<Rate> rate(const Mover& mover, Pace pace) {
  if (mover.gait == Gait::foot || mover.gait == Gait::mounted) return troops_rate(mover, pace);
  if (pace == Pace::normal) return Rate{{mover.gait == Gait::manhandled ? 6 : 9}};
  if (pace == Pace::pursued && (!mover.drilled || mover.gait == Gait::wagon)) return Rate{{3}, 1};
  return {};
}

bool is_slowed_by_rough(const Mover& mover) {
  if (mover.drilled) return mover.formation != Formation::skirmish;
  return mover.gait != Gait::foot;
}

Inches cost_of_facing(const Mover& mover) { return {mover.gait == Gait::mounted ? 2 : 1}; }

Distance allowance(const Mover& mover, Inches full, HalfMoves spent, bool rough, int facings) {
  Distance left{distance(full).value * (whole_move - spent).value / whole_move.value};
  if (rough && is_slowed_by_rough(mover)) left.value /= 2;
  return std::max(Distance{}, left - distance(cost_of_facing(mover) * facings));
}

HalfMoves time_to_form(Formation from, Formation to) {
  if (from == to) return {};
  if (from == Formation::skirmish || to == Formation::skirmish) return whole_move;
  return from == Formation::column || to == Formation::column ? half_move : whole_move;
}

HalfMoves time_to_limber(GunKind gun) { return gun == GunKind::screw ? whole_move : half_move; }

Inches firing_move(GunKind gun) { return {gun == GunKind::field ? 3 : 6}; }

int skirmishers_allowed(int units) {
  constexpr int units_per_battalion = 4;
  return (units + units_per_battalion - 1) / units_per_battalion;
}

}  // namespace despatch::tactics
