#include "tools/cases/path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace despatch::cases {
namespace {

using nlohmann::json;

// Removes and returns the text before the first of `stops`.
std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

const Outline& outline_of(const Outline& parent, std::string_view name, const Ids& ids) {
  if (const auto field = parent.fields.find(name); field != parent.fields.end()) return field->second;
  if (parent.is_map()) {
    if (ids.contains(name)) return parent.fields.find(Outline::any_id)->second;
    throw std::runtime_error(fmt::format("nothing is called \"{}\"", name));
  }
  std::vector<std::string> known;
  for (const auto& [field, outline] : parent.fields) known.push_back(field);
  throw std::runtime_error(fmt::format("unknown field \"{}\"; the fields here are [{}]", name, fmt::join(known, ", ")));
}

Selection field_of(const Selection& from, std::string_view name, const Ids& ids) {
  Selection found = items_of(from);
  found.outline = &outline_of(*from.outline, name, ids);
  std::erase_if(found.values, [](const json* value) { return !value->is_object(); });
  for (json*& value : found.values) value = &(*value)[std::string{name}];
  return found;
}

void check_word(const Outline& outline, std::string_view word, const Ids& ids) {
  if (word == "null" || outline.is_free || outline.words.contains(std::string{word})) return;
  if (outline.is_id && ids.contains(word)) return;
  if (outline.words.empty()) throw std::runtime_error(fmt::format("nothing here is called \"{}\"", word));
  throw std::runtime_error(fmt::format("\"{}\" is not one of {}", word, fmt::join(outline.words, ", ")));
}

// Keeps the items that meet "FIELD=VALUE" or "FIELD~PART". With no field, the item itself is meant.
void sift(Selection& items, std::string_view condition, const Ids& ids) {
  const std::string_view path = take_until(condition, "=~");
  const bool exact = take(condition, '=');
  if (!exact && !take(condition, '~')) throw std::runtime_error("write [first], [last], [FIELD=VALUE] or [FIELD~PART]");
  const auto fields_of = [&](std::vector<json*> values) {
    Selection found{std::move(values), items.outline};
    std::string_view rest = path;
    for (bool more = !rest.empty(); more; more = take(rest, '.')) found = field_of(found, take_until(rest, "."), ids);
    return items_of(found);
  };
  const Outline& outline = *fields_of({}).outline;
  if (exact) check_word(outline, condition, ids);
  const auto meets = [&](const json* value) {
    const std::string text = value->is_string() ? value->get<std::string>() : value->dump();
    return exact ? text == condition : text.find(condition) != std::string::npos;
  };
  std::erase_if(items.values, [&](json* item) { return std::ranges::none_of(fields_of({item}).values, meets); });
}

Selection chosen(const Selection& lists, std::string_view filter, const Ids& ids) {
  if (std::ranges::any_of(lists.values, [](const json* value) { return value->is_primitive(); }) && !lists.several) {
    throw std::runtime_error(fmt::format("[{}] follows something that is no list", filter));
  }
  Selection items = items_of(lists);
  items.several = true;
  if (filter == "first" || filter == "last") {
    if (items.values.empty()) throw std::runtime_error(fmt::format("the list is empty, so it has no {}", filter));
    return {{filter == "first" ? items.values.front() : items.values.back()}, items.outline};
  }
  do sift(items, take_until(filter, ","), ids);
  while (take(filter, ','));
  return items;
}

}  // namespace

Selection items_of(const Selection& lists) {
  Selection items{{}, lists.outline, lists.several};
  for (json* value : lists.values) {
    if (value->is_array()) {
      items.several = true;
      for (json& item : *value) items.values.push_back(&item);
    } else {
      items.values.push_back(value);
    }
  }
  return items;
}

Selection follow(Selection from, std::string_view path, const Ids& ids) {
  do {
    const std::string_view name = take_until(path, ".[");
    from = field_of(from, name, ids);
    if (from.values.empty()) throw std::runtime_error(fmt::format("there is nothing there to have a \"{}\"", name));
    while (take(path, '[')) {
      from = chosen(from, take_until(path, "]"), ids);
      if (!take(path, ']')) throw std::runtime_error("a ] is missing");
    }
  } while (take(path, '.'));
  if (!path.empty()) throw std::runtime_error(fmt::format("a dot is missing before \"{}\"", path));
  return from;
}

}  // namespace despatch::cases
