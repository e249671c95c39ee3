#include "core/bots/rebellion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/bots/intelligence.hpp"
#include "core/bots/nerve.hpp"
#include "core/bots/objectives.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/sheet_writer.hpp"

namespace despatch::bots {
namespace {

double match_for(const SeatContext& context, AreaId area, BoxId box, const Units& units) {
  return even_match(context, {area, box, units, Party::native, is_garrison(units)});
}

// Whether the relief that will be there by the next assault outweighs the next levy. Where battles score, an army has
// better uses than a forlorn hope.
bool is_now_or_never(const SeatContext& context, AreaId area, Figures ours, double chance) {
  constexpr double faintest_hope = 0.02;
  const BoxId capital = context.world.area(area).capital;
  const Units garrison = standing_at(context, capital);
  if (battles_pay(context.world) || chance < faintest_hope || !is_garrison(garrison)) return false;
  const Units relief = arrivals_in(context, area)[capital];
  const double levy = usual_figures(context.world, area, 1) - usual_figures(context.world, area, 0);
  const double match = match_for(context, area, capital, joined(garrison, relief));
  return !relief.empty() && 1 - imperial_chance(match, ours.value + levy) <= chance;
}

class NativePlanner {
 public:
  NativePlanner(const SeatContext& context, const view::NativeSide& side)
      : context_(&context),
        area_(side.area),
        capital_(context.world.area(side.area).capital),
        sheet_(context, side),
        stacks_(arrivals_in(context, side.area)) {
    for (const view::ImperialUnit& unit : context.view.empire.units) {
      if (!unit.march && !unit.position.voyage && has(world().range_of(area_), unit.position.box))
        stacks_[unit.position.box].push_back(&unit);
    }
  }

  std::vector<NativeOrder> orders() && {
    const bool may_attack = context_->rising(area_).attacks != Attacks::none;
    if (may_occupy(capital_)) {
      hold_the_capital();
      seize_the_prizes();
      if (may_attack) raid();
      sheet_.send_the_rest(capital_, true);
    } else if (may_attack && may_storm_the_capital()) {
      sheet_.send_the_rest(capital_);
    } else {
      seize_the_prizes();
      if (may_attack) raid();
      if (may_attack && world().scenario().tables.native_success.field_abandoned > 0) lay_ambushes();
      feint();
      sheet_.send_the_rest(hiding_place());
    }
    return std::move(sheet_).orders();
  }

 private:
  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] double least(Stake stake) const { return least_chance(*context_, area_, Party::native, stake); }

  [[nodiscard]] bool may_occupy(BoxId box) const {
    const auto holds_it = [&](const view::Politics& other) {
      return other.area != area_ && other.rising && has(other.rising->garrisons, box);
    };
    return !is_garrison(standing_at(*context_, box)) && std::ranges::none_of(context_->view.politics, holds_it);
  }

  void hold_the_capital() {
    const double match =
        even_match(*context_, {area_, capital_, stationed_in(*context_, area_), Party::imperial, true});
    sheet_.send(capital_, std::max(1.0, figures_for(match, 1 - safe_chance(world()))), true);
  }

  // To stand outside it risks only a sally, and the attack is decided when the garrison has been seen. But where
  // battles score, a month spent waiting there is a month lost.
  bool may_storm_the_capital() {
    const auto chance = [&](Party attacker) {
      const Clash clash{area_, capital_, stacks_[capital_], attacker, attacker == Party::native};
      return 1 - imperial_chance(even_match(*context_, clash), sheet_.muster_at(capital_));
    };
    if (battles_pay(world())) return chance(Party::native) >= least(Stake::capital);
    return chance(Party::native) >= least(Stake::capital) / 2 || chance(Party::imperial) >= least(Stake::field);
  }

  // Those that have a garrison are left to the raids.
  void seize_the_prizes() {
    for (const BoxId box : prized_boxes(*context_, area_)) {
      if (has_walls(*context_, box) && may_occupy(box)) sheet_.send(box, sheet_.muster_at(box) / 2.0, true);
    }
  }

  // A card's prize first, and then the largest prey, which earns the most dice.
  void raid() {
    const std::vector<BoxId> prizes = prized_boxes(*context_, area_);
    std::multimap<std::pair<bool, Figures>, BoxId, std::greater<>> prey;
    for (const auto& [box, units] : stacks_) {
      if (box != capital_ && figures_in(units) > Figures{})
        prey.emplace(std::pair{has(prizes, box), figures_in(units)}, box);
    }
    for (const auto& [worth, box] : prey) {
      const double match = match_for(*context_, area_, box, stacks_.at(box));
      if (1 - imperial_chance(match, sheet_.muster_at(box)) < least(Stake::field)) continue;
      sheet_.send(box, figures_for(match, 1 - ample_chance(world())));
      if (context_->rising(area_).attacks == Attacks::one) return;
    }
  }

