#include "core/view/viewing.hpp"

namespace despatch::view {
namespace {

View view_with(const Campaign& campaign, SeatId viewer, const Dice& dice, SectionSet wanted) {
  View view;
  CommonFacts common{campaign};
  build_public(campaign, wanted, view);
  build_own(common, viewer, dice, wanted, view);
  return view;
}

}  // namespace

View view_of(const Campaign& campaign, SeatId viewer, const Dice& dice) {
  return view_with(campaign, viewer, dice, all_sections);
}

View facts_of(const Campaign& campaign, SeatId viewer) {
  return view_with(campaign, viewer, BlankDice{},
                   all_sections - SectionSet{Section::talk, Section::actions, Section::scoring});
}

}  // namespace despatch::view
