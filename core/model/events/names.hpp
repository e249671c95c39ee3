#pragma once

#include <optional>
#include <string>

#include "core/model/names.hpp"

namespace despatch::event {

struct UnitNamed {
  SeatId seat;
  UnitId unit;
  std::string name;
};
DESPATCH_FIELDS(UnitNamed, seat, unit, name)

struct GeneralNamed {
  SeatId seat;
  std::optional<std::string> name;
};
DESPATCH_FIELDS(GeneralNamed, seat, name)

struct ForceNamed {
  SeatId seat;
  AreaId area;
  ForceId force;
  Banner banner;
};
DESPATCH_FIELDS(ForceNamed, seat, area, force, banner)

}  // namespace despatch::event
