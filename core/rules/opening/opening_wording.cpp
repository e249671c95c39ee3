#include <fmt/format.h>

#include "core/rules/opening/opening.hpp"
#include "core/text/names.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

std::vector<std::string> state_of_area(const World& world, AreaId id, const OpeningArea& area, Month month) {
  std::vector<std::string> facts;
  if (area.level > 0) facts.emplace_back(words::level(*area.level));
  if (area.began && *area.began < month) facts.back() += " since " + area.began->name();
  if (area.independence || area.domination) {
    facts.push_back(
        fmt::format("independence {}, domination {}", area.independence.value_or(0), area.domination.value_or(0)));
  }
  if (area.capital)
    facts.push_back(
        fmt::format("the capital last held by the {}", area.capital == Party::native ? "natives" : "Empire"));
  // Or an organiser who plays could place his opponent's forces, and be the only one to know them.
  for (const OpeningForce& force : area.forces.value_or(std::vector<OpeningForce>{}))
    facts.push_back(
        fmt::format("{} at {}", words::strength(world, plus({}, force.strength)), world.place_name(force.box)));
  if (area.annexed.value_or(false)) {
    facts.emplace_back("annexed");
  } else if (const bool independent = opens_independent(world.area(id), area);
             independent != world.area(id).independent) {
    facts.emplace_back(independent ? "independent" : "part of the Empire");
  }
  if (area.revenue) facts.push_back(fmt::format("paying {} a year", words::money(world.words(), *area.revenue)));
  if (area.forcing.value_or(false)) facts.emplace_back("the issue is being forced");
  if (area.envoy_due) facts.push_back("a new envoy lands in " + area.envoy_due->name());
  if (area.ransom) facts.push_back("the envoy is held for " + words::money(world.words(), *area.ransom));
  return facts;
}

std::vector<std::string> things_on_the_map(const Opening& opening) {
  std::vector<std::string> things;
  const auto note = [&](std::size_t count, std::string_view noun, std::string_view plural = {}) {
    if (count > 0) things.push_back(words::counted(static_cast<int>(count), noun, plural));
  };
  std::size_t units = 0;
  for (const OpeningUnit& unit : opening.units.value_or(std::vector<OpeningUnit>{})) units += unit.count.value_or(1);
  note(units, "unit");
  note(opening.forts.size(), "fort");
  std::size_t outposts = 0;
  for (const auto& [region, count] : opening.outposts) outposts += count;
  note(outposts, "outpost");
  note(opening.railways.size(), "new stretch of railway", "new stretches of railway");
  return things;
}

// Months in office show nowhere else until they are scored, and a side's leader reads its secrets.
std::vector<std::string> standing_of(const World& world, const OpeningMember& member) {
  std::vector<std::string> facts;
  if (member.points > 0) facts.push_back(words::counted(*member.points, "point"));
  if (member.months_as_premier > 0)
    facts.push_back(fmt::format("{} as {}", words::counted(*member.months_as_premier, "month"), world.words().premier));
  if (!member.sides) return facts;
  std::vector<std::string> sides;
  for (const SideId side : *member.sides) sides.push_back("the " + by_id(world.scenario().sides, side).name);
  facts.push_back("leads " + (sides.empty() ? "no natives" : words::listed(sides)));
  return facts;
}

}  // namespace

std::string wording(const Campaign& campaign, const Opening& opening) {
  const World& world = campaign.world();
  const Month month = opening.month.value();
  std::vector<std::string> sentences{fmt::format("The campaign opens in {}.", month.name())};
  if (opening.treasury)
    sentences.push_back(fmt::format("The Treasury holds {}.", words::money(world.words(), *opening.treasury)));
  if (const auto loan = opening.loan)
    sentences.push_back(
        fmt::format("It owes {}, borrowed in {}.", words::money(world.words(), loan->principal), loan->year));
  for (const Area& area : world.scenario().areas) {
    if (!opening.areas.contains(area.id)) continue;
    const std::vector<std::string> facts = state_of_area(world, area.id, opening.areas.at(area.id), month);
    if (!facts.empty()) sentences.push_back(fmt::format("{}: {}.", area.name, fmt::join(facts, ", ")));
  }
  if (const auto things = things_on_the_map(opening); !things.empty())
    sentences.push_back(fmt::format("The Empire has {}.", words::listed(things)));
  if (opening.fleet) sentences.push_back(fmt::format("The fleet is at {}.", world.place_name(*opening.fleet)));
  std::vector<std::string> titles;
  for (const Card& card : world.scenario().cards) {
    if (opening.drawn.contains(card.id)) titles.push_back(fmt::format("“{}”", card.title));
  }
  if (!titles.empty()) sentences.push_back(fmt::format("Already drawn: {}.", words::listed(titles)));
  for (const auto& [card, sum] : opening.revenues)
    sentences.push_back(fmt::format("“{}” pays {} a year.", world.card(card).title, words::money(world.words(), sum)));
  for (std::size_t place = 0; place < opening.members.size(); ++place) {
    if (const auto facts = standing_of(world, opening.members[place]); !facts.empty())
      sentences.push_back(fmt::format("{}: {}.", words::lasting_name(campaign, campaign.members.at(place).seat),
                                      fmt::join(facts, ", ")));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace despatch::rules
