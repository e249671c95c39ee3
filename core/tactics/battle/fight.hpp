#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/model/field_sight.hpp"
#include "core/model/tactics.hpp"
#include "core/tactics/battle/ground.hpp"
#include "core/tactics/mechanics/factor.hpp"
#include "core/tactics/mechanics/movement.hpp"

namespace despatch::field {

inline constexpr std::array both_parties{Party::imperial, Party::native};

// A contingent's rows in the tables.
struct Kind {
  const Style* style = nullptr;
  const Weapon* firearm = nullptr;
  Mount mount = Mount::foot;
};

// What follows from the troops in a body.
struct Traits {
  bool drilled = false;  // Whoever serves the Empire is taught its formations.
  bool can_ride = false;
  int range = 0;   // Of its best firearm.
  int rounds = 0;  // A full issue.
};

// What a body does in one turn, and what is done to it.
struct Doings {
  BodyOrder order;  // Its own, or its plan's.
  bool moved = false;
  bool reforming = false;
  int turn_of_melee = 0;  // Men struck down by it, less those struck down in it.
  Men shot;
};

constexpr bool is_fighting(const Body& body) { return body.posture < Posture::fleeing; }
// Troops who can be charged.
constexpr bool holds_ground(const Body& body) {
  return is_fighting(body) && !body.flotilla && body.posture != Posture::aboard;
}
constexpr Party party_of(const Body& body) { return owner_of(body.id); }
inline int range_between(const Body& one, const Body& another) {
  return std::max(0, distance_between(one.at, another.at) - touching);
}
constexpr bool is_in_range(const Body& one, const Body& another, int range) {
  return is_within(one.at, another.at, range + touching);
}

Figures figures_in(const Array& array);

// A state, with what is needed to play turns on it.
class Fight {
 public:
  Fight(const Tactics& tables, State& state, std::uint64_t seed);

  // After bodies have been formed anew.
  void take_stock();
  // From then on, what happens is told there.
  void record_in(std::vector<Frame>& frames) { frames_ = &frames; }

  [[nodiscard]] const Tactics& tables() const { return *tables_; }
  [[nodiscard]] State& state() const { return *state_; }
  [[nodiscard]] const Layout& layout() const { return state_->layout; }
  [[nodiscard]] int turn() const { return state_->turn; }
  [[nodiscard]] bool is_dark() const { return state_->turn < state_->dawn; }
  [[nodiscard]] Host& host(Party party) const { return state_->host(party); }
  [[nodiscard]] std::vector<Body>& bodies(Party party) const { return host(party).bodies; }
  [[nodiscard]] std::vector<Body>& enemies_of(const Body& body) const { return bodies(other(party_of(body))); }
  [[nodiscard]] Body& body(BodyId id) const { return bodies(owner_of(id))[(id.value - 1) % most_bodies]; }
  [[nodiscard]] const auto& kinds(Party party) const { return kinds_.at(static_cast<std::size_t>(party)); }
  // The way of fighting that the army as a whole follows.
  [[nodiscard]] const Style& habits(Party party) const { return *kinds(party)[host(party).habits].style; }
  [[nodiscard]] bool are_riflemen(Party party) const;
  [[nodiscard]] Figures mustered(Party party) const { return mustered_.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] std::int64_t worth(Party party) const { return worth_.at(static_cast<std::size_t>(party)); }
  [[nodiscard]] const Traits& traits(const Body& body) const { return traits_.at(body.id.value - 1); }
  [[nodiscard]] const Doings& doings(const Body& body) const { return doings_.at(body.id.value - 1); }
  Doings& doings(const Body& body) { return doings_.at(body.id.value - 1); }
  [[nodiscard]] const Weapon& field_gun() const { return *field_gun_; }
  // Null if the scenario has none.
  [[nodiscard]] const Weapon* machine_gun() const { return machine_gun_; }

