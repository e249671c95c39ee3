#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>

#include "protocol/codec/node.hpp"
#include "protocol/codec/writer.hpp"

namespace despatch::fuzz {

// Each target defines it. An exception that escapes is a finding.
void try_input(std::string_view bytes);

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n';
  std::abort();
}

// A message that quotes the input must still be UTF-8, or it would reach its reader mangled.
inline void require_readable(const std::string& message) {
  const std::string quoted = codec::quoted(message);
  require(!message.empty() && codec::Document{quoted}.root().string() == message, "a refusal is UTF-8 text");
}

}  // namespace despatch::fuzz
