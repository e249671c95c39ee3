#include "core/bots/random_motions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/purse.hpp"

namespace despatch::bots {
namespace {

constexpr int most_motions_each = 3;

// Puts random choices in the place of an offer's suggestion.
class Variation {
 public:
  Variation(const SeatContext& context, const view::Choices& choices, std::string label)
      : context_(&context), choices_(&choices), label_(std::move(label)) {}

  template <class Kind>
  Measure operator()(Kind measure) const {
    if constexpr (requires { measure.area; }) choose(measure.area, choices_->areas);
    if constexpr (requires { measure.successor; }) choose(measure.successor, choices_->seats);
    if constexpr (requires { measure.officer; }) choose(measure.officer, choices_->seats);
    if constexpr (requires { measure.troop; }) choose(measure.troop, choices_->troops);
    if constexpr (requires { measure.region; }) choose(measure.region, choices_->regions);
    if constexpr (requires { measure.units; }) measure.units = random_units(*context_, label_, choices_->units);
    if constexpr (requires { measure.count; }) measure.count = roll("count", 3);
    if constexpr (requires { measure.sum; }) measure.sum = {roll("sum", std::max(1, choices_->most.value_or(1)))};
    vary(measure);
    return measure;
  }

 private:
  [[nodiscard]] int roll(const char* what, int sides) const { return context_->roll(label_ + what, sides); }
  template <class Item>
  void choose(Item& item, const std::vector<Item>& items) const {
    if (!items.empty()) item = context_->pick(label_ + "choice", items);
  }
  [[nodiscard]] BoxId anywhere() const {
    const std::vector<Area>& areas = context_->world.scenario().areas;
    const Area& area = areas.at(roll("area", static_cast<int>(areas.size())) - 1);
    return roll("capital", 2) == 1 ? area.capital : context_->pick(label_ + "box", context_->world.boxes_of(area.id));
  }

  void vary(measure::March& march) const {
    march.to = anywhere();
    march.overland = roll("overland", 6) == 1;
    march.outside = roll("outside", 4) == 1;
  }
  void vary(measure::Raise& raise) const {
    if (roll("march", 2) == 1) raise.to = anywhere();
  }
  void vary(measure::MoveFleet& move) const { choose(move.to, choices_->boxes); }
  void vary(measure::Spy& spy) const { spy.questions = {random_question(*context_, choices_->boxes)}; }
  void vary(measure::BuildFort& fort) const {
    choose(fort.box, choices_->boxes);
    fort.size = roll("size", 2) == 1 ? FortSize::small : FortSize::large;
  }
  void vary(measure::BuildRailway& railway) const {
    const Railway line = context_->pick(label_ + "line", choices_->railways);
    railway = {line.from, line.to};
  }
  void vary(auto& /*measure*/) const {}

  const SeatContext* context_;
  const view::Choices* choices_;
  std::string label_;
};

Command with_measures(const Command& command, const std::vector<Measure>& measures) {
  if (const auto* tabled = get_if<command::TableMotion>(&command))
    return command::TableMotion{tabled->window, measures};
  return command::ProposeMotion{get<command::ProposeMotion>(command).window, measures};
}

}  // namespace

Question random_question(const SeatContext& context, const std::vector<BoxId>& boxes) {
  const BoxId box = context.pick("question/box", boxes);
  const auto place = context.one_in("question/whole", 2) ? std::nullopt : std::optional{box};
  return context.pick<Question>(
      "question", {question::MoreThan{Figures{10 * context.roll("question/figures", 20)}, place},
                   question::AnyOfArm{context.pick("question/arm", context.world.scenario().arms).id, place},
                   question::AnyGuns{place}, question::AnyoneIn{{box}}});
}

std::set<UnitId> random_units(const SeatContext& context, std::string_view label, const std::vector<UnitId>& units) {
  std::set<UnitId> chosen;
  for (int left = context.roll(fmt::format("{}/units", label), 4); left > 0; --left)
    chosen.insert(context.pick(fmt::format("{}/unit/{}", label, left), units));
  return chosen;
}

Commands random_motion(const SeatContext& context) {
  const auto moved = std::ranges::count(context.view.motions, context.view.me, &Motion::mover);
  const std::string label = fmt::format("motion/{}/", moved);
  if (moved >= most_motions_each || !context.one_in(label + "any", context.is_premier(context.view.me) ? 2 : 20))
    return {};
  std::vector<view::Action> ways = context.actions();
  std::erase_if(ways, [](const view::Action& action) { return !action.offers; });
  if (ways.empty()) return {};
  const view::Action way = context.pick(label + "way", ways);

  std::vector<Measure> measures;
  const Pounds spare = year_end_balance(context);
  for (int left = context.roll(label + "measures", 2); left > 0; --left) {
    const view::Offer offer = *context.pick(fmt::format("{}offer/{}", label, left), way.offers.value());
    const Variation variation{context, offer.choices, fmt::format("{}{}/", label, left)};
    for (const Measure& measure : {visit(variation, offer.suggestion), offer.suggestion}) {
      measures.push_back(measure);
      const auto preview = context.preview(measures);
      if (preview && preview->cost <= std::max(spare, context.world.scenario().prices.spy * 4)) break;
      measures.pop_back();
    }
  }
  if (measures.empty()) return {};
  return {with_measures(way.suggestion, measures)};
}

}  // namespace despatch::bots
