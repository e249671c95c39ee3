#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/month.hpp"
#include "core/model/warfare.hpp"

// The names of regiments, generals and native forces, and what a regiment has done.
namespace despatch {

inline constexpr std::size_t longest_name = 40;  // In characters.

// Whether they differ at most in the case of A to Z. The server, which knows Unicode, also keeps out look-alikes.
bool same_name(std::string_view one, std::string_view other);

// A victory at which a regiment was present.
struct Honour {
  BoxId box;
  Month month;
};
DESPATCH_FIELDS(Honour, box, month)

struct ServiceRecord {
  static constexpr std::size_t honours_kept = 6;

  int battles = 0;
  int victories = 0;
  Casualties losses;
  std::vector<Honour> honours;  // The latest, oldest first.
};
DESPATCH_FIELDS(ServiceRecord, battles, victories, losses, honours)

// What a side calls one of its forces, and who leads it.
struct Banner {
  std::optional<std::string> name;
  std::optional<std::string> leader;

  friend auto operator<=>(const Banner&, const Banner&) = default;
};
DESPATCH_FIELDS(Banner, name, leader)

}  // namespace despatch
