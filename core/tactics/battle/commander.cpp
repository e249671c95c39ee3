#include <algorithm>
#include <bit>
#include <numeric>

#include "core/tactics/battle/guesswork.hpp"
#include "core/tactics/battle/phases.hpp"
#include "core/tactics/battle/schemes.hpp"

// A commander who fights each of his schemes out in his head, against what he supposes the enemy to be doing.
namespace despatch::tactics {
namespace {

// Losses are a steadier guide than victories in so few battles, so both count.
int merit_of(const field::State& state, Party party) {
  const auto percent_lost = [&](Party side) {
    return static_cast<int>(std::int64_t{field::losses_of(state, side).value} * 100 /
                            std::max(1, field::figures_in(state.match.array(side)).value));
  };
  const auto won = winner(state.finish.value_or(field::Finish{}).victor);
  const int result = won == party ? field::merit_of_a_victory : -field::merit_of_a_victory;
  return result + percent_lost(other(party)) - percent_lost(party);
}

// The scheme holds until the next decision, when the plan takes over, unless there is to be no other round.
// Riflemen who have found their range stay there.
int try_out(const Tactics& tables, field::State& state, Party party, const field::Orders& scheme, Stride stride,
            std::uint64_t seed) {
  field::Fight fight{tables, state, seed};
  field::issue_orders(fight, party, scheme);
  field::play_turns(fight, {}, std::max(stride, Stride::to_a_decision));
  for (field::Body& body : fight.bodies(party)) {
    const field::Task task = body.order.task;
    const field::Body* const foe = field::nearest_enemy(fight, body);
    const bool is_firing = party == Party::native && fight.are_riflemen(party) && foe != nullptr &&
                           field::is_in_range(body, *foe, fight.traits(body).range);
    if ((task == field::Task::hold || task == field::Task::go) && !is_firing)
      body.order = {.body = body.id, .fire = body.order.fire};
  }
  if (!state.finish) field::play_turns(fight, {}, Stride::to_the_end);
  return merit_of(state, party);
}

// The time that a battle in his head took, counted so that every machine gives the same orders.
int effort_of(const field::State& state, const field::Sight& sight) {
  return (state.turn - sight.turn + 2) *
         static_cast<int>(state.imperial.bodies.size() + state.native.bodies.size() + 2);
}

}  // namespace

// The worse half of the schemes is dropped at each stage, so most of the battles are spent on the best.
field::Orders suggest_orders(const Tactics& tables, const field::Sight& sight, Stride stride) {
  if (!sight.party || sight.finish) return {};
  const std::vector<field::State> guesses = field::guesses_at(tables, sight);
  std::vector<field::Orders> schemes = field::schemes_for(tables, sight, stride);
  std::vector<int> merits(schemes.size());
  // A head start counts for less the more battles he has fought, as luck does.
  merits.front() = field::merit_of_steadiness;
  std::vector<std::size_t> left(schemes.size());
  std::iota(left.begin(), left.end(), 0);
  const int stages = std::max(1, static_cast<int>(std::bit_width(schemes.size() - 1)));
  field::State state;
  // The same dice in every battle would give him the same blind spots.
  const std::uint64_t dice =
      ((std::uint64_t{1} * sight.layout.native_zone.centre.y) << 16U) + (std::uint64_t{256} * sight.round);
  int effort = 0;
  std::size_t trial = 0;
  for (int stage = 1; left.size() > 1; ++stage, left.resize((left.size() + 1) / 2)) {
    for (; effort < field::effort_of_a_staff * stage / stages; ++trial) {
      for (const std::size_t scheme : left) {
        state = guesses[trial % guesses.size()];
        merits[scheme] += try_out(tables, state, *sight.party, schemes[scheme], stride, dice + trial);
        effort += effort_of(state, sight);
      }
    }
    std::ranges::stable_sort(left, std::greater{}, [&](std::size_t scheme) { return merits[scheme]; });
  }
  return std::move(schemes[left.front()]);
}

}  // namespace despatch::tactics