  // The Empire must keep somebody in the field, and a small party will not go far from its garrison. Each road
  // gets a share of the army, and one share is left to hide.
  void lay_ambushes() {
    Units garrison = stationed_in(*context_, area_);
    std::erase_if(garrison, [&](const auto* unit) { return unit->march || is_boat(world(), *unit); });
    const auto stands_under_the_walls = [&](const auto* unit) {
      return !unit->inside && unit->position.box == capital_;
    };
    if (garrison.size() < 3 || std::ranges::any_of(garrison, stands_under_the_walls)) return;
    const auto* const picket = std::ranges::min(
        garrison, {}, [&](const auto* unit) { return std::pair{unit->inside, strength_of(world(), {unit})}; });
    if (!picket->inside && standing_at(*context_, picket->position.box).size() > 1) return;
    std::vector<BoxId> roads = world().box(capital_).neighbours;
    std::erase_if(roads, [&](BoxId box) { return !world().lies_in(box, area_) || stacks_.contains(box); });
    while (!roads.empty()) {
      const BoxId road = context_->pick(fmt::format("ambush/{}/{}", area_.text(), roads.size()), roads);
      std::erase(roads, road);
      const double party = figures_for(even_match(*context_, {area_, road, {picket}}), 1 - ample_chance(world()));
      const double share = sheet_.muster_at(road) / static_cast<double>(roads.size() + 2);
      if (sheet_.muster_at(road) >= party) sheet_.send(road, std::max(party, share));
    }
  }

  // The smallest force that can be made draws spies and columns away from the army.
  void feint() {
    const int smallest = world().scenario().tables.smallest_force.value;
    const BoxId decoy = context_->pick(fmt::format("feint/{}", area_.text()), world().boxes_of(area_));
    if (!stacks_.contains(decoy) && sheet_.muster_at(decoy) >= smallest * 8 &&
        context_->one_in(fmt::format("feints/{}", area_.text()), 2))
      sheet_.send(decoy, smallest);
  }

  // By secret lot, among the empty boxes where most can gather, within a month of the capital and not beside a column.
  BoxId hiding_place() {
    const auto has_a_column = [&](BoxId box) {
      return stacks_.contains(box) && box != capital_ && !is_garrison(stacks_.at(box));
    };
    std::map<std::tuple<bool, int, bool, bool>, std::vector<BoxId>> by_merit;
    for (const BoxId box : world().boxes_of(area_)) {
      by_merit[{!stacks_.contains(box), sheet_.muster_at(box), sheet_.is_within_a_month(box, capital_),
                std::ranges::none_of(world().box(box).neighbours, has_a_column)}]
          .push_back(box);
    }
    return context_->pick(fmt::format("hide/{}", area_.text()), by_merit.rbegin()->second);
  }

  const SeatContext* context_;
  AreaId area_;
  BoxId capital_;
  SheetWriter sheet_;
  std::map<BoxId, Units> stacks_;  // The Empire's, as they will stand unless their officers move them.
};

}  // namespace

std::vector<NativeOrder> rebel_orders(const SeatContext& context, const view::NativeSide& side) {
  return NativePlanner{context, side}.orders();
}

std::set<BoxId> promising_attacks(const SeatContext& context, const view::NativeSide& side) {
  const view::Rising& rising = context.rising(side.area);
  if (rising.attacks == Attacks::none) return {};
  const BoxId capital = context.world.area(side.area).capital;
  std::map<BoxId, Figures> ours;
  for (const Force& force : side.army.forces) ours[force.box] += total(force.strength);
  std::set<BoxId> boxes;
  for (const auto& [box, figures] : ours) {
    const Units enemy = standing_at(context, box);
    if (figures_in(enemy) == Figures{}) continue;
    // A garrison that sallies gives up its walls.
    const double least = has(rising.garrisons, box) ? ample_chance(context.world)
                                                    : least_chance(context, side.area, Party::native,
                                                                   box == capital ? Stake::capital : Stake::field);
    const double chance = 1 - imperial_chance(match_for(context, side.area, box, enemy), figures.value);
    const bool besieges = box == capital && !has(rising.garrisons, box);
    if (chance >= least || (besieges && is_now_or_never(context, side.area, figures, chance))) boxes.insert(box);
  }
  if (rising.attacks == Attacks::any || boxes.size() <= 1) return boxes;
  return {boxes.contains(capital) ? capital : *boxes.begin()};
}

}  // namespace despatch::bots
