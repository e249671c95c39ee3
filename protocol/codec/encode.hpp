#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <string>

#include "core/model/month.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/codec/shapes.hpp"

namespace despatch::codec {

template <class T>
void write(std::string& out, const T& value);

// Each member of a list or object is followed by a comma, and the last comma gives way to the bracket.
inline void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

template <class T>
void write_field(std::string& out, std::string_view name, const T& value) {
  if constexpr (is_a<T, std::optional>) {
    if (value) write_field(out, name, *value);
  } else {
    out.append(1, '"').append(name).append("\":");
    write(out, value);
    out += ',';
  }
}

template <Record T>
void write_fields(std::string& out, const T& record) {
  if constexpr (Offered<T>) write_field(out, "kind", kind_of(record.suggestion));
  each_field<T>([&](auto field) { write_field(out, field.name, record.*field.pointer); });
}

template <class T>
void write(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::is_integral_v<T>) {
    out += std::to_string(value);
  } else if constexpr (std::is_same_v<T, double>) {
    write_number(out, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    write_string(out, value);
  } else if constexpr (std::is_enum_v<T>) {
    write_string(out, boost::describe::enum_to_string(value, ""));
  } else if constexpr (is_a<T, Id> || std::is_same_v<T, Month>) {
    write_string(out, value.text());
  } else if constexpr (std::is_same_v<T, Days>) {
    write_number(out, value.value / 2.0);
  } else if constexpr (Counted<T>) {
    write(out, value.value);
  } else if constexpr (is_a<T, std::optional>) {
    if (value) return write(out, *value);
    out += "null";
  } else if constexpr (List<T>) {
    out += '[';
    for (const auto& item : value) {
      write(out, item);
      out += ',';
    }
    close(out, ']');
  } else if constexpr (is_a<T, std::map>) {
    out += '{';
    for (const auto& [key, item] : value) write_field(out, key.text(), item);
    close(out, '}');
  } else if constexpr (is_a<T, std::variant>) {
    out += '{';
    write_field(out, "kind", kind_of(value));
    std::visit([&](const auto& record) { write_fields(out, record); }, value);
    close(out, '}');
  } else {
    out += '{';
    write_fields(out, value);
    close(out, '}');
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
