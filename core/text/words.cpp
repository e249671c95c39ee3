#include "core/text/words.hpp"
#include "core/model/regiments.hpp"
#include "core/text/names.hpp"

#include <cstdlib>
#include <map>

namespace despatch::words {

std::string amount(Pounds sum) {
  std::string digits = std::to_string(std::abs(sum.value));
  for (auto at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string money(const Vocabulary& words, Pounds sum) {
  const std::string sign = sum < Pounds{} ? "−" : "";
  return sign + (words.money_follows ? amount(sum) + " " + words.money : words.money + amount(sum));
}

std::string sums_up_to(const Vocabulary& words, Pounds most) {
  return fmt::format("from {} to {}", words.money_follows ? "1" : money(words, Pounds{1}), money(words, most));
}

std::string days(Days time) {
  return time.value % 2 == 0 ? counted(time.value / 2, "day") : fmt::format("{}½ days", time.value / 2);
}

std::string dice(const std::vector<int>& faces) {
  std::vector<std::string> items;
  items.reserve(faces.size());
  for (const int face : faces) items.push_back(std::to_string(face));
  return listed(items);
}

std::string strength(const World& world, const Strength& figures) {
  std::vector<std::string> items;
  for (const Arm& arm : world.scenario().arms) {
    const Figures count = figures_of(figures, arm.id);
    if (count != Figures{}) items.push_back(fmt::format("{} {}", count.value, arm.name));
  }
  return items.empty() ? "nobody" : listed(items);
}

std::string places(const World& world, const std::set<BoxId>& boxes, std::string_view last_joint) {
  std::vector<std::string> items;
  items.reserve(boxes.size());
  for (const BoxId box : boxes) items.push_back(world.place_name(box));
  return listed(items, last_joint);
}

std::string units(const Campaign& campaign, const std::set<UnitId>& ids) {
  std::map<std::string, std::vector<const Unit*>> by_troop;
  for (const UnitId id : ids) {
    const Unit& unit = by_id(campaign.units, id);
    by_troop[campaign.world().unit_name(unit.troop)].push_back(&unit);
  }
  std::string text;
  for (const auto& [troop, group] : by_troop) {
    std::vector<std::string> numbers;
    std::vector<std::string> names;
    bool is_named = false;
    for (const Unit* unit : group) {
      numbers.push_back(std::to_string(unit->id.value));
      names.push_back(unit->name);
      is_named = is_named || unit->name != numbered_name(campaign.world(), *unit);
    }
    text += fmt::format("{}{} {}", text.empty() ? "" : ", with ", troop, listed(numbers));
    if (is_named) text += fmt::format(" ({})", some_names(std::move(names)));
  }
  return text;
}

std::string seats(const Campaign& campaign, const std::vector<SeatId>& ids) {
  std::vector<std::string> items;
  items.reserve(ids.size());
  for (const SeatId seat : ids) items.push_back(campaign.name(seat));
  return listed(items);
}

std::string_view level(int political_level) {
  if (political_level >= war_level) return "war";
  if (political_level == uprising_level) return "uprising";
  return political_level > 0 ? "unrest" : "peace";
}

std::string_view window(Window kind) {
  switch (kind) {
    case Window::set_up: return "the set-up";
    case Window::muster: return "the muster of native forces";
    case Window::election: return "the election";
    case Window::division: return "a division on the card";
    case Window::native_orders: return "native orders";
    case Window::sitting: return "the sitting";
    case Window::contact: return "native attacks";
    case Window::battles: return "the battles";
    case Window::emergency: return "the emergency";
    case Window::ended: break;
  }
  return "the end of the campaign";
}

}  // namespace despatch::words
