#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/scenario/findings.hpp"

// JSON as people write it. The JSON libraries give no line for a value, stop at the first fault, and read neither `#`
// comments nor names without quotes.
namespace despatch::scenario {

enum class Type : std::uint8_t { null, boolean, number, string, list, object };

struct Value {
  Type type = Type::null;
  std::string text;  // Of a string, unescaped; of a number or a boolean, as JSON has it.
  int line = 1;
  std::string field;  // Its name in an object.
  std::vector<Value> items;
};

// Reads on past the faults whose meaning is plain, such as a missing comma. Throws Unreadable at any other.
Value parse(std::string_view bytes, Findings& findings);

// However its name is spelt. Null if there is none.
Value* find_field(Value& object, std::string_view name);

std::string to_json(const Value& value);
bool is_json_number(const std::string& word);

}  // namespace despatch::scenario
