#include "tools/cases/setup.hpp"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

#include "protocol/codec/embedded.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::cases {
namespace {

template <class Item>
const Item& named(const std::vector<Item>& items, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find_if(items, [&](const Item& item) { return item.id.text() == name; });
  if (found == items.end()) throw std::runtime_error(fmt::format("There is no {} \"{}\".", what, name));
  return *found;
}

struct Placing {
  std::vector<std::pair<int, std::string>> counts;
  BoxId box;
  bool marked = false;
};

Placing read_placing(const Scenario& scenario, std::string_view line, std::string_view mark) {
  constexpr int most = 10'000;
  const auto malformed = [&] {
    return std::runtime_error(
        fmt::format(R"(Write "{}" as "NUMBER KIND at BOX", with "{}" after it if need be.)", line, mark));
  };
  std::istringstream words{std::string{line}};
  Placing placing;
  std::string name;
  for (int count = 0; words >> count >> name;) {
    if (count < 1 || count > most) throw malformed();
    placing.counts.emplace_back(count, name);
  }
  words.clear();
  std::string at;
  std::string box;
  std::string last;
  std::string more;
  words >> at >> box >> last >> more;
  if (placing.counts.empty() || at != "at" || !(last.empty() || last == mark) || !more.empty()) throw malformed();
  placing.box = named(scenario.map.boxes, box, "box").id;
  placing.marked = !last.empty();
  return placing;
}

}  // namespace

const Scenario& built_in_scenario() {
  static const Scenario scenario = protocol::read_scenario(embedded::scenarios().at("sun_never_sets.json"));
  return scenario;
}

Setup::Setup() : scenario(built_in_scenario()), month(scenario.start) { scenario.cards.clear(); }

void Setup::stack(std::string_view card) {
  const Card blank{
      .id = CardId{fmt::format("blank_{}", scenario.cards.size() + 1)}, .title = "Blank", .text = "No news."};
  scenario.cards.push_back(card == "blank" ? blank : named(built_in_scenario().cards, card, "card"));
}

void Setup::place_units(std::string_view line) {
  const Placing placing = read_placing(scenario, line, "outside");
  std::vector<Garrison>& garrisons = deployment ? *deployment : deployment.emplace();
  UnitId last;
  for (const Garrison& earlier : garrisons) last.value += earlier.units;
  for (const auto& [count, troop] : placing.counts) {
    const bool afloat = is_valid_id(troop) && find_id(scenario.vessels, TroopId{troop}) != nullptr;
    garrisons.push_back(
        {placing.box, afloat ? TroopId{troop} : named(scenario.troops, troop, "kind of unit").id, count});
    for (int each = 0; placing.marked && each < count; ++each) ordered_out.insert(last = last.next());
  }
}

void Setup::place_force(AreaId area, std::string_view line) {
  const Placing placing = read_placing(scenario, line, "inside");
  Army& army = armies[area];
  army.last_force = army.last_force.next();
  Force force{.id = army.last_force, .box = placing.box, .inside = placing.marked};
  for (const auto& [count, arm] : placing.counts) force.strength[named(scenario.arms, arm, "arm").id] += Figures{count};
  army.forces.push_back(std::move(force));
}

}  // namespace despatch::cases
