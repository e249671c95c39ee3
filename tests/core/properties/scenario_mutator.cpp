#include "tests/core/properties/scenario_mutator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "protocol/stored/scenario_file.hpp"

namespace despatch::test {
namespace {

using scenario::Type;
using Places = std::map<std::string, std::vector<scenario::Value*>>;

void gather(scenario::Value& value, const std::string& place, Places& places) {
  const scenario::Value* const kind = find_field(value, "kind");
  const std::string record = kind == nullptr ? place : place + kind->text;
  for (scenario::Value& item : value.items) {
    const std::string inner = value.type == Type::list ? place + "[]" : record + "." + item.field;
    places[inner].push_back(&item);
    gather(item, inner, places);
  }
}

Places places_in(scenario::Value& root) {
  Places places;
  gather(root, "", places);
  return places;
}

void drop_nulls(scenario::Value& value) {
  std::erase_if(value.items, [](const scenario::Value& item) { return item.type == Type::null; });
  for (scenario::Value& item : value.items) drop_nulls(item);
}

void make_null(scenario::Value& value) { value.type = Type::null; }

scenario::Value parsed(std::string_view file) {
  scenario::Findings findings;
  return scenario::parse(file, findings);
}

}  // namespace

ScenarioMutator::ScenarioMutator(std::string_view file, int seed) : root_(parsed(file)), random_(seed) {}

std::vector<std::string> ScenarioMutator::places() {
  std::vector<std::string> names;
  for (const auto& [place, values] : places_in(root_)) names.push_back(place);
  return names;
}

std::vector<scenario::Value*> ScenarioMutator::values_at(const std::string& place) { return places_in(root_)[place]; }

bool ScenarioMutator::try_change(const std::string& place, const std::string& what, bool everywhere,
                                 const Change& change) {
  Value changed = root_;
  std::vector<Value*> values = places_in(changed)[place];
  if (values.empty()) return false;
  const std::size_t one = below(values.size());
  if (!everywhere) values = {values[one]};
  for (Value* const value : values) change(*value);
  drop_nulls(changed);
  if (std::holds_alternative<scenario::Faults>(scenario::load(to_json(changed)))) return false;
  root_ = std::move(changed);
  changes_ += fmt::format("{} ({}): {}; ", place, everywhere ? "all" : "#" + std::to_string(one), what);
  return true;
}

bool ScenarioMutator::omit(const std::string& place) {
  return try_change(place, "omitted", true, make_null) || try_change(place, "omitted", false, make_null);
}

// The check itself says what its limits are.
std::string ScenarioMutator::extreme_number(const std::string& place) {
  Value probe = root_;
  // An opening's limits are judged only once its numbers can be read.
  places_in(probe)[place].front()->text = place.starts_with(".opening") ? "-1" : "-1e30";
  std::istringstream fault{std::get<scenario::Faults>(scenario::load(to_json(probe))).front().problem};
  std::vector<std::string> words;  // "expected from 1 to 20, but ..."
  for (std::string word; fault >> word;) words.push_back(word.substr(0, word.find(',')));
  return words.at(1) == "from" ? words.at(below(2) == 0 ? 2 : 4) : words.at(1);
}

// Another id of its kind, or another word that stands in the same place.
std::string ScenarioMutator::similar_text(const std::string& place, const std::string& text) {
  std::vector<Value*> others;
  for (const auto& [other, values] : places_in(root_)) {
    const bool defines_it = other.ends_with(".id") && std::ranges::count(values, text, &Value::text) > 0;
    if (defines_it || other == place) others.insert(others.end(), values.begin(), values.end());
  }
  return others[below(others.size())]->text;
}

bool ScenarioMutator::mutate(const std::string& place) {
  const std::vector<Value*> values = values_at(place);
  if (values.empty()) return false;
  const Value sample = *values[below(values.size())];
  const auto attempt = [&](const std::string& what, const Change& change) {
    return (below(3) > 0 && try_change(place, what, true, change)) || try_change(place, what, false, change);
  };
  const auto set_text = [&](const std::string& text) {
    return attempt(text, [&](Value& value) { value.text = text; });
  };
  if (below(6) == 0 && attempt("omitted", make_null)) return true;
  if (sample.type == Type::boolean) return set_text(sample.text == "true" ? "false" : "true");
  if (sample.type == Type::string) return set_text(similar_text(place, sample.text));
  if (sample.type == Type::number) return set_text(below(4) == 0 ? std::to_string(below(8)) : extreme_number(place));
  switch (below(4)) {
    case 0: return attempt("emptied", [](Value& value) { value.items.clear(); });
    case 1: return attempt("cut to one", [](Value& value) { value.items.resize(1); });
    case 2: return attempt("reversed", [](Value& value) { std::ranges::reverse(value.items); });
    default: break;
  }
  return attempt("given the parts of " + to_json(sample).substr(0, 80), [&](Value& value) {
    for (const Value& part : sample.items) {
      if (value.type == Type::list || find_field(value, part.field) == nullptr) value.items.push_back(part);
    }
  });
}

}  // namespace despatch::test
