#include "core/bots/war_works.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/bots/intelligence.hpp"
#include "core/bots/nerve.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/war_office.hpp"

namespace despatch::bots {
namespace {

constexpr int questions_to_find = 4;
constexpr int questions_to_count = 2;
// With fewer troops than this, nothing that spies could find would change the plan.
constexpr double odds_for_a_storm = 0.7;
constexpr double odds_for_a_hunt = 1.2;
// A work or a month's spies may take one part in so many of what the year has to spare.
constexpr int parts_for_spies = 10;
constexpr int parts_for_a_boat = 8;
constexpr int parts_for_a_railway = 8;

bool build_a_fort(const SeatContext& context, AreaId area, OrderBook& book) {
  const BoxId capital = context.world.area(area).capital;
  const Pounds price = context.world.scenario().prices.small_fort;
  const Units garrison = standing_at(context, capital);
  if (context.view.empire.structures.forts.contains(capital) || !is_garrison(garrison) || price > book.funds())
    return false;
  const double threat = guessed_figures(context, area, 1);
  if (imperial_chance(even_match(context, {area, capital, garrison, Party::native, true}), threat) >=
      safe_chance(context.world))
    return false;
  return book.move(measure::BuildFort{capital}, price,
                   fmt::format("{} figures cannot be sure of holding {} without a fort.", figures_in(garrison).value,
                               context.world.box(capital).name));
}

bool build_a_gunboat(const SeatContext& context, AreaId area, OrderBook& book) {
  const World& world = context.world;
  const Box& capital = world.box(world.area(area).capital);
  const auto is_a_boat = [&](const auto* unit) { return is_boat(world, *unit); };
  if (capital.rivers.empty() || world.scenario().vessels.empty() ||
      std::ranges::any_of(stationed_in(context, area), is_a_boat))
    return false;
  const Vessel& boat = *std::ranges::max_element(world.scenario().vessels, {}, &Vessel::guns);
  if (boat.price * parts_for_a_boat > book.funds()) return false;
  const measure::Raise order{boat.id, 1, capital.id};
  const auto preview = context.preview({order});
  if (!preview ||
      preview->journeys.at(0).arrives - context.view.calendar.month > std::min(2, context.months_left() - 1))
    return false;
  return book.move(order, boat.price, fmt::format("{} is on the river, and we have no gunboat there.", capital.name));
}

// Only the last stretch, since a longer line would not be finished before the war.
bool build_a_railway(const SeatContext& context, AreaId area, OrderBook& book) {
  const World& world = context.world;
  const Box& capital = world.box(world.area(area).capital);
  const Prices& prices = world.scenario().prices;
  const Pounds price = capital.terrain == Terrain::rough ? prices.rough_railway : prices.clear_railway;
  const auto reaches_it = [&](const Railway& line) { return line.to == capital.id; };
  if (!capital.rails.empty() || std::ranges::any_of(context.view.empire.structures.railways, reaches_it) ||
      price * parts_for_a_railway > book.funds() || shortfall_in(context, area) <= 0)
    return false;
  return std::ranges::any_of(capital.neighbours, [&](BoxId from) {
    return book.move(measure::BuildRailway{from, capital.id}, price,
                     fmt::format("One more stretch of line would bring our reinforcements into {}.", capital.name));
  });
}

}  // namespace

void hire_spies(const SeatContext& context, AreaId area, OrderBook& book) {
  const World& world = context.world;
  const view::Rising& rising = context.rising(area);
  if (rising.imperial_commanders.empty() || context.is_person(rising.imperial_commanders.front()) ||
      !book.has_leisure())
    return;
  if (has_been_moved<measure::GrantSpies>(context, area)) return;
  const Intelligence known{context, area};
  if (known.suspects().empty()) return;
  const BoxId likeliest = known.suspects().front();
  Units troops = stationed_in(context, area);
  std::erase_if(troops, [&](const auto* unit) { return unit->march.has_value(); });
  // A column can be no more than what the capital spares.
  const bool storms = has(rising.garrisons, world.area(area).capital);
  const double match = even_match(context, {area, likeliest, troops, Party::imperial, storms});
  if (match < known.figures_at(likeliest) * (storms ? odds_for_a_storm : odds_for_a_hunt)) return;
  const Pounds price = world.scenario().prices.spy;
  for (int count = known.is_certain(likeliest) ? questions_to_count : questions_to_find; count > 0; --count) {
    if (price * (count * parts_for_spies) <= book.funds() &&
        book.add(measure::GrantSpies{area, rising.imperial_commanders.front(), count}, price * count))
      break;
  }
  const std::string& enemy = world.side_of(area).name;
  book.close(known.is_certain(likeliest)
                 ? fmt::format("We should count the {} at {} before we attack.", enemy, world.box(likeliest).name)
                 : fmt::format("We have {} figures ready, and do not know where the {} are.", figures_in(troops).value,
                               enemy));
}

void build_for_war(const SeatContext& context, AreaId area, OrderBook& book) {
  if (context.months_left() == 0 || has_been_moved<measure::BuildFort, measure::BuildRailway>(context, area) ||
      build_a_fort(context, area, book))
    return;
  if (!book.has_leisure() || context.politics(area).level != war_level) return;
  if (has_been_moved<measure::Raise>(context, area) || !build_a_gunboat(context, area, book))
    build_a_railway(context, area, book);
}

}  // namespace despatch::bots
