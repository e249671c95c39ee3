#include "core/model/authors.hpp"

#include <algorithm>

namespace despatch {
namespace {

// What the tally has beyond one for each voter was the Prime Minister's, whoever holds the post afterwards.
void keep_weights(const Campaign& campaign, Motion& motion) {
  if (!motion.result) return;
  const auto voters =
      std::ranges::count_if(motion.votes, [](const auto& cast) { return cast.second != Vote::abstain; });
  const int extra = motion.result->yeas + motion.result->nays - static_cast<int>(voters);
  for (const Member& member : campaign.members) {
    if (extra > 0 && member.post && campaign.world().post(*member.post).rank == Rank::premier)
      motion.weights[member.seat] = 1 + extra;
  }
}

}  // namespace

void keep_authors(Campaign& campaign, const Event& event) {
  if (const auto* moved = get_if<event::MotionMoved>(&event))
    by_id(campaign.motions, moved->motion.id).moved_by = campaign.author(moved->motion.mover);
  if (const auto* called = get_if<event::MotionCalled>(&event); called != nullptr && called->seconder)
    by_id(campaign.motions, called->motion).seconded_by = campaign.author(*called->seconder);
  if (const auto* cast = get_if<event::VoteCast>(&event)) {
    by_id(campaign.motions, cast->motion).cast_by[cast->seat] =
        cast->proxy ? VoterNames{campaign.name(cast->seat), campaign.name(*cast->proxy)}
                    : VoterNames{campaign.author(cast->seat)};
  }
  if (const auto* settled = get_if<event::MotionSettled>(&event))
    keep_weights(campaign, by_id(campaign.motions, settled->motion));
  if (const auto* asked = get_if<event::QuestionAsked>(&event))
    by_id(campaign.enquiries, asked->enquiry.id).author = campaign.author(asked->enquiry.asked_by);
  if (const auto* written = get_if<event::SheetWritten>(&event); written != nullptr && written->sheet.written_by)
    campaign.provinces.at(written->area).outbreak.value().sheet.author = campaign.author(*written->sheet.written_by);
  if (const auto* reported = get_if<event::BattleReported>(&event)) {
    by_id(campaign.battles, reported->battle).report.value().author =
        reported->at_deadline ? companion_as_author : campaign.author(reported->report.reported_by);
  }
  if (const auto* disputed = get_if<event::ReportDisputed>(&event))
    by_id(campaign.battles, disputed->battle).dispute.value().author = campaign.author(disputed->seat);
  if (const auto* opened = get_if<event::PetitionOpened>(&event))
    campaign.club.petition.value().author = campaign.author(opened->petition.mover);
}

}  // namespace despatch
