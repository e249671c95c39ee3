#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/accounts.hpp"
#include "core/model/imperial.hpp"
#include "core/model/rule_tables.hpp"
#include "core/model/warfare.hpp"

// The position from which a campaign starts. Whatever it leaves out is as the scenario or the dice have it.
namespace despatch {

struct OpeningForce {
  static constexpr bool sparse = true;

  BoxId box;
  Strength strength;
  bool inside = false;
  std::optional<std::string> name;
  std::optional<std::string> leader;

  friend bool operator==(const OpeningForce&, const OpeningForce&) = default;
};
DESPATCH_FIELDS(OpeningForce, box, strength, inside, name, leader)

struct OpeningArea {
  std::optional<int> level;  // It stands for the first month.
  std::optional<bool> independent;

  // While it is in arms.
  std::optional<Attacks> attacks;
  std::optional<Month> began;  // Without it the outbreak is new, and its natives mobilise.
  std::optional<int> independence;
  std::optional<int> domination;
  std::optional<Party> capital;
  std::optional<std::vector<OpeningForce>> forces;  // Known to all.

  std::optional<Month> envoy_due;
  std::optional<Pounds> ransom;
  std::optional<bool> forcing;
  std::optional<bool> annexed;
  std::optional<Pounds> revenue;

  [[nodiscard]] bool in_arms() const { return level.value_or(0) >= uprising_level; }
};
DESPATCH_FIELDS(OpeningArea, level, independent, attacks, began, independence, domination, capital, forces, envoy_due,
                ransom, forcing, annexed, revenue)

struct OpeningUnit {
  TroopId troop;
  BoxId box;
  std::optional<int> count;
  std::optional<Figures> figures;  // Of each.
  std::optional<std::string> name;
  std::optional<bool> outside;  // The box's city or fort.
};
DESPATCH_FIELDS(OpeningUnit, troop, box, count, figures, name, outside)

struct OpeningMember {
  std::optional<PostId> post;
  std::optional<std::vector<SideId>> sides;  // In place of his post's.
  std::optional<int> commission;             // Its year.
  std::optional<int> precedence;             // Among those of that year, the lowest first.
  std::optional<int> points;
  std::optional<int> months_as_premier;
};
DESPATCH_FIELDS(OpeningMember, post, sides, commission, precedence, points, months_as_premier)

struct Opening {
  static constexpr bool sparse = true;

  std::optional<Month> month;
  bool rolled = false;  // That month's card has been drawn and its politics rolled.
  std::optional<Pounds> treasury;
  std::optional<Pounds> budget;
  std::optional<Loan> loan;
  std::map<CardId, Pounds> revenues;
  std::set<CardId> drawn;
  std::map<AreaId, OpeningArea> areas;
  std::optional<std::vector<OpeningUnit>> units;
  std::optional<BoxId> fleet;
  std::map<BoxId, FortSize> forts;
  std::map<RegionId, int> outposts;
  std::vector<Railway> railways;
  std::vector<OpeningMember> members;  // In the order of the seats.
};
DESPATCH_FIELDS(Opening, month, rolled, treasury, budget, loan, revenues, drawn, areas, units, fleet, forts, outposts,
                railways, members)

struct OpeningFault {
  std::string path;  // "units[3].box".
  std::string problem;
};
DESPATCH_FIELDS(OpeningFault, path, problem)

// A campaign's opening, from its first draft to the end of its first month.
struct Outset {
  Opening opening;
  int drafts = 0;
  bool brought_in = false;  // The organiser set it up, so each side has forces of its own to enter.
};
DESPATCH_FIELDS(Outset, opening, drafts, brought_in)

}  // namespace despatch
