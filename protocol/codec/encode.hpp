#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <string>

#include "core/model/month.hpp"
#include "protocol/codec/shapes.hpp"
#include "protocol/codec/writer.hpp"

namespace despatch::codec {

template <class T>
void write(Writer& out, const T& value);

template <class T>
void write_field(Writer& out, std::string_view name, const T& value) {
  if constexpr (is_a<T, std::optional>) {
    if (value) write_field(out, name, *value);
  } else {
    out.key(name);
    write(out, value);
    out.mark(',');
  }
}

template <class T, class... Field>
void write_listed([[maybe_unused]] Writer& out, [[maybe_unused]] const T& record,
                  boost::mp11::mp_list<Field...> /*fields*/) {
  (write_field(out, Field::name, record.*Field::pointer), ...);
}

template <Record T>
void write_fields(Writer& out, const T& record) {
  if constexpr (Offered<T>) write_field(out, "kind", kind_of(record.suggestion));
  write_listed(out, record, checked_fields<T>());
}

template <class T>
void write(Writer& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out.json(value ? "true" : "false");
  } else if constexpr (std::is_integral_v<T>) {
    out.integer(value);
  } else if constexpr (std::is_same_v<T, double>) {
    out.number(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    out.string(value);
  } else if constexpr (std::is_enum_v<T>) {
    out.word(boost::describe::enum_to_string(value, ""));
  } else if constexpr (is_a<T, Id> || std::is_same_v<T, Month>) {
    out.word(value.text());
  } else if constexpr (std::is_same_v<T, Days>) {
    out.number(value.value / 2.0);
  } else if constexpr (Counted<T>) {
    write(out, value.value);
  } else if constexpr (is_a<T, std::optional>) {
    if (value) return write(out, *value);
    out.json("null");
  } else if constexpr (is_a<T, Shared>) {
    if (value.encoding().empty()) return write(out, *value);
    out.json(value.encoding());
  } else if constexpr (List<T>) {
    out.mark('[');
    for (const auto& item : value) {
      write(out, item);
      out.mark(',');
    }
    out.close(']');
  } else if constexpr (is_a<T, std::map>) {
    out.mark('{');
    for (const auto& [key, item] : value) write_field(out, key.text(), item);
    out.close('}');
  } else if constexpr (Choice<T>) {
    out.mark('{');
    write_field(out, "kind", kind_of(value));
    visit([&](const auto& record) { write_fields(out, record); }, value);
    out.close('}');
  } else {
    out.mark('{');
    write_fields(out, value);
    out.close('}');
  }
}

// JSON text for a value. An empty optional field is left out.
template <class T>
std::string encode(const T& value) {
  Writer out;
  write(out, value);
  return std::string{out.text()};
}

}  // namespace despatch::codec
