#include "protocol/codec/shapes.hpp"

#include <boost/core/demangle.hpp>
#include <cctype>

namespace despatch::codec {

std::string kind_name(const std::type_info& type) {
  const std::string qualified = boost::core::demangle(type.name());
  std::string kind;
  for (const unsigned char letter : qualified.substr(qualified.rfind(':') + 1)) {
    if (std::isupper(letter) != 0 && !kind.empty()) kind += '_';
    kind += static_cast<char>(std::tolower(letter));
  }
  return kind;
}

std::vector<std::string> kind_names(std::span<const std::type_info* const> types) {
  std::vector<std::string> kinds;
  for (const std::type_info* type : types) kinds.push_back(kind_name(*type));
  return kinds;
}

std::string type_name(const std::type_info& type) {
  const std::string qualified = boost::core::demangle(type.name());
  std::string name;
  bool word_starts = true;
  for (const unsigned char letter : qualified.substr(qualified.find(':'))) {
    if (letter != ':') name += static_cast<char>(word_starts ? std::toupper(letter) : letter);
    word_starts = letter == ':';
  }
  return name;
}

}  // namespace despatch::codec
