#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/model/month.hpp"
#include "core/model/warfare.hpp"
#include "protocol/codec/shapes.hpp"

// A constant for each C++ type, which says how the codec treats it. Constants compile much faster than functions.
namespace despatch::schema {

enum class Form : std::uint8_t { boolean, integer, number, string, words, list, map, record, choice, named };

struct TypeTable;

// A record's field, a choice's alternative, or the item of a list or a map.
struct PartTable {
  const TypeTable* type = nullptr;
  const char* field = "";
  bool may_be_absent = false;
  bool may_be_left_out = false;
};

struct TypeTable {
  Form form = Form::string;
  codec::TypeName name{};  // Of a record, an enumeration or a choice.
  codec::TypeName unit{};  // Of an id, a quantity or a map's keys.
  std::span<const char* const> words;
  std::span<const PartTable> parts;
  const TypeTable* offered = nullptr;  // The choice whose `kind` a record is written with.
};

template <class T>
constexpr TypeTable make_table();

template <class T>
inline constexpr TypeTable table_of = make_table<T>();

template <class List>
inline constexpr std::array<const char*, 0> word_table{};
template <class... Word>
inline constexpr std::array<const char*, sizeof...(Word)> word_table<boost::mp11::mp_list<Word...>>{Word::name...};

template <class List>
inline constexpr std::array<PartTable, 0> part_table{};
template <class... Part>
inline constexpr std::array<PartTable, sizeof...(Part)> part_table<boost::mp11::mp_list<Part...>>{
    PartTable{&table_of<Part>}...};

template <class T, class List>
inline constexpr std::array<PartTable, 0> field_table{};
template <class T, class... Field>
inline constexpr std::array<PartTable, sizeof...(Field)> field_table<T, boost::mp11::mp_list<Field...>>{PartTable{
    &table_of<codec::FieldType<T, Field>>, Field::name, codec::is_a<codec::FieldType<T, Field>, std::optional>,
    codec::may_be_left_out<T, codec::FieldType<T, Field>>}...};

template <class T>
constexpr codec::TypeName unit_of() {
  if constexpr (codec::is_a<T, Id> || codec::is_a<T, Quantity> || std::is_same_v<T, Month>) {
    return codec::name_of<T>;
  } else {
    return {};
  }
}

template <class T>
constexpr TypeTable make_table() {
  using namespace codec;  // NOLINT(google-build-using-namespace)
  using boost::mp11::mp_list;
  if constexpr (std::is_same_v<T, bool>) {
    return {.form = Form::boolean};
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Days> || std::is_same_v<T, TapeInches>) {
    return {.form = Form::number, .unit = unit_of<T>()};
  } else if constexpr (std::is_integral_v<T> || Counted<T>) {
    return {.form = Form::integer, .unit = unit_of<T>()};
  } else if constexpr (std::is_same_v<T, std::string> || is_a<T, Id> || std::is_same_v<T, Month>) {
    return {.form = Form::string, .unit = unit_of<T>()};
  } else if constexpr (std::is_enum_v<T>) {
    return {.form = Form::words, .name = name_of<T>, .words = word_table<Words<T>>};
  } else if constexpr (is_a<T, std::optional> || is_a<T, Shared>) {
    return table_of<typename T::value_type>;
  } else if constexpr (List<T>) {
    return {.form = Form::list, .parts = part_table<mp_list<typename T::value_type>>};
  } else if constexpr (is_a<T, std::map>) {
    return {.form = Form::map,
            .unit = unit_of<typename T::key_type>(),
            .parts = part_table<mp_list<typename T::mapped_type>>};
  } else if constexpr (Choice<T>) {
    return {.form = Form::choice, .name = name_of<T>, .parts = part_table<Alternatives<T>>};
  } else {
    TypeTable record{.form = Form::record,
                     .name = name_of<T>,
                     .parts = field_table<T, std::remove_const_t<decltype(checked_fields<T>())>>};
    if constexpr (Offered<T>) record.offered = &table_of<decltype(T::suggestion)>;
    return record;
  }
}

}  // namespace despatch::schema
