#pragma once

#include <map>
#include <set>

#include "core/bots/troops.hpp"

namespace despatch::bots {

struct Posting {
  BoxId to;
  bool outside = false;

  friend auto operator<=>(const Posting&, const Posting&) = default;
};

// The Empire's month in one area in arms. It takes no lot, so every bot officer there works out the same one.
struct FieldPlan {
  std::map<UnitId, Posting> postings;
  std::set<BoxId> searches;
};

// `troops` are those that bots may move, gunboats among them.
FieldPlan plan_the_month(const SeatContext& context, AreaId area, const Units& troops);

// The days that a unit needs to each box of the area that it can reach.
std::map<BoxId, Days> days_within(const SeatContext& context, AreaId area, const view::ImperialUnit& unit);

}  // namespace despatch::bots
