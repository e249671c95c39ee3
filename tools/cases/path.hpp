#pragma once

#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cases/outline.hpp"

namespace despatch::cases {

// Every id of the scenario and the club.
using Ids = std::set<std::string, std::less<>>;

// The values that a path has led to.
struct Selection {
  std::vector<nlohmann::json*> values;
  const Outline* outline = nullptr;
  bool several = false;  // It has gone into a list, and may hold any number of values.
};

// Follows "units[position.box=x,troop=y].id". An absent field is added as null, so that it can be compared or set.
// Throws if a name is unknown or the path goes on from nothing.
Selection follow(Selection from, std::string_view path, const Ids& ids);

// The items of the selected lists, and any other values as they are.
Selection items_of(const Selection& lists);

}  // namespace despatch::cases
