#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace despatch::protocol {

// One section of a view. Every view of a game has the same names, each with the same small number.
struct EncodedSection {
  std::size_t number = 0;
  std::string_view name;  // Good for ever.
  std::string_view json;  // Good until the sink returns.
};
using SectionSink = std::function<void(const EncodedSection&)>;

// Section name to JSON value.
using Sections = std::map<std::string, std::string>;

inline SectionSink into(Sections& sections) {
  return [&sections](const EncodedSection& each) { sections[std::string{each.name}] = each.json; };
}

}  // namespace despatch::protocol
