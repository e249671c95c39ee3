#pragma once

#include <cstdint>
#include <optional>

#include <vector>
#include "core/model/fields.hpp"
#include "core/model/quantities.hpp"

// The words that the campaign, the tabletop and the quick battle share.
namespace despatch {

using Inches = Quantity<struct InchesTag, int>;
// What a player reads off his tape, which need not be whole inches.
using TapeInches = Quantity<struct TapeInchesTag, double>;
// Casualties are reckoned in men, ten to a figure.
using Men = Quantity<struct MenTag, int>;

enum class Party : std::uint8_t { imperial, native };
DESPATCH_WORDS(Party, imperial, native)

constexpr Party other(Party party) { return party == Party::imperial ? Party::native : Party::imperial; }

enum class Victor : std::uint8_t { imperial, native, draw };
DESPATCH_WORDS(Victor, imperial, native, draw)

constexpr Victor victory_of(Party party) { return party == Party::imperial ? Victor::imperial : Victor::native; }

constexpr std::optional<Party> winner(Victor victor) {
  if (victor == Victor::draw) return {};
  return victor == Victor::imperial ? Party::imperial : Party::native;
}

enum class Mount : std::uint8_t { foot, horse, camel };
DESPATCH_WORDS(Mount, foot, horse, camel)

// Undrilled troops know only the mass, which the movement table calls a column.
enum class Formation : std::uint8_t { column, line, square, skirmish };
DESPATCH_WORDS(Formation, column, line, square, skirmish)

enum class Cover : std::uint8_t { open, improvised, prepared };
DESPATCH_WORDS(Cover, open, improvised, prepared)

// The first four are the Imperial side's, and the rest the natives'.
enum class Tactic : std::uint8_t { square, line, cover, night, rush, envelop, skirmish, ambush };
DESPATCH_WORDS(Tactic, square, line, cover, night, rush, envelop, skirmish, ambush)

constexpr Party party_of(Tactic tactic) { return tactic <= Tactic::night ? Party::imperial : Party::native; }

inline std::vector<Tactic> tactics_of(Party party) {
  if (party == Party::imperial) return {Tactic::square, Tactic::line, Tactic::cover, Tactic::night};
  return {Tactic::rush, Tactic::envelop, Tactic::skirmish, Tactic::ambush};
}

// The share of its figures that a side will lose before it leaves the field in good order.
enum class BreakOff : std::uint8_t { quarter, half, never };
DESPATCH_WORDS(BreakOff, quarter, half, never)

// How one side means to fight a quick battle.
struct Plan {
  Tactic tactic = Tactic::line;
  BreakOff break_off = BreakOff::never;

  friend bool operator==(const Plan&, const Plan&) = default;
};
DESPATCH_FIELDS(Plan, tactic, break_off)

// What a battle did to a body of troops (§11.5). No figure is in two of the first four counts.
struct Casualties {
  static constexpr bool omits_zeros = true;

  Figures killed;
  Figures wounded;
  Figures routed;
  Figures captured;
  Figures carried_off;  // Among the wounded. It matters only to a beaten side, which loses the others.

  friend bool operator==(const Casualties&, const Casualties&) = default;
};
DESPATCH_FIELDS(Casualties, killed, wounded, routed, captured, carried_off)

// What §11.4 and the success charts count.
constexpr Figures inflicted(const Casualties& count) { return count.killed + count.wounded + count.routed; }

constexpr Casualties operator+(const Casualties& a, const Casualties& b) {
  return {a.killed + b.killed, a.wounded + b.wounded, a.routed + b.routed, a.captured + b.captured,
          a.carried_off + b.carried_off};
}

// How a club's tabletop rules want their forces listed.
enum class RosterStyle : std::uint8_t { sword_and_flame, gilder, fire_and_fury };
DESPATCH_WORDS(RosterStyle, sword_and_flame, gilder, fire_and_fury)

}  // namespace despatch
