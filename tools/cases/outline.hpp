#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace despatch::cases {

// The names that may follow one another in a path. It comes from the types, so that a misspelling is caught even where
// a list is empty or a field is absent. A list has its items' outline, and a variant that of all its kinds together.
struct Outline {
  static constexpr std::string_view any_id = "*";  // The one field of a map.

  std::map<std::string, Outline, std::less<>> fields;
  std::set<std::string> words;  // What an enumeration may be.
  bool is_id = false;
  bool is_free = false;  // Text, a number or a flag.

  [[nodiscard]] bool is_map() const { return fields.contains(any_id); }
};

const Outline& game_outline();
// The game's fields, and `events`, `view`, `log` and `answer`.
const Outline& facts_outline();
const Outline& scenario_outline();

bool names_its_window(std::string_view command_kind);

}  // namespace despatch::cases
