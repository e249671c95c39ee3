#pragma once

#include <optional>
#include <string>

#include "core/model/fields.hpp"
#include "core/model/ids.hpp"

// These may be sent in any window.
namespace despatch::command {

struct NameUnit {
  UnitId unit;
  std::string name;
};
DESPATCH_FIELDS(NameUnit, unit, name)

// Without a name the member takes the field as himself.
struct NameGeneral {
  std::optional<std::string> name;
};
DESPATCH_FIELDS(NameGeneral, name)

// Replaces both of a native force's names.
struct NameForce {
  AreaId area;
  ForceId force;
  std::optional<std::string> name;
  std::optional<std::string> leader;
};
DESPATCH_FIELDS(NameForce, area, force, name, leader)

}  // namespace despatch::command
