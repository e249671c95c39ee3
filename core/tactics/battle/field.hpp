#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/tactics/battle/battle_dice.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/mechanics/forces.hpp"

namespace despatch::tactics::quick {

// One contingent, and what has become of it.
struct Kind {
  const Style* style = nullptr;
  const Weapon* firearm = nullptr;
  Mount mount = Mount::foot;  // As it fights.
  Figures mustered;
  Figures fallen;
  Figures routed;
};

// Each takes an army's leading style, which is null for an army of nobody.
inline bool are_riflemen(const Style* style) { return style != nullptr && tactics::are_riflemen(*style); }
// Riflemen who leave their horses and go from rock to rock.
inline bool are_stalkers(const Style* style) { return style != nullptr && style->dismounts; }

enum class Ambush : std::uint8_t { none, sprung, found };

// How a side's wings go about closing the range.
struct Stance {
  bool holds = false;
  bool waits = false;  // For the enemy to come within `halts_at`.
  bool open_order = false;
  int sets_out = 1;  // The turn.
  Inches halts_at;
  int halts_for = 0;  // Turns, after which they charge.
};

struct MachineGun {
  int spent = 0;
  std::optional<int> jammed_on;  // The turn.
};

struct Army {
  const Array* array = nullptr;
  Plan plan;
  Stance stance;
  std::vector<Kind> kinds;
  Figures mustered;
  const Style* leader = nullptr;  // Whose habits a mixed army follows. Null for an army of nobody.
  int rounds = 0;                 // A full issue for its best-supplied firearm.
  int guns = 0;                   // Ashore and afloat, without the machine gun.
  std::optional<MachineGun> machine_gun;
  std::optional<int> breastwork_ready;  // The turn.

  [[nodiscard]] Figures lost() const;
};

// A third of an army, with its share of every contingent.
struct Wing {
  Roller who;
  boost::container::small_vector<Figures, 4> ranks;  // By contingent.
  Figures standing;
  Figures mustered;
  Formation formation = Formation::line;  // Undrilled troops move alike in any.
  Cover cover = Cover::open;
  int spent = 0;  // Rounds.
  int shells_spent = 0;
  int turns_empty = 0;
  int turns_halted = 0;
  int setbacks = 0;
  int losses_tested = 0;  // The points for losses at its last test.
  bool left_its_ground = false;
  bool charged = false;
  bool flanked = false;
  bool neighbour_broken = false;
  bool moved = false;  // These three are of this turn.
  bool beaten = false;
  Men score;
};

// Two wings face to face.
struct Sector {
  Inches range;
  int round = 0;  // Of the melee, if they are in one.
  std::array<Wing, 2> wings;

  [[nodiscard]] int place() const { return wings.front().who.sector; }
  Wing& wing(Party party) { return wings.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] const Wing& wing(Party party) const { return wings.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] const Wing& enemy_of(const Wing& own) const { return wing(other(own.who.party)); }
};

inline constexpr int centre = 0;
inline constexpr std::array both_parties{Party::imperial, Party::native};

struct Field {
  const Tactics* tactics = nullptr;
  const Match* match = nullptr;
  BattleDice dice;
  std::array<Army, 2> armies;
  std::vector<Sector> sectors;  // Those still contested.
  Ambush ambush = Ambush::none;
  Inches first_sight;
  int turn = 0;

  Army& army(Party party) { return armies.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] const Army& army(Party party) const { return armies.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] const Army& army_of(const Wing& wing) const { return army(wing.who.party); }

  [[nodiscard]] int roll(int sides, Purpose purpose, Roller who, int nth = 0) const {
    return dice.roll(sides, turn, purpose, who, nth);
  }
  [[nodiscard]] int two_dice(Purpose purpose, Roller who) const {
    return roll(6, purpose, who) + roll(6, purpose, who, 1);
  }
  // So many hundredths as a whole number. A die settles the fraction, which leaves no step for one more figure to
  // cross.
  [[nodiscard]] int whole(std::int64_t hundredths, Purpose purpose, Roller who) const;
};

inline bool is_garrison(const Match& match, Party party) {
  return match.array(party).works != Cover::open && match.attacker != party;
}

// When it is in open order.
inline bool finds_cover(const Field& field, const Army& army) {
  return field.match->ground.rough || are_stalkers(army.leader);
}

// The mean of `value(kind)` over a wing's figures, in hundredths.
template <class Value>
std::int64_t hundredths_of_mean(const Field& field, const Wing& wing, Value&& value) {
  std::int64_t sum = 0;
  for (std::size_t kind = 0; const Figures figures : wing.ranks) {
    if (figures > Figures{}) sum += std::int64_t{figures.value} * value(field.army_of(wing).kinds.at(kind));
    ++kind;
  }
  return wing.standing == Figures{} ? 0 : sum * 100 / wing.standing.value;
}

// The same, to the nearest whole number, for values that are not negative.
template <class Value>
int mean_over(const Field& field, const Wing& wing, Value&& value) {
  return static_cast<int>((hundredths_of_mean(field, wing, value) + 50) / 100);
}

// Takes men off a wing as figures, from each contingent by its share, and says how many.
Figures strike_down(Field& field, Wing& wing, Men men, Purpose odd_figure);

}  // namespace despatch::tactics::quick
