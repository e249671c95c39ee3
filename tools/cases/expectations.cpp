#include "tools/cases/expectations.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace despatch::cases {
namespace {

using nlohmann::json;

// `follow` leaves a null wherever it has looked for an absent field.
json without_nulls(json value) {
  for (auto item = value.begin(); value.is_structured() && item != value.end();) {
    *item = without_nulls(std::move(*item));
    item = item->is_null() && value.is_object() ? value.erase(item) : std::next(item);
  }
  return value;
}

json as_list(const Selection& selection) {
  json list = json::array();
  for (const json* value : selection.values) list.push_back(*value);
  return list;
}

class Comparison {
 public:
  explicit Comparison(const Ids& ids) : ids_(&ids) {}

  void compare_paths(const Selection& actual, const json& expected, const std::string& place) {
    if (!expected.is_object() || expected.empty()) {
      faults.push_back(fmt::format("{}: this names nothing to expect.", place.empty() ? "expect" : place));
      return;
    }
    for (const auto& [path, value] : expected.get_ref<const json::object_t&>()) {
      const std::string here = place.empty() ? path : fmt::format("{}.{}", place, path);
      try {
        if (path.ends_with('#')) {
          compare_value(count(follow(actual, path.substr(0, path.size() - 1), *ids_)), value, here);
        } else {
          compare(follow(actual, path, *ids_), value, here);
        }
      } catch (const std::runtime_error& error) {
        faults.push_back(fmt::format("{}: {}.", here, error.what()));
      }
    }
  }

  std::vector<std::string> faults;

 private:
  static std::size_t count(const Selection& selection) {
    const Selection items = items_of(selection);
    if (!items.several) throw std::runtime_error("only a list can be counted");
    return items.values.size();
  }

  void compare_value(const json& actual, const json& expected, const std::string& place) {
    const json found = without_nulls(actual);
    if (found != expected)
      faults.push_back(fmt::format("{}: expected {}, found {}.", place, expected.dump(), found.dump()));
  }

  void compare(const Selection& actual, const json& expected, const std::string& place) {
    if (expected.is_array()) return compare_lists(items_of(actual), expected, place);
    if (actual.values.empty()) throw std::runtime_error("there is no such thing");
    for (json* value : actual.values) {
      if (expected.is_object() && !value->is_primitive() && !actual.outline->is_map()) {
        compare_paths({{value}, actual.outline}, expected, place);
      } else {
        compare_value(*value, expected, place);
      }
    }
  }

  void compare_lists(const Selection& items, const json& expected, const std::string& place) {
    if (!items.several) return compare_value(*items.values.front(), expected, place);
    if (items.values.size() != expected.size() || expected.empty() || expected.front().is_primitive()) {
      return compare_value(as_list(items), expected, place);
    }
    for (std::size_t at = 0; at < expected.size(); ++at) {
      compare({{items.values[at]}, items.outline}, expected[at], fmt::format("{}[item {}]", place, at + 1));
    }
  }

  const Ids* ids_;
};

void gather_ids(const json& value, Ids& ids) {
  for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
    if (value.is_object() && item->is_string() && (item.key() == "id" || item.key() == "seat")) {
      ids.insert(item->get<std::string>());
    }
    gather_ids(*item, ids);
  }
}

}  // namespace

std::vector<std::string> mismatches(std::string_view document, std::string_view expected, const Outline& outline,
                                    const Ids& ids) {
  json root = json::parse(document);
  Comparison comparison{ids};
  comparison.compare_paths({{&root}, &outline}, json::parse(expected), "");
  return comparison.faults;
}

std::string patched(std::string_view document, std::string_view changes, const Outline& outline, const Ids& ids) {
  json root = json::parse(document);
  const json paths = json::parse(changes);
  if (!paths.is_object()) throw std::runtime_error(fmt::format("Write {} as {{\"PATH\": VALUE}}.", changes));
  for (const auto& [path, value] : paths.get_ref<const json::object_t&>()) {
    try {
      const Selection places = follow({{&root}, &outline}, path, ids);
      if (places.values.empty()) throw std::runtime_error("there is no such thing");
      for (json* place : places.values) *place = value;
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("Cannot set {}: {}.", path, error.what()));
    }
  }
  return without_nulls(std::move(root)).dump();
}

Ids ids_in(std::string_view document) {
  Ids ids;
  gather_ids(json::parse(document), ids);
  return ids;
}

}  // namespace despatch::cases
