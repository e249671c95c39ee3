#pragma once

#include <map>
#include <string>

namespace despatch::protocol {

// Section name to JSON value. Every view of a game has the same names.
using Sections = std::map<std::string, std::string>;

}  // namespace despatch::protocol
