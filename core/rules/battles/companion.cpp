#include "core/rules/battles/companion.hpp"

#include <set>
#include <utility>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battlefield.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion_entries.hpp"
#include "core/rules/battles/reporting.hpp"
#include "core/rules/engine/checks.hpp"

namespace despatch::rules {
namespace {

const Tabletop& table_of(const Campaign& campaign, BattleId id) { return by_id(campaign.battles, id).table.value(); }

void follow_the_table(Turn& turn, SeatId seat, BattleId id) {
  const Battle& battle = by_id(turn->battles, id);
  if (battle.status == BattleStatus::reported)
    return perform(turn, seat, command::ReportBattle{id, result_at_table(*turn, battle).value()});
  // A bot has no game to lose, and would only send its plan again.
  std::set<Party> playing{Party::imperial, Party::native};
  std::erase_if(playing, [&](Party party) { return !is_manned(*turn, battle, party); });
  set_plans_aside(turn, id, std::move(playing));
}

}  // namespace

Objection check_at_table(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_may_report(campaign, seat, id)) return objection;
  if (by_id(campaign.battles, id).table) return {};
  return refuse(Reason::no_table, "Open the table companion for battle {} first.", id.value);
}

Objection check_may_enter(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_at_table(campaign, seat, id)) return objection;
  const Battle& battle = by_id(campaign.battles, id);
  if (battle.status != BattleStatus::reported) return {};
  const std::optional<BattleResult> played = result_at_table(campaign, battle);
  if (played && is_same(battle.engagement, *played, battle.report.value().result) &&
      !check_may_replace_report(campaign, battle, seat))
    return {};
  return refuse(Reason::report_pending,
                "This battle has been reported, and an entry now would not count. Correct or dispute the report on the "
                "Battles page.");
}

Objection check(const Campaign& campaign, SeatId seat, const command::OpenTable& open) {
  if (auto objection = check_may_report(campaign, seat, open.battle)) return objection;
  if (fits_a_table(campaign.world(), by_id(campaign.battles, open.battle).engagement)) return {};
  return refuse(Reason::too_many,
                "These armies are too large for the table companion. Report the result, or fight quickly.");
}

void perform(Turn& turn, SeatId /*seat*/, const command::OpenTable& open) {
  const Battle& battle = by_id(turn->battles, open.battle);
  if (!battle.table) turn.emit(event::CompanionOpened{open.battle, set_out(turn->world(), battle.engagement)});
}

Objection check(const Campaign& campaign, SeatId seat, const command::EnterAtTable& enter) {
  if (auto objection = check_may_enter(campaign, seat, enter.battle)) return objection;
  return check_entry(campaign.scenario(), table_of(campaign, enter.battle), enter);
}

void perform(Turn& turn, SeatId seat, const command::EnterAtTable& enter) {
  const Tabletop table = table_of(*turn, enter.battle);
  const BoxId box = by_id(turn->battles, enter.battle).engagement.box;
  auto entered = make_entry(turn->scenario(), table, seat, enter, [&](const std::string& label, int sides) {
    return turn.roll(fmt::format("table/{}/{}", box, label), sides);
  });
  if (!entered) return;
  turn.emit(std::move(*entered));
  follow_the_table(turn, seat, enter.battle);
}

Objection check(const Campaign& campaign, SeatId seat, const command::TakeBack& back) {
  if (auto objection = check_may_enter(campaign, seat, back.battle)) return objection;
  const Tabletop& table = table_of(campaign, back.battle);
  if (auto objection = check_take_back(table, back)) return objection;
  if (by_id(campaign.battles, back.battle).status != BattleStatus::reported ||
      table.journal.back().undo.scene.conclusion)
    return {};
  return refuse(Reason::report_pending,
                "This game has been reported. To play on, ask the other side to dispute the report.");
}

void perform(Turn& turn, SeatId seat, const command::TakeBack& back) {
  turn.emit(event::CompanionEntryTakenBack{back.battle, seat});
  follow_the_table(turn, seat, back.battle);
}

}  // namespace despatch::rules
