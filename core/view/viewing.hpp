#pragma once

#include <vector>

#include "core/model/dice.hpp"
#include "core/view/view.hpp"

namespace despatch::view {

// What a seat knows and may do. `dice` choose among secret suggestions. The seed section is left for whoever holds the
// seed.
View view_of(const Campaign& campaign, SeatId viewer, const Dice& dice);

// The same without its actions and its talk.
View facts_of(const Campaign& campaign, SeatId viewer);

Calendar calendar_of(const Campaign& campaign);
// `cast_by` has only the votes that the present names would get wrong, since every vote sends the section anew.
std::vector<Motion> motions_of(const Campaign& campaign);

}  // namespace despatch::view
