#include "core/rules/opening/set_up.hpp"

#include "core/rules/engine/checks.hpp"
#include "core/rules/opening/opening.hpp"
#include "core/rules/opening/opening_faults.hpp"

namespace despatch::rules {
namespace {

// Each is stored whole.
constexpr int most_drafts = 1000;

Objection check_may_set_up(const Campaign& campaign, SeatId seat, WindowId window) {
  if (auto objection = check_organiser(campaign, seat)) return objection;
  return check_window(campaign, window, {Window::set_up});
}

}  // namespace

Opening draft_of(const Campaign& campaign) {
  return campaign.outset ? campaign.outset->opening : campaign.scenario().opening.value_or(Opening{});
}

int drafts_saved(const Campaign& campaign) { return campaign.outset ? campaign.outset->drafts : 0; }

std::vector<OpeningFault> faults_in(const Campaign& campaign, const Opening& opening) {
  return faults_in(campaign.world(), opening, campaign.members.size());
}

Objection check(const Campaign& campaign, SeatId seat, const command::SaveSetUp& save) {
  if (auto objection = check_may_set_up(campaign, seat, save.window)) return objection;
  if (save.revision && *save.revision != drafts_saved(campaign))
    return refuse(Reason::sheet_changed, "The set-up has been changed on another device. Read it, then go on.");
  if (drafts_saved(campaign) < most_drafts) return {};
  return refuse(Reason::too_many, "A set-up is saved {} times at most. You can still announce it.", most_drafts);
}

void perform(Turn& turn, SeatId /*seat*/, const command::SaveSetUp& save) {
  turn.emit(event::SetUpSaved{save.opening});
}

Objection check(const Campaign& campaign, SeatId seat, const command::AnnouncePosition& announce) {
  if (auto objection = check_may_set_up(campaign, seat, announce.window)) return objection;
  const std::vector<OpeningFault> faults = faults_in(campaign, announce.opening);
  if (faults.empty()) return {};
  return refuse(Reason::bad_position, "The position has {}. To begin with: {}.",
                words::counted(static_cast<int>(faults.size()), "fault"), faults.front().problem);
}

void perform(Turn& turn, SeatId /*seat*/, const command::AnnouncePosition& announce) {
  open_from(turn, announce.opening, true);
}

}  // namespace despatch::rules
