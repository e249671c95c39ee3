#include "core/rules/battles/expeditions.hpp"

#include <algorithm>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/contact.hpp"
#include "core/rules/battles/engagements.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

AreaId area_of(const Campaign& campaign, BoxId port) { return campaign.world().region_of(port).area.value(); }

Strength mobilise_garrison(Turn& turn, AreaId area) {
  const int cadre = turn.roll("garrison/cadre");
  const Side& side = turn->world().side_of(area);
  return times(row_for(side.mobilisation, cadre), multiple_for(side, turn.roll("garrison/multiple")));
}

void release_allies(Turn& turn, BoxId port) {
  std::set<UnitId> allies;
  for (const Unit* unit : units_at(*turn, port)) {
    if (turn->world().nationality_of(unit->troop).ally) allies.insert(unit->id);
  }
  if (!allies.empty()) turn.emit(event::UnitsRemoved{allies, event::Fate::released});
}

void take_port(Turn& turn) {
  turn.emit(event::CardTold{
      fmt::format("{} is taken, and no forfeit is due.", turn->world().place_name(turn->siege.value().port))});
  turn.emit(event::SiegeSet{});
}

// Troops are in the city after a battle of the war, and no garrison that beat off an assault is left to dispute it.
bool is_won_in_the_field(const Campaign& campaign, const Siege& siege) {
  return has_imperial_garrison(campaign, siege.port) &&
         std::ranges::any_of(campaign.battles, [&](const Battle& battle) {
           return battle.engagement.box == siege.port && !battle.engagement.expedition && battle.result &&
                  (battle.result->victor == Victor::imperial || !siege.garrison);
         });
}

}  // namespace

void befall(Turn& turn, const effect::Expedition& expedition) {
  if (turn->siege || !turn->province(area_of(*turn, expedition.port)).independent) return;
  turn.emit(event::SiegeSet{
      Siege{card_in_play(*turn), expedition.port, turn->month + (expedition.months - 1), expedition.forfeit}});
}

void assault_port(Turn& turn) {
  if (!turn->siege) return;
  const Siege siege = *turn->siege;
  const AreaId area = area_of(*turn, siege.port);
  if (units_at(*turn, siege.port).empty() || has_battle(*turn, siege.port) || !turn->province(area).independent) return;
  const effect::Expedition terms = effects_of<effect::Expedition>(turn->world(), siege.card).at(0);
  if (terms.allies && terms.allied_units > 0) muster(turn, *terms.allies, terms.allied_units, siege.port);
  if (native_garrison(*turn, siege.port)) return storm_walls(turn, siege.port, terms.allied_guns);
  const Strength garrison = siege.garrison ? *siege.garrison : mobilise_garrison(turn, area);
  Engagement assault =
      engagement(*turn, area, {Force{.box = siege.port, .strength = garrison, .inside = true}}, Party::imperial);
  assault.expedition = true;
  assault.imperial_guns += terms.allied_guns;
  turn.emit(event::BattleBegan{turn->club.last_battle.next(), assault, {}});
}

void finish_assault(Turn& turn, const Engagement& engagement, const BattleResult& result) {
  release_allies(turn, engagement.box);
  Siege siege = turn->siege.value();
  siege.garrison = minus(engagement.natives, natives_lost_for_good(engagement, result));
  if (result.victor == Victor::imperial || siege.garrison->empty()) return take_port(turn);
  turn.emit(event::SiegeSet{siege});
}

void review_siege(Turn& turn) {
  if (!turn->siege) return;
  const Siege siege = *turn->siege;
  if (!turn->province(area_of(*turn, siege.port)).independent) return turn.emit(event::SiegeSet{});
  const bool taken = is_won_in_the_field(*turn, siege);
  release_allies(turn, siege.port);
  if (taken) return take_port(turn);
  if (turn->month < siege.due) return;
  turn.emit(
      event::CardTold{fmt::format("{} was not taken in time, and the Treasury forfeits {}.",
                                  turn->world().place_name(siege.port), words::money(turn->words(), siege.forfeit))});
  charge(turn, Expense::card, turn->world().card(siege.card).title, 1, siege.forfeit);
  turn.emit(event::SiegeSet{});
}

}  // namespace despatch::rules
