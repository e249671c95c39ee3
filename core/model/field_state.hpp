#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/field_orders.hpp"
#include "core/model/match.hpp"

// A battle between two rounds. It holds both sides' secrets, so a player is shown only a `Sight` of it.
namespace despatch::field {

struct Patch {
  Point centre;
  int half_width = 0;
  int half_depth = 0;

  friend bool operator==(const Patch&, const Patch&) = default;
};
DESPATCH_FIELDS(Patch, centre, half_width, half_depth)

// The first three are round, and the rest are rectangles. The river flows south.
enum class Landmark : std::uint8_t { hill, scrub, outpost, river, buildings, walls };
DESPATCH_WORDS(Landmark, hill, scrub, outpost, river, buildings, walls)

struct Feature {
  Landmark type = Landmark::hill;
  Patch patch;
  std::optional<Party> held_by;  // It shelters that side alone.

  friend bool operator==(const Feature&, const Feature&) = default;
};
DESPATCH_FIELDS(Feature, type, patch, held_by)

struct Layout {
  int width = 0;
  int depth = 0;
  std::vector<Feature> features;
  Patch imperial_zone;  // Where each side may deploy.
  Patch native_zone;
  int current = 0;  // The d6 at which the river runs.

  [[nodiscard]] const Patch& zone(Party party) const { return party == Party::imperial ? imperial_zone : native_zone; }

  friend bool operator==(const Layout&, const Layout&) = default;
};
DESPATCH_FIELDS(Layout, width, depth, features, imperial_zone, native_zone, current)

// The last three are out of the fight.
enum class Posture : std::uint8_t {
  standing,
  advancing,
  building,
  drawing,
  aboard,
  in_melee,
  falling_back,
  fleeing,
  captured,
  gone
};
DESPATCH_WORDS(Posture, standing, advancing, building, drawing, aboard, in_melee, falling_back, fleeing, captured, gone)

// In rounds: a round is one volley, one shell from each gun, or one magazine.
struct Ammunition {
  int held = 0;
  int on_animals = 0;
  int spent = 0;

  friend bool operator==(const Ammunition&, const Ammunition&) = default;
};
DESPATCH_FIELDS(Ammunition, held, on_animals, spent)

struct MachineGun {
  Ammunition magazines;
  std::optional<int> jammed_on;  // The turn.

  friend bool operator==(const MachineGun&, const MachineGun&) = default;
};
DESPATCH_FIELDS(MachineGun, magazines, jammed_on)

// All of a side's gunboats are one body.
struct Flotilla {
  int boats = 0;
  int holes = 0;  // In the leading boat. A large one counts as two.
  int moves_since_stop = 0;

  friend bool operator==(const Flotilla&, const Flotilla&) = default;
};
DESPATCH_FIELDS(Flotilla, boats, holes, moves_since_stop)

struct Body {
  BodyId id;
  std::vector<Figures> ranks;  // Those with the colours, by contingent.
  Figures figures;             // Their sum.
  Figures mustered;
  int troops = 0;  // The contingent that it is named for, which was its largest.
  Point at;
  int facing = 0;
  Formation formation = Formation::line;
  Posture posture = Posture::standing;
  bool mounted = false;
  BodyOrder order;
  Ammunition rounds;
  int guns = 0;
  Ammunition shells;
  std::optional<MachineGun> machine_gun;
  std::optional<Flotilla> flotilla;
  std::optional<int> breastwork;  // The way that it faces.
  int turns_at_work = 0;          // Of building, or of drawing ammunition.
  int turns_in_firefight = 0;
  int setbacks = 0;       // Each takes one off its reaction tests.
  int losses_tested = 0;  // The points for losses at its last test.
  bool lying_low = true;  // It has neither moved nor fired, and so can hide in cover.
  bool seen = false;      // By the enemy.

  friend bool operator==(const Body&, const Body&) = default;
};
DESPATCH_FIELDS(Body, id, ranks, figures, mustered, troops, at, facing, formation, posture, mounted, order, rounds,
                guns, shells, machine_gun, flotilla, breastwork, turns_at_work, turns_in_firefight, setbacks,
                losses_tested, lying_low, seen)

// Two bodies in melee.
struct Contact {
  BodyId charger;
  BodyId target;
  int rounds = 0;  // Fought so far.
  bool in_flank = false;
  bool over_the_wall = false;  // The target's cover no longer counts.

  friend bool operator==(const Contact&, const Contact&) = default;
};
DESPATCH_FIELDS(Contact, charger, target, rounds, in_flank, over_the_wall)

// What a contingent has lost.
struct Toll {
  Figures fallen;
  Figures scattered;

  friend bool operator==(const Toll&, const Toll&) = default;
};
DESPATCH_FIELDS(Toll, fallen, scattered)

struct Host {
  Plan plan;
  std::vector<Body> bodies;
  std::vector<Toll> tolls;  // By contingent.
  int habits = 0;           // The contingent whose way of fighting a mixed army follows.
  // While it steals up by night or lies in ambush: how near the enemy must be to see it.
  std::optional<int> unseen_beyond;
  int held_up_until = 0;    // The turn. An army that is found out stands in confusion.
  int off_guard_until = 0;  // The turn, for one that has been surprised.
  int last_pressed = 0;     // The turn on which it last saw the enemy coming on.
  bool committed = false;   // Its plan's approach is over, and the attack has begun.
  int boats_lost = 0;

  friend bool operator==(const Host&, const Host&) = default;
};
DESPATCH_FIELDS(Host, plan, bodies, tolls, habits, unseen_beyond, held_up_until, off_guard_until, last_pressed,
                committed, boats_lost)

// Why a round stopped.
enum class Pause : std::uint8_t { deployment, sighted, in_range, charge_coming, body_broke, army_wavers, lull };
DESPATCH_WORDS(Pause, deployment, sighted, in_range, charge_coming, body_broke, army_wavers, lull)

// How the beaten side left the field. In a draw it is true of both.
enum class Exit : std::uint8_t { destroyed, surrendered, morale_failed, broke_off, at_nightfall };
DESPATCH_WORDS(Exit, destroyed, surrendered, morale_failed, broke_off, at_nightfall)

struct Finish {
  Victor victor = Victor::draw;
  Exit exit = Exit::at_nightfall;

  friend bool operator==(const Finish&, const Finish&) = default;
};
DESPATCH_FIELDS(Finish, victor, exit)

struct State {
  Match match;
  Layout layout;
  Host imperial;
  Host native;
  std::vector<Contact> contacts;
  int round = 0;  // The one whose orders are awaited. Round 0 is deployment.
  int turn = 0;   // The last one played.
  int dawn = 0;   // It is dark before this turn.
  Pause pause = Pause::deployment;
  std::vector<Pause> pauses;  // Those that have stopped a round before.
  std::optional<Finish> finish;

  Host& host(Party party) { return party == Party::imperial ? imperial : native; }
  [[nodiscard]] const Host& host(Party party) const { return party == Party::imperial ? imperial : native; }

  friend bool operator==(const State&, const State&) = default;
};
DESPATCH_FIELDS(State, match, layout, imperial, native, contacts, round, turn, dawn, pause, pauses, finish)

}  // namespace despatch::field