  [[nodiscard]] int roll(int sides, Purpose purpose, BodyId who, int nth = 0) const {
    return dice_.roll(sides, state_->turn, purpose, who.value, nth);
  }
  [[nodiscard]] int roll_d6s(int count, Purpose purpose, BodyId who, int nth = 0) const;
  // So many hundredths as a whole number. A die settles the fraction, which leaves no step for one more figure to
  // cross.
  [[nodiscard]] int whole(std::int64_t hundredths, Purpose purpose, BodyId who, int nth = 0) const;

  // The mean of `value(kind)` over a body's figures, in hundredths.
  template <class Value>
  [[nodiscard]] std::int64_t mean_over(const Body& body, Value&& value) const {
    std::int64_t sum = 0;
    for (std::size_t kind = 0; const Figures figures : body.ranks) {
      if (figures > Figures{}) sum += std::int64_t{figures.value} * value(kinds(party_of(body))[kind]);
      ++kind;
    }
    return body.figures == Figures{} ? 0 : sum * 100 / body.figures.value;
  }

  [[nodiscard]] bool is_recording() const { return frames_ != nullptr; }
  void tell(Deed deed, const Body& body, const Body* target = nullptr, std::optional<Figures> lost = {},
            std::string working = {}) const;
  void open_frame() const;
  void close_frame() const;

 private:
  const Tactics* tables_;
  State* state_;
  BattleDice dice_;
  const Weapon* field_gun_;
  const Weapon* machine_gun_;
  std::array<boost::container::small_vector<Kind, 4>, 2> kinds_;
  std::array<Figures, 2> mustered_;
  std::array<std::int64_t, 2> worth_{};
  std::array<Traits, std::size_t{2} * most_bodies> traits_;
  std::array<Doings, std::size_t{2} * most_bodies> doings_;
  std::vector<Frame>* frames_ = nullptr;
};

int reach_of(const Weapon& weapon);
// Degrees to either side of its facing.
int arc_of(const Fight& fight, const Body& body);
tactics::Mover mover_of(const Fight& fight, const Body& body);
// In a whole turn over good ground, without dice.
int stride_of(const Fight& fight, const Body& body, Pace pace);
// What a body stands behind, against an enemy at `from`.
Cover defences_of(const Fight& fight, const Body& body, Point from);
// That, or the ground that skirmishers find, which stops bullets but no charge.
Cover cover_of(const Fight& fight, const Body& body, Point from);
bool is_dug_in_against(const Body& body, Point from);
bool is_flanked(const Fight& fight, const Body& body);
bool is_off_guard(const Fight& fight, const Body& body);
// §11.4.
bool is_cornered(const Fight& fight, const Body& body);
// The fallen, and all in bodies that have broken.
Figures losses_of(const State& state, Party party);

// The nearest of the enemy's troops that its side can see and that passes the test, or null.
template <class Test>
const Body* nearest_enemy(const Fight& fight, const Body& body, Test&& test) {
  const Body* nearest = nullptr;
  int least = std::numeric_limits<int>::max();
  for (const Body& enemy : fight.enemies_of(body)) {
    const int square = squared_distance(body.at, enemy.at);
    if (square >= least || !enemy.seen || !is_fighting(enemy) || !test(enemy)) continue;
    nearest = &enemy;
    least = square;
  }
  return nearest;
}

inline const Body* nearest_enemy(const Fight& fight, const Body& body) {
  return nearest_enemy(fight, body, [](const Body& enemy) { return holds_ground(enemy); });
}

// Takes figures from each contingent of a body by its share, and adds them to that count of its toll.
void take_figures(const Fight& fight, Body& body, Figures lost, Figures Toll::* count, int nth);

// Takes men off a body as figures, and says how many. `nth` keeps its dice apart from others of that turn.
Figures strike_down(const Fight& fight, Body& body, Men men, int nth);

// "4 at this range, -1 moved".
std::string terms_of(const tactics::Factor& factor);

}  // namespace despatch::field
