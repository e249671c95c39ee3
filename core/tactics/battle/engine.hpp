#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/field_sight.hpp"
#include "core/model/refusal.hpp"
#include "core/model/tactics.hpp"
#include "core/tactics/battle/match.hpp"

// The battle engine. Every function is pure, and all its dice follow from the seed that it is given.
namespace despatch::tactics {

// Raised whenever a seed would fight a different battle.
inline constexpr int engine_edition = 1;

struct Plans {
  Plan imperial;
  Plan native;
};

// Lays out the ground and musters both armies, ready for round 0. Each side keeps its plan until it orders another.
// The ground shows something of the seed, so the rounds must have others.
field::State set_up(const Tactics& tables, const Match& match, const Plans& plans, std::uint64_t seed);

// For an onlooker, give no party. Either side could work out all that he is shown from its own sight.
field::Sight sight_of(const Tactics& tables, const field::State& state, std::optional<Party> party);

enum class Stride : std::uint8_t { one_turn, to_a_decision, to_the_end };

// After deployment.
inline constexpr int rounds_by_post = 5;

constexpr Stride stride_by_post(int round) {
  return round < rounds_by_post ? Stride::to_a_decision : Stride::to_the_end;
}

// These four read one side's sight alone, so their answers give nothing away.
Objection check_orders(const Tactics& tables, const field::Sight& sight, const field::Orders& orders);
// The sight as it would be with those orders given, and in round 0 with the army so deployed.
field::Sight sight_after(const Tactics& tables, const field::Sight& sight, const field::Orders& orders);
// One for each body that would move, wheel or work under those orders, which must have passed the check.
std::vector<field::Route> routes_of(const Tactics& tables, const field::Sight& sight, const field::Orders& orders);
// What a skilled commander would order for a round of that stride. They always pass the check.
field::Orders suggest_orders(const Tactics& tables, const field::Sight& sight, Stride stride);

struct RoundOrders {
  field::Orders imperial;
  field::Orders native;
};

struct Round {
  field::State state;
  std::vector<field::Frame> frames;  // With nothing hidden.
};

// Both sides' orders must have passed the check, and the battle must not be finished.
Round play_round(const Tactics& tables, field::State state, const RoundOrders& orders, std::uint64_t seed,
                 Stride stride);

// What a side, or an onlooker, saw of those turns.
std::vector<field::Frame> frames_seen_by(const field::Layout& layout, std::vector<field::Frame> frames,
                                         std::optional<Party> party);

struct Verdict {
  Victor victor = Victor::draw;
  bool surrender = false;            // Those of the loser who are in no count below are taken prisoner.
  std::vector<Casualties> imperial;  // For each contingent, in the match's order.
  std::vector<Casualties> native;
  int guns_taken = 0;  // Of the loser's `guns`.
  int boats_lost = 0;  // Of the Imperial side's `boats`.
  int turns = 0;
  std::vector<std::string> story;
  std::optional<field::Replay> replay;
};

// Of a finished battle. Given all its frames, it has a story and a replay too.
Verdict verdict_of(const Tactics& tables, const field::State& state, std::vector<field::Frame> frames = {});

}  // namespace despatch::tactics
