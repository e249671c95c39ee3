#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/tactics/battle/ending.hpp"
#include "core/tactics/battle/field.hpp"

namespace despatch::tactics::quick {

// Hears of everything that happens on a field, and tells the best of it. It changes nothing there.
class Story {
 public:
  Story(const Field& field, Telling telling) : field_(&field), silent_(telling == Telling::result_only) {}

  void charge(const Wing& wing, const Wing& enemy, Inches from);
  void breastwork();
  void volley(const Wing& wing, Inches range, bool rapid, Men men);
  void shells(const Wing& wing, Inches range, Men men);
  void burst(Inches range, Men men, bool jams);
  void jam_ends(bool cleared);
  void pouches_empty(const Wing& wing);
  void fire_ends();
  void melee(const Sector& sector, Figures imperial, Figures native);
  void falls_back(const Wing& wing, bool from_melee, bool recoils);
  void rout(const Wing& wing);
  void wiped_out(const Wing& wing);
  void holds_on(Party party);

  // From the forces and their plans to the count of the fallen.
  [[nodiscard]] std::vector<std::string> told(const Ending& ending, const Verdict& verdict) const;

 private:
  // The more often a topic has come up, the sooner a line on it is cut.
  enum class Topic : std::uint8_t { fire, guns, machine_gun, jam, supply, charge, melee, setback, turning_point };

  struct Line {
    int turn = 0;
    int staleness = 0;
    std::string text;
  };

  // One side's fire in one turn, over all the sectors.
  struct Fusillade {
    std::optional<Inches> nearest;
    bool rapid = false;
    Men men;
  };

  void say(Topic topic, std::string text);
  void tell_fire(Party party);
  [[nodiscard]] const std::string& name_of(Party party) const { return field_->army(party).array->name; }
  static std::string_view where(const Wing& wing);

  const Field* field_;
  bool silent_;
  std::array<Fusillade, 2> small_arms_;
  std::array<Fusillade, 2> guns_;
  std::array<int, static_cast<std::size_t>(Topic::turning_point) + 1> mentions_{};
  std::vector<Line> lines_;
};

// The lines of a story at which its paragraphs begin: the first, and the first of each turn.
std::vector<int> paragraphs_of(const std::vector<std::string>& story);

}  // namespace despatch::tactics::quick
