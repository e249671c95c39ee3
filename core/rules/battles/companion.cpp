#include "core/rules/battles/companion.hpp"

#include <algorithm>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battlefield.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion_entries.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/tactics/companion/roster.hpp"

namespace despatch::rules {
namespace {

const Tabletop& table_of(const Campaign& campaign, BattleId id) { return by_id(campaign.battles, id).table.value(); }

}  // namespace

Objection check_at_table(const Campaign& campaign, SeatId seat, BattleId id) {
  if (auto objection = check_may_report(campaign, seat, id)) return objection;
  if (by_id(campaign.battles, id).table) return {};
  return refuse(Reason::no_table, "Open the table companion for battle {} first.", id.value);
}

std::optional<BattleResult> result_at_table(const Campaign& campaign, const Battle& battle) {
  if (!battle.table || !battle.table->scene.conclusion) return {};
  const auto [victor, surrender] = *battle.table->scene.conclusion;
  BattleResult result{victor, surrender};
  int guns = 0;
  for (const Piece& piece : battle.table->pieces) {
    if (const auto* troops = tactics::as<piece::Troops>(piece)) {
      const Casualties count = tactics::final_count(campaign.scenario().tactics, *battle.table, piece);
      if (troops->unit) result.imperial_losses.push_back({*troops->unit, count});
      if (!troops->unit) result.native_losses[troops->arm] = result.native_losses[troops->arm] + count;
    }
    const auto* gun = tactics::as<piece::Gun>(piece);
    if (gun != nullptr && winner(victor) == other(piece.party) && !gun->aboard && !gun->ruined &&
        (gun->taken || surrender))
      ++guns;
    const auto* boat = tactics::as<piece::Boat>(piece);
    if (boat != nullptr && boat->unit && boat->state == Afloat::lost) result.boats_lost.insert(*boat->unit);
  }
  result.guns_taken = std::min(guns, guns_at_stake(battle.engagement, victor));
  return result;
}

Objection check(const Campaign& campaign, SeatId seat, const command::OpenTable& open) {
  if (auto objection = check_may_report(campaign, seat, open.battle)) return objection;
  if (fits_a_table(campaign.world(), by_id(campaign.battles, open.battle).engagement)) return {};
  return refuse(Reason::too_many,
                "These armies are too large for the table companion. Report the result, or fight quickly.");
}

void perform(Turn& turn, SeatId /*seat*/, const command::OpenTable& open) {
  const Battle& battle = by_id(turn->battles, open.battle);
  if (!battle.table)
    turn.emit(event::TableOpened{
        .battle = open.battle, .table = set_out(turn->world(), battle.engagement), .clears_plans = true});
}

Objection check(const Campaign& campaign, SeatId seat, const command::EnterAtTable& enter) {
  if (auto objection = check_at_table(campaign, seat, enter.battle)) return objection;
  return check_entry(campaign.scenario(), table_of(campaign, enter.battle), enter);
}

void perform(Turn& turn, SeatId seat, const command::EnterAtTable& enter) {
  const Tabletop table = table_of(*turn, enter.battle);
  const BoxId box = by_id(turn->battles, enter.battle).engagement.box;
  auto entered = make_entry(turn->scenario(), table, seat, enter, [&](const std::string& label, int sides) {
    return turn.roll(fmt::format("table/{}/{}", box, label), sides);
  });
  if (entered) turn.emit(std::move(*entered));
}

Objection check(const Campaign& campaign, SeatId seat, const command::TakeBack& back) {
  if (auto objection = check_at_table(campaign, seat, back.battle)) return objection;
  return check_take_back(table_of(campaign, back.battle), back);
}

void perform(Turn& turn, SeatId seat, const command::TakeBack& back) { turn.emit(event::TakenBack{back.battle, seat}); }

}  // namespace despatch::rules
