#include "core/bots/war_office.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/bots/intelligence.hpp"
#include "core/bots/nerve.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/purse.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/text/phrases.hpp"

namespace despatch::bots {
namespace {

constexpr int most_raised_at_once = 10;
constexpr double margin_of_strength = 1.3;
// What natives behind walls count for.
constexpr double walls = 1.5;

int units_for(int need, int each) { return (need + each - 1) / each; }

// The open box on an area's border that is nearest its capital, if troops could march from there before a war was lost.
std::optional<BoxId> base_against(const SeatContext& context, AreaId area) {
  constexpr int most_boxes = 3;
  const World& world = context.world;
  const auto is_open = [&](BoxId box) {
    const std::optional<AreaId> owner = world.region_of(box).area;
    return !owner || !context.politics(*owner).independent;
  };
  std::vector<BoxId> reached{world.area(area).capital};
  for (int step = 0; step < most_boxes; ++step) {
    for (const BoxId from : std::vector{reached}) {
      for (const BoxId box : world.box(from).neighbours) {
        if (has(world.border_of(area), box) && is_open(box)) return box;
        if (world.lies_in(box, area) && !has(reached, box)) reached.push_back(box);
      }
    }
  }
  return {};
}

}  // namespace

int strength_to_beat(const World& world, AreaId area, double figures) {
  return static_cast<int>(figures * margin_of_strength * world.style(world.side_of(area).fights_as).worth);
}

int shortfall_in(const SeatContext& context, AreaId area) {
  const bool must_storm = has(context.rising(area).garrisons, context.world.area(area).capital);
  const double figures = guessed_figures(context, area, 1) * (must_storm ? walls : 1);
  return strength_to_beat(context.world, area, figures) - strength_of(context.world, stationed_in(context, area));
}

std::string balance_of_forces(const SeatContext& context, AreaId area) {
  return fmt::format("The {} may have {} figures in arms, and we have {} against them.",
                     context.world.side_of(area).name, 10 * std::lround(guessed_figures(context, area) / 10),
                     figures_in(stationed_in(context, area)).value);
}

WarOffice::WarOffice(const SeatContext& context, OrderBook& book) : context_(&context), book_(&book) {}

// Most officers in most months have no need of the review.
Garrisons& WarOffice::garrisons() {
  if (!garrisons_)
    garrisons_ = review_garrisons(*context_, book_->funds() > world().scenario().prices.largest_loan * 2);
  return *garrisons_;
}

void WarOffice::answer_call() {
  const auto& call = context_->view.empire.call;
  if (!call) return;
  Units free = garrisons().spare;
  for (const auto& [area, kept] : garrisons().kept) free = joined(free, kept);
  std::ranges::stable_sort(
      free, {}, [&](const auto* unit) { return std::pair{!has(garrisons().spare, unit), upkeep(unit->troop)}; });
  free.resize(std::min<std::size_t>(free.size(), call->units));
  if (free.empty() ||
      !book_->move(measure::Detach{call->card, ids_of(free)}, {},
                   fmt::format("{} must go, and these can best be spared.", words::counted(call->units, "unit"))))
    return;
  const auto is_sent = [&](const auto* unit) { return has(free, unit); };
  std::erase_if(garrisons().spare, is_sent);
  for (auto& [area, kept] : garrisons().kept) std::erase_if(kept, is_sent);
}

// Most uprisings disperse, and more troops would only feed them, unless the natives are already on the move.
void WarOffice::reinforce(AreaId area) {
  const view::Politics& politics = context_->politics(area);
  const view::Rising& rising = politics.rising.value();
  const bool pressing = !politics.independent && (rising.attacks != Attacks::none || rising.capital == Party::native);
  if ((politics.level != war_level && !pressing) || has_been_moved<measure::March, measure::Raise>(*context_, area))
    return;
  const int need = shortfall_in(*context_, area);
  // Land that the Empire holds is worth borrowing for, but a column to hunt for points is not.
  const Pounds credit = politics.independent || need <= 0 ? Pounds{} : credit_for_war(*context_);
  const bool wants_a_column = battles_pay(world()) && book_->funds() > world().scenario().prices.largest_loan;
  const int column = wants_a_column ? strength_to_beat(world(), area, guessed_figures(*context_, area) / 3) : 0;
  supply(world().area(area).capital, need + column, credit, fighting_worth());
  book_->close(balance_of_forces(*context_, area));
}

void WarOffice::mount_expedition() {
  const auto& siege = context_->view.empire.siege;
  if (!siege) return;
  const auto is_sent = [&](const view::ImperialUnit& unit) { return station_of(unit) == siege->port; };
  if (std::ranges::any_of(context_->view.empire.units, is_sent)) return;
  const AreaId area = world().region_of(siege->port).area.value();
  const effect::Expedition terms = rules::effects_of<effect::Expedition>(world(), siege->card).at(0);
  const int allies = terms.allies ? fighting_worth()(*terms.allies) * terms.allied_units : 0;
  const int need = strength_to_beat(world(), area, usual_figures(world(), area, 0) * walls) - allies;
  const auto force = new_force(siege->port, std::max(1, need), siege->due, std::min(siege->forfeit, book_->funds()));
  if (!force) return;
  book_->move(force->first, force->second,
              fmt::format("To take {} should cost {}, and to leave it will cost {}.", world().box(siege->port).name,
                          context_->money(force->second), context_->money(siege->forfeit)));
}

void WarOffice::force_the_issue(AreaId area) {
  const std::optional<BoxId> base = base_against(*context_, area);
  if (!base) return;
  const int need = strength_to_beat(world(), area, usual_figures(world(), area, 2) * walls);
  const auto force = new_force(*base, need, context_->view.calendar.month + 2, Pounds{book_->funds().value / 2});
  if (!force) return;
  const Presence most = world().area(area).norms.maximum;
  const TroopId troop = force->first.troop;
  // The issue is forced only by more troops than the norms allow (§6.5).
  const Figures each = world().arm_of(troop).unit_figures;
  const int count =
      std::max(force->first.count,
               1 + ((world().nationality_of(troop).auxiliary ? most.auxiliary : most.regular).value / each.value));
  const Figures figures = each * count;
  if (book_->add(measure::Raise{troop, count, base}, Pounds{force->second.value * count / force->first.count}))
    book_->add(measure::ForceIssue{area});
  book_->close(fmt::format("We have no war on hand, and {} figures on the border should bring {} into the Empire.",
                           figures.value, world().area(area).name));
}

void WarOffice::garrison() {
  std::vector<AreaId> areas;
  for (const auto& [area, lacking] : garrisons().lacking) areas.push_back(area);
  std::ranges::stable_sort(areas, std::greater{}, [&](AreaId area) { return context_->politics(area).level; });
  for (const AreaId area : areas) {
    const BoxId capital = world().area(area).capital;
    const Presence lacking = garrisons().lacking.at(area);
    for (const bool auxiliary : {false, true}) {
      supply(capital, (auxiliary ? lacking.auxiliary : lacking.regular).value, {}, [&](TroopId troop) {
        return world().nationality_of(troop).auxiliary == auxiliary ? world().arm_of(troop).unit_figures.value : 0;
      });
    }
    Units strays = garrisons().kept.at(area);
    std::erase_if(strays, [&](const auto* unit) { return station_of(*unit) == capital; });
    if (!strays.empty()) book_->add(measure::March{ids_of(strays), capital});
  }
  book_->close("A garrison should be within the norms, and behind its capital's walls.");
}

void WarOffice::stand_down() {
  std::map<BoxId, Units> homeward;
  Units disbanded;
  Pounds saving;
  Pounds idle_pay;
  for (const view::ImperialUnit* unit : garrisons().spare) {
    const BoxId depot = world().depot_of(unit->troop);
    idle_pay += upkeep(unit->troop);
    if (station_of(*unit) != depot) {
      homeward[depot].push_back(unit);
    } else if (!unit->march) {
      disbanded.push_back(unit);
      saving += upkeep(unit->troop) * months_to_fund(*context_);
    }
  }
  const Pounds funds = book_->funds();
  if (!disbanded.empty()) book_->add(measure::Disband{ids_of(disbanded)}, Pounds{} - saving);
  for (const auto& [depot, units] : homeward) book_->add(measure::March{ids_of(units), depot});
  const std::string pay = context_->money(idle_pay);
  book_->close(funds < Pounds{} ? fmt::format("The year is {} short, and these troops cost {} a month.",
                                              context_->money(Pounds{} - funds), pay)
                                : fmt::format("Troops that no garrison needs are costing us {} a month.", pay));
}

WarOffice::Worth WarOffice::fighting_worth() const {
  return [this](TroopId troop) { return strength_of(world(), troop, world().arm_of(troop).unit_figures); };
}

// The soonest to arrive, and of those the best value. Only the best value at each depot is costed.
std::optional<WarOffice::Recruits> WarOffice::best_recruits(BoxId to, const Worth& worth) const {
  std::vector<TroopId> kinds;
  for (const Troop& troop : world().scenario().troops) {
    if (worth(troop.id) > 0 && !world().nationality_of(troop.id).ally) kinds.push_back(troop.id);
  }
  std::ranges::stable_sort(kinds, {}, [&](TroopId troop) {
    return std::pair{upkeep(troop).value * 100 / worth(troop),
                     -world().style(world().nationality_of(troop).fights_as).worth};
  });
  std::optional<Recruits> best;
  std::set<BoxId> depots;
  for (const TroopId troop : kinds) {
    if (!depots.insert(world().depot_of(troop)).second) continue;
    const std::vector<Measure> raise{measure::Raise{troop, 1, to}};
    const auto preview = context_->preview(raise);
    if (!preview || (best && best->arrives <= preview->journeys.at(0).arrives)) continue;
    best = {troop, preview->journeys.at(0).arrives, outlay_of(*context_, raise, preview->cost)};
  }
  return best;
}

std::optional<std::pair<measure::Raise, Pounds>> WarOffice::new_force(BoxId to, int need, Month by, Pounds most) const {
  const auto recruits = best_recruits(to, fighting_worth());
  if (!recruits || recruits->arrives > by) return {};
  const int count = units_for(need, fighting_worth()(recruits->troop));
  if (count > most_raised_at_once || recruits->outlay * count > most) return {};
  return {{{recruits->troop, count, to}, recruits->outlay * count}};
}

// Meets a need from spare units that would be there in time, then by raising what funds and `credit` allow.
void WarOffice::supply(BoxId to, int need, Pounds credit, const Worth& worth) {
  if (need <= 0 || book_->is_full()) return;
  const auto recruits = best_recruits(to, worth);
  std::map<BoxId, bool> in_time;
  Units sent;
  for (const view::ImperialUnit* unit : garrisons().spare) {
    if (need <= 0 || unit->position.voyage || worth(unit->troop) == 0) continue;
    if (!in_time.contains(unit->position.box)) {
      const auto preview = context_->preview({measure::March{{unit->id}, to}});
      in_time[unit->position.box] = preview && (!recruits || preview->journeys.at(0).arrives <= recruits->arrives);
    }
    if (!in_time.at(unit->position.box)) continue;
    sent.push_back(unit);
    need -= worth(unit->troop);
  }
  if (!sent.empty() && book_->add(measure::March{ids_of(sent), to}))
    std::erase_if(garrisons().spare, [&](const auto* unit) { return has(sent, unit); });
  if (need <= 0 || !recruits || recruits->arrives > context_->view.calendar.last_month) return;
  int count = std::min(units_for(need, worth(recruits->troop)), most_raised_at_once);
  while (count > 0 && recruits->outlay * count > book_->funds() + credit) --count;
  if (count > 0) book_->add(measure::Raise{recruits->troop, count, to}, recruits->outlay * count);
}

}  // namespace despatch::bots
