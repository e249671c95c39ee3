#include "core/bots/field_plan.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/bots/intelligence.hpp"
#include "core/bots/nerve.hpp"
#include "core/bots/objectives.hpp"
#include "core/bots/odds.hpp"

namespace despatch::bots {
namespace {

constexpr std::size_t most_columns = 3;
constexpr std::size_t most_boxes_weighed = 6;
constexpr double chance_worth_standing_for = 0.3;
constexpr Days never{std::numeric_limits<int>::max()};

class FieldPlanner {
 public:
  FieldPlanner(const SeatContext& context, AreaId area, const Units& troops)
      : context_(&context),
        area_(area),
        capital_(context.world.area(area).capital),
        intelligence_(context, area),
        free_(troops),
        posted_(arrivals_in(context, area)) {
    for (const view::ImperialUnit* unit : stationed_in(context, area)) {
      if (!unit->march && !unit->position.voyage && !has(troops, unit)) posted_[unit->position.box].push_back(unit);
    }
    for (auto& [box, units] : posted_) std::erase_if(units, [&](const auto* unit) { return has(troops, unit); });
  }

  FieldPlan plan() && {
    if (is_theirs(capital_)) {
      retake_the_capital();
    } else {
      garrison_the_capital();
      secure_the_prizes();
      send_columns();
      shelter_the_rest();
      show_the_flag();
    }
    return std::move(plan_);
  }

 private:
  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] bool is_theirs(BoxId box) const { return has(context_->rising(area_).garrisons, box); }

  Days days(const view::ImperialUnit* unit, BoxId to) {
    const auto [known, is_new] = days_.try_emplace({unit->position.box, is_boat(world(), *unit)});
    if (is_new) known->second = days_within(*context_, area_, *unit);
    const auto found = known->second.find(to);
    return found == known->second.end() ? never : found->second;
  }
  bool is_in_time(const view::ImperialUnit* unit, BoxId to) {
    return days(unit, to) <= world().scenario().tables.movement.allowance;
  }

  // Gunboats first, since they can do nothing else, and then the nearest.
  Units in_reach_of(BoxId box) {
    Units units = free_;
    std::erase_if(units, [&](const auto* unit) { return !is_in_time(unit, box); });
    std::ranges::stable_sort(units, {},
                             [&](const auto* unit) { return std::pair{!is_boat(world(), *unit), days(unit, box)}; });
    return units;
  }

  void post(const Units& units, Posting posting) {
    for (const view::ImperialUnit* unit : units) {
      if (days(unit, posting.to) == never) continue;
      plan_.postings[unit->id] = posting;
      if (is_in_time(unit, posting.to)) posted_[posting.to].push_back(unit);
    }
    std::erase_if(free_, [&](const auto* unit) { return has(units, unit); });
  }

  double chance_to_hold(BoxId box, const Units& more, double natives) {
    const bool walled = has_walls(*context_, box) && !is_theirs(box);
    return imperial_chance(even_match(*context_, {area_, box, joined(posted_[box], more), Party::native, walled}),
                           natives);
  }
  double chance_to_beat(BoxId box, const Units& more) {
    return imperial_chance(
        even_match(*context_, {area_, box, joined(posted_[box], more), Party::imperial, is_theirs(box)}),
        intelligence_.figures_at(box));
  }

  // A search always finds a garrison, so it is the order to storm.
  void retake_the_capital() {
    const Units stormers = in_reach_of(capital_);
    const bool storms =
        chance_to_beat(capital_, stormers) >= least_chance(*context_, area_, Party::imperial, Stake::capital);
    if (storms) plan_.searches.insert(capital_);
    // Under the walls they cover those who are still to come, if they can stand a sally.
    const bool awaits_others =
        std::ranges::any_of(stationed_in(*context_, area_), [&](const auto* unit) { return unit->march.has_value(); });
    if (storms || awaits_others ||
        chance_to_hold(capital_, stormers, intelligence_.figures_at(capital_)) >= chance_worth_standing_for)
      return post(Units{free_}, {capital_});
    secure_the_prizes();
    send_columns();
    Units far = free_;
    std::erase_if(far, [&](const auto* unit) { return has(stormers, unit) || unit->inside; });
    if (!stormers.empty()) post(far, {stormers.back()->position.box});
  }

