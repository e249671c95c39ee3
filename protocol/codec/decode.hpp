#pragma once

#include <cmath>
#include <cstdint>
#include <string>

#include "core/model/month.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/codec/shapes.hpp"

namespace despatch::codec {

// Far inside each type's range, so that no sum or product of the rules can overflow.
template <class Number>
inline constexpr std::int64_t largest = sizeof(Number) > sizeof(int) ? 1'000'000'000'000 : 10'000'000;

template <class T>
T read(const Node& node);

template <class T>
T read_id(const Node& node, const std::string& text) {
  if (!is_valid_id(text)) node.fail(excerpt(text) + " is no id: use 1 to 31 small letters, digits or underscores");
  return T{text};
}

template <Record T>
T read_record(const Node& node, bool has_kind) {
  std::vector<std::string_view> known;
  if (has_kind) known.emplace_back("kind");
  each_field<T>([&](auto field) { known.emplace_back(field.name); });
  node.refuse_fields_other_than(known);
  T record{};
  each_field<T>([&]<class Field>(Field field) {
    using Value = FieldType<T, Field>;
    if (may_be_left_out<T, Value> && !node.find(field.name)) return;
    record.*field.pointer = read<Value>(node.at(field.name));
  });
  return record;
}

template <class T>
T read_variant(const Node& node) {
  const Node kind = node.at("kind");
  std::optional<T> result;
  each_alternative<T>([&]<class Alternative>(std::type_identity<Alternative>) {
    if (kind_of<Alternative>() == kind.string()) result.emplace(read_record<Alternative>(node, true));
  });
  if (!result) kind.fail("unknown kind " + excerpt(kind.string()));
  return std::move(*result);
}

template <class T>
T read_word(const Node& node) {
  std::optional<T> result;
  std::string words;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&](auto word) {
    if (node.string() == word.name) result = word.value;
    words.append(words.empty() ? "" : ", ").append(word.name);
  });
  if (!result) node.fail(excerpt(node.string()) + " is not one of " + words);
  return *result;
}

inline Month read_month(const Node& node) {
  const auto month = Month::parse(node.string());
  if (!month) node.fail("expected a month such as \"1875-11\"");
  return *month;
}

inline Days read_days(const Node& node) {
  const double halves = node.number() * 2;
  if (halves < 0 || halves > largest<int> || halves != std::floor(halves)) node.fail("expected whole or half days");
  return Days{static_cast<int>(halves)};
}

template <class T>
T read(const Node& node) {
  if constexpr (std::is_same_v<T, bool>) {
    return node.boolean();
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(node.integer(-largest<T>, largest<T>));
  } else if constexpr (std::is_same_v<T, double>) {
    return node.number();
  } else if constexpr (std::is_same_v<T, std::string>) {
    return node.string();
  } else if constexpr (std::is_enum_v<T>) {
    return read_word<T>(node);
  } else if constexpr (is_a<T, Id>) {
    return read_id<T>(node, node.string());
  } else if constexpr (std::is_same_v<T, Month>) {
    return read_month(node);
  } else if constexpr (std::is_same_v<T, Days>) {
    return read_days(node);
  } else if constexpr (Counted<T>) {
    return T{read<decltype(T::value)>(node)};
  } else if constexpr (is_a<T, std::optional>) {
    return node.is_null() ? T{} : T{read<typename T::value_type>(node)};
  } else if constexpr (List<T>) {
    T items;
    node.each_item([&](const Node& item) { items.insert(items.end(), read<typename T::value_type>(item)); });
    return items;
  } else if constexpr (is_a<T, std::map>) {
    T items;
    node.each_field([&](const std::string& key, const Node& item) {
      items.emplace(read_id<typename T::key_type>(item, key), read<typename T::mapped_type>(item));
    });
    return items;
  } else if constexpr (is_a<T, std::variant>) {
    return read_variant<T>(node);
  } else {
    return read_record<T>(node, false);
  }
}

// Reads JSON text strictly: an unknown field or word, a missing field or a wrong type throws DecodeError.
template <class T>
T decode(std::string_view text) {
  const Document document{text};
  return read<T>(document.root());
}

}  // namespace despatch::codec
