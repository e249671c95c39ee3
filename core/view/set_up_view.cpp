#include "core/view/set_up_view.hpp"

#include "core/rules/forces/commanders.hpp"
#include "core/rules/opening/native_muster.hpp"
#include "core/rules/opening/set_up.hpp"

namespace despatch::view {

SetUp set_up_of(const Campaign& campaign, SeatId viewer) {
  SetUp known;
  if (campaign.window() == Window::set_up && campaign.club.organiser == viewer) {
    Draft& draft = known.draft.emplace(Draft{rules::draft_of(campaign), rules::drafts_saved(campaign)});
    draft.faults = rules::faults_in(campaign, draft.opening);
  }
  if (campaign.window() != Window::muster) return known;
  for (const AreaId area : rules::sides_to_muster(campaign)) {
    if (!rules::leads(campaign, viewer, area) && (viewer != umpires_chair || !campaign.has_umpire())) continue;
    known.musters.push_back({area, rules::forces_in(campaign.outbreak(area).army),
                             !campaign.session.asked.contains(area),
                             rules::most_natives(campaign.world(), campaign.outset.value().opening, area),
                             campaign.world().range_of(area)});
  }
  return known;
}

}  // namespace despatch::view
