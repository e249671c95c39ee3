#pragma once

#include <string>
#include <vector>

#include "core/tactics/battle/engine.hpp"

namespace despatch::tactics {

// From the forces and their plans to the count of the fallen, in 30 lines at most.
std::vector<std::string> story_of(const field::Replay& replay, const Verdict& verdict);

// The lines of a story at which its paragraphs begin: the first, and the first of each turn.
std::vector<int> paragraphs_of(const std::vector<std::string>& story);

}  // namespace despatch::tactics
