#pragma once

#include <cstdint>
#include <optional>

#include "core/tactics/battle/field.hpp"
#include "core/tactics/battle/story.hpp"

// The parts of a quick battle, in the order in which they come.
namespace despatch::tactics::quick {

Field deploy(const Tactics& tactics, const Match& match, const Plans& plans, std::uint64_t seed);

void manoeuvre(Field& field, Story& story);
void shoot(Field& field, Story& story);
void fight_hand_to_hand(Field& field, Story& story);
void test_reactions(Field& field, Story& story);

// Empty while the battle goes on.
std::optional<Ending> ending_of(const Field& field, Story& story);
Verdict verdict_on(const Field& field, const Ending& ending);

}  // namespace despatch::tactics::quick
