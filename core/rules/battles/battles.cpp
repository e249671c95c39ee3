#include "core/rules/battles/battles.hpp"

#include <utility>

#include "core/rules/battles/quick_battles.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {

Objection check_undecided(const Campaign& campaign, BattleId id) {
  if (id < BattleId{1} || id > campaign.club.last_battle)
    return refuse(Reason::unknown_id, "There is no battle {}.", id.value);
  const Battle* const battle = find_id(campaign.battles, id);
  if (battle != nullptr && battle->status != BattleStatus::decided) return {};
  return refuse(Reason::battle_closed, "Battle {} has been decided.", id.value);
}

Objection check_commands(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_undecided(campaign, id)) return objection;
  if (party_of(campaign, by_id(campaign.battles, id), seat)) return {};
  return refuse(Reason::not_yours, "You command neither side in battle {}.", id.value);
}

Objection check_not_online(const Battle& battle) {
  if (!battle.online) return {};
  return refuse(Reason::battle_online, "Battle {} is being fought online, and must be finished there.",
                battle.id.value);
}

Objection check_open_to_the_server(const Battle& battle) {
  if (auto objection = check_not_online(battle)) return objection;
  if (battle.status == BattleStatus::reported)
    return refuse(Reason::report_pending, "A result from the table is waiting to be confirmed or disputed.");
  if (battle.status == BattleStatus::unfought && battle.table && battle.table->scene.conclusion)
    return refuse(Reason::report_pending, "The game at the table is finished. Report it, or take back its end.");
  return {};
}

void drop_offer(Turn& turn, BattleId id) {
  if (by_id(turn->battles, id).online_offer) turn.emit(event::OnlineOffered{id});
}

void choose_merging(Turn& turn, SeatId seat, BattleId id, std::optional<bool> merge) {
  const Battle& battle = by_id(turn->battles, id);
  if (merge && merge != battle.merge_short_units && party_of(*turn, battle, seat) == Party::imperial)
    turn.emit(event::MergingChosen{id, *merge});
}

void set_plans_aside(Turn& turn, BattleId id, std::set<Party> parties) {
  std::erase_if(parties, [&](Party party) { return !by_id(turn->battles, id).has_plan_in(party); });
  if (!parties.empty()) turn.emit(event::PlansSetAside{id, std::move(parties)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::QuickBattle& quick) {
  if (auto objection = check_commands(campaign, seat, quick.battle)) return objection;
  const Battle& battle = by_id(campaign.battles, quick.battle);
  if (const auto party = party_of(campaign, battle, seat); party != party_of(quick.plan.tactic)) {
    return refuse(Reason::bad_plan, "That is a plan for the other side. Yours are {}.",
                  party == Party::imperial ? "square, line, cover and night" : "rush, envelop, skirmish and ambush");
  }
  return check_open_to_the_server(battle);
}

void perform(Turn& turn, SeatId seat, const command::QuickBattle& quick) {
  choose_merging(turn, seat, quick.battle, quick.merge_short_units);
  drop_offer(turn, quick.battle);
  const Battle battle = by_id(turn->battles, quick.battle);
  const Party party = party_of(*turn, battle, seat).value();
  if (battle.has_plan_in(party) && battle.plan(party) == quick.plan) return;
  turn.emit(event::PlanSent{quick.battle, party, quick.plan});
  if (battle.has_plan_in(other(party))) fight_quickly(turn, quick.battle);
}

}  // namespace despatch::rules
