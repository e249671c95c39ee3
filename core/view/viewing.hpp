#pragma once

#include "core/model/dice.hpp"
#include "core/view/changes.hpp"
#include "core/view/common_facts.hpp"
#include "core/view/sections.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// What a seat knows and may do. `dice` choose among secret suggestions. The seed section is left for whoever holds the
// seed.
View view_of(const Campaign& campaign, SeatId viewer, const Dice& dice);

// The same without its actions and its talk.
View facts_of(const Campaign& campaign, SeatId viewer);

// Gives `facts_of` one seat after another as a campaign moves on, and builds a public section only when it has changed.
class RunningFacts {
 public:
  // It must be told every event.
  void see(const Campaign& before, const Event& event) { changes_.see(before, event); }
  // Good until the next call.
  const View& of(const Campaign& campaign, SeatId viewer);

 private:
  Changes changes_ = Changes::everything();
  View view_;
};

// These fill in the wanted sections of a view. A seat's own must still be empty.
void build_public(const Campaign& campaign, SectionSet wanted, View& view);
void build_own(CommonFacts& common, SeatId viewer, const Dice& dice, SectionSet wanted, View& view);

}  // namespace despatch::view
