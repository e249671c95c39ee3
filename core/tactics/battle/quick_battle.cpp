#include "core/tactics/battle/quick_battle.hpp"

#include "core/tactics/battle/phases.hpp"

namespace despatch::tactics {

Verdict quick_battle(const Tactics& tactics, const Match& match, const Plans& plans, std::uint64_t seed,
                     Telling telling) {
  quick::Field field = quick::deploy(tactics, match, plans, seed);
  quick::Story story{field, telling};
  std::optional<quick::Ending> ending = quick::ending_of(field, story);
  while (!ending) {
    ++field.turn;
    quick::manoeuvre(field, story);
    quick::shoot(field, story);
    quick::fight_hand_to_hand(field, story);
    quick::test_reactions(field, story);
    ending = quick::ending_of(field, story);
  }
  Verdict verdict = quick::verdict_on(field, *ending);
  verdict.story = story.told(*ending, verdict);
  return verdict;
}

}  // namespace despatch::tactics
