#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "core/model/month.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/codec/shapes.hpp"

// The templates only make tables of a type's fields, words or kinds. The work is done once, in decode.cpp.
namespace despatch::codec {

// Far inside each type's range, so that no sum or product of the rules can overflow.
template <class Number>
inline constexpr std::int64_t largest = sizeof(Number) > sizeof(int) ? 1'000'000'000'000 : 10'000'000;

struct FieldReader {
  const char* name;
  bool required;
  void (*read)(const Node& node, void* record);
};

void read_fields(const Node& node, std::span<const FieldReader> fields, bool has_kind, void* record);
// These two give a place in the list.
std::size_t read_word(const Node& node, std::span<const char* const> words);
std::size_t read_kind(const Node& node, std::span<const std::string> kinds);
std::string_view checked_id(const Node& node, std::string_view text);
Month read_month(const Node& node);
Days read_days(const Node& node);

template <class T>
void read_into(const Node& node, T& value);

template <class T, auto Pointer>
void read_field(const Node& node, void* record) {
  read_into(node, static_cast<T*>(record)->*Pointer);
}

template <class T, class... Field>
constexpr std::array<FieldReader, sizeof...(Field)> field_readers(boost::mp11::mp_list<Field...> /*fields*/) {
  return {FieldReader{Field::name, !may_be_left_out<T, FieldType<T, Field>>, read_field<T, Field::pointer>}...};
}

template <Record T>
void read_record(const Node& node, bool has_kind, T& record) {
  static constexpr auto fields = field_readers<T>(checked_fields<T>());
  read_fields(node, fields, has_kind, &record);
}

template <class T, class Alternative>
void read_alternative(const Node& node, T& value) {
  Alternative record{};
  read_record(node, true, record);
  value = std::move(record);
}

template <class T, class... Alternative>
void read_choice(const Node& node, T& value, boost::mp11::mp_list<Alternative...> /*alternatives*/) {
  static constexpr std::array readers{read_alternative<T, Alternative>...};
  readers.at(read_kind(node, kinds_of<T>()))(node, value);
}

template <class T, class... Word>
T read_enumerator(const Node& node, boost::mp11::mp_list<Word...> /*words*/) {
  static constexpr std::array<const char*, sizeof...(Word)> words{Word::name...};
  static constexpr std::array values{Word::value...};
  return values.at(read_word(node, words));
}

template <class T>
T read(const Node& node) {
  T value{};
  read_into(node, value);
  return value;
}

template <class T>
void read_into(const Node& node, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value = node.boolean();
  } else if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(node.integer(-largest<T>, largest<T>));
  } else if constexpr (std::is_same_v<T, double>) {
    value = node.number();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = node.string();
  } else if constexpr (std::is_enum_v<T>) {
    value = read_enumerator<T>(node, Words<T>{});
  } else if constexpr (is_a<T, Id>) {
    value = T{checked_id(node, node.string())};
  } else if constexpr (std::is_same_v<T, Month>) {
    value = read_month(node);
  } else if constexpr (std::is_same_v<T, Days>) {
    value = read_days(node);
  } else if constexpr (Counted<T>) {
    read_into(node, value.value);
  } else if constexpr (is_a<T, std::optional>) {
    if (node.is_null()) return value.reset();
    read_into(node, value.emplace());
  } else if constexpr (is_a<T, Shared>) {
    value = T{read<typename T::value_type>(node)};
  } else if constexpr (is_a<T, std::vector>) {
    value = T(node.length());
    for (std::size_t index = 0; index < value.size(); ++index) read_into(node.item(index), value[index]);
  } else if constexpr (is_a<T, std::set>) {
    value.clear();
    for (std::size_t index = 0; index < node.length(); ++index)
      value.insert(read<typename T::value_type>(node.item(index)));
  } else if constexpr (is_a<T, std::map>) {
    value.clear();
    for (const Node& item : node.fields()) read_into(item, value[typename T::key_type{checked_id(item, item.name())}]);
  } else if constexpr (Choice<T>) {
    read_choice(node, value, Alternatives<T>{});
  } else {
    read_record(node, false, value);
  }
}

// Reads JSON text strictly: an unknown field or word, a missing field or a wrong type throws DecodeError.
template <class T>
T decode(std::string_view text) {
  const Document document{text};
  return read<T>(document.root());
}

// The same for stored text, which may be older than a field: a missing one keeps its default.
template <class T>
T decode_stored(std::string_view text) {
  const Document document{text, Missing::defaulted};
  return read<T>(document.root());
}

}  // namespace despatch::codec
