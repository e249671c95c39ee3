#include "core/bots/intelligence.hpp"

#include <algorithm>
#include <cmath>

#include "core/bots/troops.hpp"

namespace despatch::bots {
namespace {

// By then attrition takes about as many as join.
constexpr int months_of_growth = 5;
// A box may hold a scouting party, or an army that was lucky in its levies.
constexpr double least_share = 0.2;
constexpr double most_share = 1.6;

double mean_of(const std::vector<Strength>& table) {
  double sum = 0;
  for (const Strength& row : table) sum += total(row).value;
  return table.empty() ? 0 : sum / static_cast<double>(table.size());
}

double capped(const Side& side, double figures) {
  return side.most_figures ? std::min<double>(figures, side.most_figures->value) : figures;
}

double growth(const World& world, AreaId area, int months) {
  return mean_of(world.side_of(area).reinforcement) * std::min(months, months_of_growth);
}

// The armies with which a scenario opens are known to all.
std::optional<double> grown_from_the_opening(const World& world, AreaId area, Month began, Month month) {
  const std::optional<Opening>& opening = world.scenario().opening;
  if (!opening || !opening->areas.contains(area)) return {};
  const Month first = opening->month.value_or(world.scenario().start);
  const auto& forces = opening->areas.at(area).forces;
  if (!forces || began > first) return {};
  double figures = growth(world, area, month - first);
  for (const OpeningForce& force : *forces) figures += total(force.strength).value;
  return capped(world.side_of(area), figures);
}

// Armies stay near where they were seen, and make for troops and for the capital.
int likelihood(const SeatContext& context, AreaId area, BoxId box) {
  const BoxId capital = context.world.area(area).capital;
  int score = has(context.world.box(capital).neighbours, box) ? 1 : 0;
  if (const Units there = standing_at(context, box); !there.empty()) score += is_garrison(there) ? 2 : 3;
  for (const Sighting& seen : context.rising(area).sightings) {
    if (seen.box == box && seen.present && context.view.calendar.month - seen.month <= 1) score += 2;
  }
  return score;
}

}  // namespace

double usual_figures(const World& world, AreaId area, int months) {
  const Side& side = world.side_of(area);
  const int defectors = side.defectors.empty() ? 0 : world.area(area).norms.minimum.auxiliary.value;
  double multiples = 0;
  for (int die = 1; die <= die_sides; ++die) multiples += multiple_for(side, die);
  return capped(side, (mean_of(side.mobilisation) * multiples / die_sides) + defectors + growth(world, area, months));
}

double guessed_figures(const SeatContext& context, AreaId area, int months_ahead) {
  const view::Rising& rising = context.rising(area);
  const Month month = context.view.calendar.month + months_ahead;
  const double usual = grown_from_the_opening(context.world, area, rising.began, month)
                           .value_or(usual_figures(context.world, area, month - rising.began));
  const Sighting* last_battle = nullptr;
  for (const Sighting& sighting : rising.sightings) {
    if (sighting.strength && (last_battle == nullptr || sighting.month > last_battle->month)) last_battle = &sighting;
  }
  if (last_battle == nullptr) return usual;
  const double survivors = total(last_battle->strength.value()).value * 0.65;
  return capped(context.world.side_of(area),
                std::max(usual * 0.6, survivors + growth(context.world, area, month - last_battle->month)));
}

Intelligence::Intelligence(const SeatContext& context, AreaId area) : figures_(guessed_figures(context, area)) {
  const view::Rising& rising = context.rising(area);
  certain_.insert(rising.garrisons.begin(), rising.garrisons.end());
  certain_.insert(rising.counters.begin(), rising.counters.end());
  std::multimap<int, BoxId, std::greater<>> ranked;
  for (const BoxId box : context.world.boxes_of(area)) {
    if (context.view.settings.fog == Fog::hidden || is_certain(box))
      ranked.emplace(likelihood(context, area, box), box);
  }
  for (const auto& [score, box] : ranked) suspects_.push_back(box);
  for (const Enquiry& enquiry : context.view.spies) {
    if (enquiry.area == area && enquiry.month == context.view.calendar.month && enquiry.answer) hear(enquiry);
  }
  follow_leads();
  const BoxId capital = context.world.area(area).capital;
  std::ranges::stable_partition(suspects_, [&](BoxId box) { return is_certain(box); });
  std::ranges::stable_partition(suspects_, [&](BoxId box) { return box == capital && has(rising.garrisons, box); });
}

void Intelligence::hear(const Enquiry& enquiry) {
  const bool yes = enquiry.answer.value();
  if (const auto* where = std::get_if<question::AnyoneIn>(&enquiry.question)) {
    if (yes) return leads_.push_back(where->boxes);
    std::erase_if(suspects_, [&](BoxId box) { return where->boxes.contains(box); });
  }
  const auto* const count = std::get_if<question::MoreThan>(&enquiry.question);
  if (count == nullptr) return;
  const double figures = count->figures.value;
  if (!count->box) {
    figures_ = yes ? std::max(figures_, figures * 1.25) : std::min(figures_, figures * 0.8);
    return;
  }
  const Bounds known = bounds_at(*count->box);
  counted_[*count->box] = yes ? Bounds{std::max(known.least, figures), std::max(known.most, figures * 1.25)}
                              : Bounds{std::min(known.least, figures / 2), std::min(known.most, figures)};
  if (yes) certain_.insert(*count->box);
}

void Intelligence::follow_leads() {
  for (std::set<BoxId>& lead : leads_) {
    std::erase_if(lead, [&](BoxId box) { return !has(suspects_, box); });
    if (lead.size() == 1) certain_.insert(*lead.begin());
    std::ranges::stable_partition(suspects_, [&](BoxId box) { return lead.contains(box); });
  }
}

Intelligence::Bounds Intelligence::bounds_at(BoxId box) const {
  const auto counted = counted_.find(box);
  return counted != counted_.end() ? counted->second : Bounds{figures_ * least_share, figures_ * most_share};
}

double Intelligence::figures_at(BoxId box) const {
  const Bounds bounds = bounds_at(box);
  return (bounds.least + bounds.most) / 2;
}

std::optional<Question> Intelligence::next_question(int questions_left) const {
  if (suspects_.empty()) return {};
  if (const BoxId first = suspects_.front(); is_certain(first)) {
    const Bounds bounds = bounds_at(first);
    if (bounds.most - bounds.least < std::max(10.0, figures_ / 4)) return {};
    return question::MoreThan{{static_cast<int>(std::lround(figures_at(first)))}, first};
  }
  // Half of what is left, but no more boxes than the remaining questions can narrow to one.
  const std::size_t open = leads_.empty() || leads_.back().empty() ? suspects_.size() : leads_.back().size();
  const std::size_t most = std::size_t{1} << std::clamp(questions_left - (questions_left > 2 ? 2 : 1), 0, 4);
  const auto count = static_cast<std::ptrdiff_t>(std::clamp<std::size_t>(open / 2, 1, most));
  return question::AnyoneIn{{suspects_.begin(), suspects_.begin() + count}};
}

}  // namespace despatch::bots
