#include "protocol/codec/shapes.hpp"

#include <boost/core/demangle.hpp>
#include <cctype>

namespace despatch::codec {
namespace {

std::string qualified_name(TypeName type) {
  return type.stored == nullptr ? boost::core::demangle(type.type->name()) : std::string{"despatch::"} + type.stored;
}

}  // namespace

std::string kind_name(TypeName type) {
  const std::string qualified = qualified_name(type);
  std::string kind;
  for (const unsigned char letter : qualified.substr(qualified.rfind(':') + 1)) {
    if (std::isupper(letter) != 0 && !kind.empty()) kind += '_';
    kind += static_cast<char>(std::tolower(letter));
  }
  return kind;
}

std::vector<std::string> kind_names(std::span<const TypeName> types) {
  std::vector<std::string> kinds;
  for (const TypeName type : types) kinds.push_back(kind_name(type));
  return kinds;
}

std::string type_name(TypeName type) {
  const std::string qualified = qualified_name(type);
  std::string name;
  bool word_starts = true;
  for (const unsigned char letter : qualified.substr(qualified.find(':'))) {
    if (letter != ':') name += static_cast<char>(word_starts ? std::toupper(letter) : letter);
    word_starts = letter == ':';
  }
  return name;
}

}  // namespace despatch::codec
