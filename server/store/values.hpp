#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/store/tokens.hpp"

namespace despatch::store {

// A value in PostgreSQL's text form, or null.
using Value = std::optional<std::string>;

struct Parameter {
  Parameter(std::string text) : value(std::move(text)) {}
  Parameter(Value text) : value(std::move(text)) {}
  Parameter(const TokenHash& hash) : value(hash.hex) {}
  Parameter(const std::optional<TokenHash>& hash) : value(hash ? Value{hash->hex} : std::nullopt) {}
  template <std::integral Number>
  Parameter(Number number) : value(std::to_string(number)) {}

  Value value;
};

void append_element(std::string& array, std::optional<std::string_view> element);

// The text form of a PostgreSQL array.
template <class Values>
std::string array_of(const Values& values) {
  std::string out = "{";
  for (const auto& value : values) append_element(out, value);
  out += '}';
  return out;
}

struct Row {
  [[nodiscard]] const std::string& text(std::size_t column) const { return values.at(column).value(); }
  [[nodiscard]] std::int64_t number(std::size_t column) const { return std::stoll(text(column)); }
  [[nodiscard]] bool flag(std::size_t column) const { return text(column) == "t"; }

  std::vector<Value> values;
};

using Rows = std::vector<Row>;

template <class T>
std::optional<T> first_of(const Rows& rows, T (*read)(const Row&)) {
  if (rows.empty()) return std::nullopt;
  return read(rows.front());
}

template <class T>
std::vector<T> all_of(const Rows& rows, T (*read)(const Row&)) {
  std::vector<T> items;
  items.reserve(rows.size());
  for (const Row& row : rows) items.push_back(read(row));
  return items;
}

}  // namespace despatch::store
