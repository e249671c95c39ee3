#include "core/view/to_do.hpp"

#include "core/rules/battles/battle_roles.hpp"

namespace despatch::view {
namespace {

bool is_to_do(const Campaign& campaign, SeatId viewer, const Action& action) {
  const auto is_his_to_answer = [&](BattleId battle) {
    return has(rules::awaited_for(campaign, by_id(campaign.battles, battle)), viewer);
  };
  const Command* const command = &action.suggestion;
  if (holds_alternative<command::AnswerPetition>(*command))
    return !campaign.club.petition.value().votes.contains(viewer) && !campaign.holder_of_vote(viewer);
  if (campaign.is_bot(viewer)) return false;
  if (const auto* settle = get_if<command::SettleBattle>(command)) return is_his_to_answer(settle->battle);
  if (const auto* confirm = get_if<command::ConfirmBattle>(command)) return is_his_to_answer(confirm->battle);
  if (const auto* quick = get_if<command::QuickBattle>(command))
    return action.awaited && is_his_to_answer(quick->battle) && !by_id(campaign.battles, quick->battle).online_offer;
  // Even if he is done, for he may have said so before it was proposed.
  if (holds_alternative<command::SecondMotion>(*command)) return true;
  return action.awaited;
}

}  // namespace

void mark_to_do(const Campaign& campaign, SeatId viewer, std::vector<Action>& actions) {
  for (Action& action : actions) action.to_do = is_to_do(campaign, viewer, action);
}

}  // namespace despatch::view
