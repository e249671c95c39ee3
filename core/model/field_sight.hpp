#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/field_state.hpp"

// What is shown of a battle: the field as one side sees it, and the turns as they were played.
namespace despatch::field {

// A body as it is drawn: a rectangle about `at`, whose front looks along `facing`.
struct Marker {
  BodyId id;
  std::string name;  // "British infantry 2".
  int troops = 0;    // Its largest contingent, as a place in its side's list. Boats have none, and give 0.
  Figures figures;
  Figures mustered;
  Point at;
  int facing = 0;
  int frontage = 0;
  int depth = 0;
  Formation formation = Formation::line;
  Posture posture = Posture::standing;
  // These are left out where there are none, to keep a replay small.
  std::optional<bool> mounted;
  std::optional<int> guns;
  std::optional<bool> machine_gun;
  std::optional<int> boats;
  std::optional<int> breastwork;  // The way that it faces.
  std::optional<bool> unseen;     // By the enemy. Only a whole replay tells this.

  friend bool operator==(const Marker&, const Marker&) = default;
};
DESPATCH_FIELDS(Marker, id, name, troops, figures, mustered, at, facing, frontage, depth, formation, posture, mounted,
                guns, machine_gun, boats, breastwork, unseen)

// Where its orders would take a body if no enemy interfered.
struct Route {
  BodyId body;
  std::vector<Point> path;  // Where it stands now, and after each turn.
  int turns = 0;
  Marker end;            // How it would then stand.
  bool by_plan = false;  // Only the next few turns are shown.

  friend bool operator==(const Route&, const Route&) = default;
};
DESPATCH_FIELDS(Route, body, path, turns, end, by_plan)

// In the first six `body` acts on `target`, and `lost` is the target's loss. In the rest it is the body's own. Those
// from `surprise` on are of a whole army, for which its first body's number stands.
enum class Deed : std::uint8_t {
  volley,
  rapid_fire,
  shells,
  burst,
  blows,
  pursuit,
  charge,
  flank_charge,
  jam,
  jam_cleared,
  gun_ruined,
  pouches_empty,
  resupplied,
  breastwork,
  holed,
  sunk,
  stands,
  falls_back,
  breaks,
  wiped_out,
  taken,
  surprise,
  found_out,
  army_holds,
  army_fails
};
DESPATCH_WORDS(Deed, volley, rapid_fire, shells, burst, blows, pursuit, charge, flank_charge, jam, jam_cleared,
               gun_ruined, pouches_empty, resupplied, breastwork, holed, sunk, stands, falls_back, breaks, wiped_out,
               taken, surprise, found_out, army_holds, army_fails)

struct Fact {
  Deed deed = Deed::volley;
  BodyId body;
  std::optional<BodyId> target;
  std::optional<Figures> lost;
  std::string text;
  std::optional<std::string> working;  // The dice and factors, to be shown on demand.

  friend bool operator==(const Fact&, const Fact&) = default;
};
DESPATCH_FIELDS(Fact, deed, body, target, lost, text, working)

// One turn: what happened, in order, and how it left the field. Turn 0 is the deployment.
struct Frame {
  int turn = 0;
  bool dark = false;
  std::vector<Marker> markers;
  std::vector<Fact> facts;
  Figures imperial_lost;  // As in a `Sight`.
  Figures native_lost;

  friend bool operator==(const Frame&, const Frame&) = default;
};
DESPATCH_FIELDS(Frame, turn, dark, markers, facts, imperial_lost, native_lost)

// All that is needed to show a finished battle, whatever becomes of the engine.
struct Replay {
  Match match;
  Layout layout;
  Plan imperial_plan;
  Plan native_plan;
  std::vector<Frame> frames;
  Finish finish;

  friend bool operator==(const Replay&, const Replay&) = default;
};
DESPATCH_FIELDS(Replay, match, layout, imperial_plan, native_plan, frames, finish)

// What a body can do. Lengths are from its centre to another's, and are 0 for what it lacks.
struct Scope {
  BodyId body;
  int range = 0;
  int gun_range = 0;
  int arc = 0;  // Degrees to either side of its facing.
  int move = 0;
  int charge = 0;
  Cover cover = Cover::open;
  // The rest is given for a side's own bodies only.
  std::optional<int> nerve;  // The chance in a hundred that it would stand a reaction test now.
  std::vector<Task> tasks;
  std::vector<Formation> formations;
  std::vector<Firing> firings;

  friend bool operator==(const Scope&, const Scope&) = default;
};
DESPATCH_FIELDS(Scope, body, range, gun_range, arc, move, charge, cover, nerve, tasks, formations, firings)

struct Sight {
  std::optional<Party> party;  // Empty for an onlooker.
  Match match;
  Layout layout;
  int round = 0;
  int turn = 0;
  int last_turn = 0;  // Night then ends the battle in a draw.
  bool dark = false;
  Pause pause = Pause::deployment;
  std::vector<Marker> markers;  // Its own bodies, and the enemy's that it sees.
  std::vector<Scope> scopes;    // For each of those that is still in the fight.
  std::vector<Contact> contacts;
  Figures imperial_lost;  // As §11.4 counts them: the fallen, and all in bodies that have broken.
  Figures native_lost;
  std::optional<Host> own;
  std::optional<Finish> finish;

  friend bool operator==(const Sight&, const Sight&) = default;
};
DESPATCH_FIELDS(Sight, party, match, layout, round, turn, last_turn, dark, pause, markers, scopes, contacts,
                imperial_lost, native_lost, own, finish)

}  // namespace despatch::field
