#include "core/view/viewing.hpp"

#include <utility>

namespace despatch::view {
namespace {

constexpr SectionSet facts = all_sections - SectionSet{Section::talk, Section::actions, Section::scoring};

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

View facts_of(const Campaign& campaign, SeatId viewer) { return view_with(campaign, viewer, BlankDice{}, facts); }

const View& RunningFacts::of(const Campaign& campaign, SeatId viewer) {
  build_public(campaign, std::exchange(changes_, {}).in_public(), view_);
  each_section([&](auto field, Section section) {
    if (own_sections.has(section)) view_.*field.pointer = {};
  });
  CommonFacts common{campaign};
  build_own(common, viewer, BlankDice{}, facts, view_);
  return view_;
}

}  // namespace despatch::view
