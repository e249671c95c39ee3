#include "core/rules/politics/outbreaks.hpp"

#include <algorithm>

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/natives/revolts.hpp"
#include "core/rules/scoring/sources.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

void roll_track(Turn& turn, AreaId area, Party party, int level) {
  event::SuccessRolled rolled{.area = area, .party = party, .successes = successes(*turn, area, party), .level = level};
  for (const Success& success : rolled.successes) {
    for (int die = 0; die < success.dice; ++die) {
      const char* side = party == Party::native ? "native" : "imperial";
      rolled.dice.push_back(turn.roll(fmt::format("success/{}/{}/{}", area, side, rolled.dice.size() + 1)));
      rolled.level += rolled.dice.back();
    }
  }
  turn.emit(std::move(rolled));
}

}  // namespace

std::optional<Party> capital_holder(const Campaign& campaign, AreaId area) {
  const BoxId capital = campaign.world().area(area).capital;
  if (has_imperial_garrison(campaign, capital)) return Party::imperial;
  if (native_garrison(campaign, capital) == area) return Party::native;
  return {};
}

void begin_outbreak(Turn& turn, AreaId area) {
  turn.emit(event::OutbreakBegan{area});
  watch_ground(turn);
  defect(turn, area);
  watch_ground(turn);
}

void end_outbreak(Turn& turn, AreaId area, std::optional<Party> victor) {
  const bool was_independent = turn->province(area).independent;
  const Outbreak outbreak = turn->outbreak(area);
  const Award spoils = victor ? for_winning_war(*turn, area, *victor) : Award{};
  const bool independent = victor ? victor == Party::native : was_independent;
  turn.emit(event::OutbreakEnded{.area = area,
                                 .victor = victor,
                                 .independent = independent,
                                 .level = victor ? std::optional{0} : std::nullopt,
                                 .attacks = Attacks::none,
                                 .annexation_ends = independent});
  pay(turn, spoils);
  if (victor == Party::imperial && turn->province(area).forcing) turn.emit(event::ForcingSet{area, false});
  if (!victor) return_defectors(turn, area, outbreak);
  evacuate(turn);
  watch_ground(turn);
}

void watch_ground(Turn& turn) {
  for (const AreaId area : turn->areas_in_arms()) {
    const auto holder = capital_holder(*turn, area);
    const std::optional<Party> before = turn->outbreak(area).capital;
    if (!holder || holder == before) continue;
    turn.emit(event::CapitalOccupied{area, *holder});
    if (before && !is_before_play(turn->window())) pay(turn, for_winning_capital(*turn, area, *holder));
  }
}

const SuccessChart& chart_of(const Tables& tables, Party party) {
  return party == Party::native ? tables.native_success : tables.imperial_success;
}

int dice_for(const std::vector<Band>& bands, Figures figures) {
  int dice = 0;
  for (const Band& band : bands) {
    if (figures >= band.from) dice = band.dice;
  }
  return dice;
}

std::vector<Success> successes(const Campaign& campaign, AreaId area, Party party) {
  const SuccessChart& chart = chart_of(campaign.rule_tables(), party);
  std::vector<Success> earned;
  const auto note = [&](bool applies, std::string reason, int dice) {
    if (applies && dice > 0) earned.push_back({std::move(reason), dice});
  };
  note(campaign.province(area).level == war_level, "a month of war", chart.war);
  for (const Battle& battle : campaign.battles) {
    if (battle.engagement.area != area || battle.engagement.expedition || !battle.result) continue;
    const bool won = winner(battle.result->victor) == party;
    const Figures enemy = figures_engaged(battle.engagement, other(party));
    const Figures fallen = inflicted(casualties_of(*battle.result, other(party)));
    note(won, fmt::format("defeating {} figures", enemy.value), dice_for(chart.force_defeated, enemy));
    note(true, fmt::format("inflicting {} casualties", fallen.value), dice_for(chart.casualties, fallen));
    note(won && battle.result->surrender, "a surrender", chart.surrender);
  }
  note(campaign.outbreak(area).capital == party, "the capital", chart.capital);
  const bool all_inside =
      std::ranges::all_of(units_in(campaign, area), [&](const Unit* unit) { return is_inside(campaign, *unit); });
  note(all_inside, "no Imperial troops in the field", chart.field_abandoned);
  return earned;
}

void roll_success(Turn& turn, AreaId area) {
  roll_track(turn, area, Party::native, turn->outbreak(area).independence);
  roll_track(turn, area, Party::imperial, turn->outbreak(area).domination);
  if (turn->month < earliest_peace(*turn, area)) return;
  const int independence = turn->outbreak(area).independence;
  const int domination = turn->outbreak(area).domination;
  const Area& targets = turn->world().area(area);
  const int lead = turn->rule_tables().winning_lead;
  if (independence >= targets.independence && independence >= domination + lead) {
    end_outbreak(turn, area, Party::native);
  } else if (domination >= targets.domination && domination >= independence + lead) {
    end_outbreak(turn, area, Party::imperial);
  }
}

}  // namespace despatch::rules
