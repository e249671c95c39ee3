#include "core/bots/confidence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/agenda.hpp"
#include "core/bots/purse.hpp"
#include "core/bots/war_office.hpp"

namespace despatch::bots {
namespace {

// A war for the Empire's own land that is being lost for want of troops that it could pay for, with none on the way.
bool is_neglected(const SeatContext& context, const view::Politics& politics) {
  if (!politics.rising || politics.independent || politics.level != war_level) return false;
  const view::Rising& rising = *politics.rising;
  const Scenario& scenario = context.world.scenario();
  if (rising.capital != Party::native || rising.independence < rising.domination + scenario.tables.winning_lead)
    return false;
  const Units troops = stationed_in(context, politics.area);
  const auto sends_troops = [](const Motion* motion) {
    return is_alive(*motion) && holds<measure::March, measure::Raise>(motion->measures);
  };
  return shortfall_in(context, politics.area) > 0 && year_end_balance(context) > scenario.prices.largest_loan &&
         std::ranges::none_of(troops, [](const auto* unit) { return unit->march.has_value(); }) &&
         std::ranges::none_of(serious_motions(context), sends_troops);
}

}  // namespace

std::optional<std::string> case_against_the_government(const SeatContext& context) {
  if (const Pounds left = year_end_balance(context) + context.view.accounts.credit; left < Pounds{})
    return fmt::format("At this rate the year will end {} beyond all our credit.", context.money(Pounds{} - left));
  for (const view::Politics& politics : context.view.politics) {
    if (!is_neglected(context, politics)) continue;
    return fmt::format("{} has fallen, the {} lead by {} to {}, and no relief is on its way.",
                       context.world.box(context.world.area(politics.area).capital).name,
                       context.world.side_of(politics.area).name, politics.rising.value().independence,
                       politics.rising.value().domination);
  }
  return {};
}

void move_no_confidence(const SeatContext& context, OrderBook& book) {
  const bool is_ambitious = context.is_a(Temperament::place_seeker) || context.is_a(Temperament::hawk);
  // Not twice in a month, nor while the government is mending its ways.
  const auto forestalls = [](const Motion* motion) {
    return holds<measure::NoConfidence, measure::Disband>(motion->measures);
  };
  if (!is_ambitious || context.months_left() < 2 || std::ranges::any_of(serious_motions(context), forestalls)) return;
  if (auto cause = case_against_the_government(context); cause && context.one_in("censure", 6))
    book.move(measure::NoConfidence{context.view.me}, {}, std::move(*cause));
}

}  // namespace despatch::bots
