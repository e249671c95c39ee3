#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/lookup.hpp"
#include "core/tactics/companion/companion.hpp"
#include "core/tactics/companion/roster.hpp"
#include "core/tactics/companion/throws.hpp"
#include "core/tactics/mechanics/factor.hpp"
#include "core/tactics/mechanics/movement.hpp"
#include "core/text/phrases.hpp"

namespace despatch::tactics {

// The work of one entry, on a copy of the table. A refusal or a missing die ends it by an exception, which `reckon`
// turns back into a value.
class EntryContext {
 public:
  EntryContext(const Scenario& scenario, Tabletop table, const Roller& roller)
      : scenario_(&scenario), table_(std::move(table)), roller_(&roller), thrown_{table_.scene.turn} {}

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Tactics& tactics() const { return scenario_->tactics; }
  [[nodiscard]] Tabletop& table() { return table_; }
  [[nodiscard]] Scene& scene() { return table_.scene; }
  [[nodiscard]] std::vector<std::string>& working() { return working_; }
  [[nodiscard]] Throw& thrown() { return thrown_; }

  Piece& piece(PieceId id);
  Piece& piece_in_action(PieceId id);

  // `key` names the roll within the turn, and `purpose` tells a player what it is for.
  int roll(std::string_view key, int sides, std::string_view purpose);
  // The same for a die that is thrown once in a game, in whichever turn.
  int roll_once(std::string_view key, int sides, std::string_view purpose);
  // The sum of so many d6, which it writes in the working.
  int roll_sum(std::string_view key, int dice, std::string_view purpose);

  template <class... Arguments>
  void note(fmt::format_string<Arguments...> line, Arguments&&... arguments) {
    working_.push_back(fmt::format(line, std::forward<Arguments>(arguments)...));
  }

 private:
  int roll_labelled(const std::string& label, int sides, std::string_view purpose);

  const Scenario* scenario_;
  Tabletop table_;
  const Roller* roller_;
  Throw thrown_;
  std::vector<std::string> working_;
};

template <class... Arguments>
void require(bool holds, fmt::format_string<Arguments...> otherwise, Arguments&&... arguments) {
  if (!holds) throw Refusal{Reason::bad_entry, fmt::format(otherwise, std::forward<Arguments>(arguments)...)};
}

void require_between(int value, int least, int most, std::string_view what);
// That it is not being resupplied.
void require_free(const Piece& piece);
// That, if it is a train, it has the hands to lead it.
void require_under_control(const Piece& piece);

// That no figure who has led a train this turn goes back to the ranks, where he might move or fire again.
void require_leaders_free(const Piece& train, Figures staying);

// `what` reads after "is not": "a gun".
template <class Kind>
Kind& body(Piece& piece, std::string_view what) {
  require(as<Kind>(piece) != nullptr, "{} is not {}.", piece.name, what);
  return std::get<Kind>(piece.body);
}

inline piece::Troops& troops_of(Piece& piece) { return body<piece::Troops>(piece, "a unit of troops"); }

// "4½″".
std::string written(Distance length);
// "4 at this range, −1 moved = 3".
std::string written(const Factor& factor);
// "1 figure", "3 men".
std::string written(Figures figures);
std::string written(Men men);
// "+1", "−2".
std::string with_sign(int number);
// "1", "−2".
std::string plain(int number);
std::string_view written(Party party);

}  // namespace despatch::tactics
