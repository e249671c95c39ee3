#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <string>

#include "core/model/month.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/codec/shapes.hpp"

namespace despatch::codec {

template <class T>
void write(std::string& out, const T& value);

template <class T>
void write_field(std::string& out, std::string_view name, const T& value) {
  if constexpr (is_a<T, std::optional>) {
    if (value) write_field(out, name, *value);
  } else {
    write_key(out, name);
    write(out, value);
    write_mark(out, ',');
  }
}

template <class T, class... Field>
void write_listed([[maybe_unused]] std::string& out, [[maybe_unused]] const T& record,
                  boost::mp11::mp_list<Field...> /*fields*/) {
  (write_field(out, Field::name, record.*Field::pointer), ...);
}

template <Record T>
void write_fields(std::string& out, const T& record) {
  if constexpr (Offered<T>) write_field(out, "kind", kind_of(record.suggestion));
  write_listed(out, record, checked_fields<T>());
}

template <class T>
void write(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::is_integral_v<T>) {
    write_integer(out, value);
  } else if constexpr (std::is_same_v<T, double>) {
    write_number(out, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    write_string(out, value);
  } else if constexpr (std::is_enum_v<T>) {
    write_word(out, boost::describe::enum_to_string(value, ""));
  } else if constexpr (is_a<T, Id> || std::is_same_v<T, Month>) {
    write_word(out, value.text());
  } else if constexpr (std::is_same_v<T, Days>) {
    write_number(out, value.value / 2.0);
  } else if constexpr (Counted<T>) {
    write(out, value.value);
  } else if constexpr (is_a<T, std::optional>) {
    if (value) return write(out, *value);
    out += "null";
  } else if constexpr (is_a<T, Shared>) {
    if (value.encoding().empty()) return write(out, *value);
    out += value.encoding();
  } else if constexpr (List<T>) {
    write_mark(out, '[');
    for (const auto& item : value) {
      write(out, item);
      write_mark(out, ',');
    }
    write_end(out, ']');
  } else if constexpr (is_a<T, std::map>) {
    write_mark(out, '{');
    for (const auto& [key, item] : value) write_field(out, key.text(), item);
    write_end(out, '}');
  } else if constexpr (Choice<T>) {
    write_mark(out, '{');
    write_field(out, "kind", kind_of(value));
    visit([&](const auto& record) { write_fields(out, record); }, value);
    write_end(out, '}');
  } else {
    write_mark(out, '{');
    write_fields(out, value);
    write_end(out, '}');
  }
}

// JSON text for a value. An empty optional field is left out.
template <class T>
std::string encode(const T& value) {
  std::string out;
  write(out, value);
  return out;
}

}  // namespace despatch::codec
