#pragma once

#include <string>

// The seeds of new games' dice.
namespace despatch::games {

// A random one, unless `derive_seeds_from` has been called. Any thread may ask.
std::string next_seed();

// For tests: from now on each seed follows from this text and from how many came before. Call it before any thread
// starts.
void derive_seeds_from(const std::string& text);

}  // namespace despatch::games
