#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/tactics.hpp"
#include "core/tactics/battle/match.hpp"

namespace despatch::tactics {

struct Plans {
  Plan imperial;
  Plan native;
};

struct Verdict {
  Victor victor = Victor::draw;
  bool surrender = false;            // Those of the loser who are in no count below are taken prisoner.
  std::vector<Casualties> imperial;  // For each contingent, in the match's order.
  std::vector<Casualties> native;
  int guns_taken = 0;  // Of the loser's `guns`.
  int turns = 0;
  std::vector<std::string> story;
};

enum class Telling : std::uint8_t { result_only, with_story };

// Fights a battle turn by turn. All its dice follow from `seed`, and the telling changes none of them.
Verdict quick_battle(const Tactics& tactics, const Match& match, const Plans& plans, std::uint64_t seed,
                     Telling telling);

// The plans that suit a side, for one who sends none. There is always at least one.
std::vector<Plan> good_plans(const Tactics& tactics, const Match& match, Party party);

}  // namespace despatch::tactics
