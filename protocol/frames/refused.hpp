#pragma once

#include <string>

namespace despatch::protocol {

// A stable code for programs and a sentence for people.
struct Refused {
  std::string code;
  std::string message;
};

}  // namespace despatch::protocol
