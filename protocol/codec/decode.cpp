#include "protocol/codec/decode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace despatch::codec {

void read_fields(const Node& node, std::span<const FieldReader> fields, bool has_kind, void* record) {
  std::vector<std::string_view> known;
  known.reserve(fields.size() + 1);
  if (has_kind) known.emplace_back("kind");
  for (const FieldReader& field : fields) known.emplace_back(field.name);
  node.refuse_fields_other_than(known);
  for (const FieldReader& field : fields) {
    const bool required = field.required && node.missing() == Missing::refused;
    if (const auto given = required ? node.at(field.name) : node.find(field.name)) field.read(*given, record);
  }
}

std::size_t read_word(const Node& node, std::span<const char* const> words) {
  const auto found = std::ranges::find(words, node.string());
  if (found == words.end())
    node.fail(fmt::format("{} is not one of {}", excerpt(node.string()), fmt::join(words, ", ")));
  return found - words.begin();
}

std::size_t read_kind(const Node& node, std::span<const std::string> kinds) {
  const Node kind = node.at("kind");
  const auto found = std::ranges::find(kinds, kind.string());
  if (found == kinds.end()) kind.fail("unknown kind " + excerpt(kind.string()));
  return found - kinds.begin();
}

std::string_view checked_id(const Node& node, std::string_view text) {
  if (!is_valid_id(text)) node.fail(excerpt(text) + " is no id: use 1 to 31 small letters, digits or underscores");
  return text;
}

Month read_month(const Node& node) {
  const auto month = Month::parse(node.string());
  if (!month) node.fail("expected a month such as \"1875-11\"");
  return *month;
}

Days read_days(const Node& node) {
  const double halves = node.number() * 2;
  if (halves < 0 || halves > largest<int> || halves != std::floor(halves)) node.fail("expected whole or half days");
  return Days{static_cast<int>(halves)};
}

}  // namespace despatch::codec
