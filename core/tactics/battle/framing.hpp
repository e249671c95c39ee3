#pragma once

#include <string>
#include <vector>

#include "core/tactics/battle/ending.hpp"
#include "core/tactics/battle/field.hpp"

// The lines with which every story begins and ends.
namespace despatch::tactics::quick {

std::vector<std::string> opening_of(const Field& field);
std::vector<std::string> closing_of(const Field& field, const Ending& ending, const Verdict& verdict);

}  // namespace despatch::tactics::quick