  void garrison_the_capital() {
    const double threat = guessed_figures(*context_, area_, 1);
    for (const view::ImperialUnit* unit : in_reach_of(capital_)) {
      if (chance_to_hold(capital_, {}, threat) >= safe_chance(world())) return;
      post({unit}, {capital_});
    }
    if (chance_to_hold(capital_, {}, threat) >= safe_chance(world())) return;
    // Those who are too far off for this month come to its relief.
    post(Units{free_}, {capital_});
  }

  // A box on which a card's points hang is stormed if the natives hold it, and otherwise garrisoned.
  void secure_the_prizes() {
    const double threat = guessed_figures(*context_, area_, 1);
    for (const BoxId box : prized_boxes(*context_, area_)) {
      if (is_theirs(box)) {
        send_column(box);
        continue;
      }
      for (const view::ImperialUnit* unit : in_reach_of(box)) {
        if (chance_to_hold(box, {}, threat) < ample_chance(world())) post({unit}, {box});
      }
    }
  }

  void send_columns() {
    std::vector<BoxId> targets = intelligence_.suspects();
    std::erase_if(targets,
                  [&](BoxId box) { return box == capital_ && (is_theirs(box) || !intelligence_.is_certain(box)); });
    // A garrison with the enemy at its gates comes first.
    std::ranges::stable_partition(
        targets, [&](BoxId box) { return intelligence_.is_certain(box) && is_garrison(standing_at(*context_, box)); });
    targets.resize(std::min(targets.size(), most_boxes_weighed));
    for (const BoxId box : targets) {
      if (plan_.searches.size() < most_columns) send_column(box);
    }
  }

  void send_column(BoxId box) {
    Units column;
    for (const view::ImperialUnit* unit : in_reach_of(box)) {
      if (chance_to_beat(box, column) >= ample_chance(world())) break;
      column.push_back(unit);
    }
    // A garrison that sallies gives up its walls, and with them the capital if it is beaten.
    const double least =
        box == capital_ ? safe_chance(world()) : least_chance(*context_, area_, Party::imperial, Stake::field);
    const bool sallies = chance_to_beat(box, column) >= least;
    const bool relieves = intelligence_.is_certain(box) && is_garrison(standing_at(*context_, box)) &&
                          chance_to_hold(box, column, intelligence_.figures_at(box)) >= least;
    if (sallies) plan_.searches.insert(box);
    if (sallies || relieves) post(column, {box, sallies && !relieves && box != capital_ && !is_theirs(box)});
  }

  // A garrison that can hold its own walls keeps them.
  void shelter_the_rest() {
    std::map<BoxId, Units> stacks;
    for (const view::ImperialUnit* unit : free_) stacks[unit->position.box].push_back(unit);
    for (const auto& [box, units] : stacks) {
      const bool stays = is_garrison(units) &&
                         chance_to_hold(box, units, guessed_figures(*context_, area_)) >= chance_worth_standing_for;
      post(units, {stays ? box : capital_});
    }
  }

  // One unit under the capital's walls denies the natives their dice for an abandoned field.
  void show_the_flag() {
    const auto is_in_the_field = [&](const auto& each) {
      return each.second.outside || !has_walls(*context_, each.second.to);
    };
    if (world().scenario().tables.native_success.field_abandoned == 0 ||
        std::ranges::any_of(plan_.postings, is_in_the_field))
      return;
    Units garrison = posted_[capital_];
    std::erase_if(garrison,
                  [&](const auto* unit) { return is_boat(world(), *unit) || !plan_.postings.contains(unit->id); });
    if (garrison.size() < 2) return;
    const auto* const weakest =
        std::ranges::min(garrison, {}, [&](const auto* unit) { return strength_of(world(), {unit}); });
    plan_.postings.at(weakest->id).outside = true;
  }

  const SeatContext* context_;
  AreaId area_;
  BoxId capital_;
  Intelligence intelligence_;
  Units free_;
  std::map<BoxId, Units> posted_;  // Who will stand in each box when the month's marches end.
  std::map<std::pair<BoxId, bool>, std::map<BoxId, Days>> days_;  // From a box, by land or afloat.
  FieldPlan plan_;
};

}  // namespace

std::map<BoxId, Days> days_within(const SeatContext& context, AreaId area, const view::ImperialUnit& unit) {
  const view::Answer answer = context.ask(query::UnitReach{{unit.id}, area, true});
  std::map<BoxId, Days> days;
  for (const view::Reachable& place : std::get<view::Reach>(answer).boxes) days[place.box] = place.days;
  return days;
}

FieldPlan plan_the_month(const SeatContext& context, AreaId area, const Units& troops) {
  return FieldPlanner{context, area, troops}.plan();
}

}  // namespace despatch::bots
