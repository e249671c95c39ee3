#include "core/rules/politics/envoys.hpp"

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/routes.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

bool is_at_his_post(const Province& province) { return !province.envoy_due && !province.ransom; }

Month successor_due(const Campaign& campaign, AreaId area) {
  const Position home{campaign.scenario().home};
  const Route route = Routes::between(campaign, home, campaign.world().area(area).capital, safe_conduct()).value();
  return campaign.month + (timetable(home, route, campaign.rule_tables().movement.allowance).months - 1);
}

void lose_envoy(Turn& turn, AreaId area) {
  if (is_at_his_post(turn->province(area))) turn.emit(event::EnvoyLost{area, successor_due(*turn, area)});
}

void search_for_captive(Turn& turn, const Area& area) {
  const int die = turn.roll(fmt::format("rescue/{}", area.id));
  const bool found = die >= turn->rule_tables().search_finds_on;
  turn.emit(event::CardTold{
      fmt::format("{}: troops search for the captive envoy{} (die {}).", area.name, found ? "" : " in vain", die)});
  if (found) turn.emit(event::EnvoyHeld{area.id, std::nullopt});
}

}  // namespace

void attack_envoy(Turn& turn, AreaId area) {
  if (!is_at_his_post(turn->province(area))) return;
  const int die = turn.roll(fmt::format("envoy/{}", area));
  const bool killed = die >= turn->rule_tables().envoy_killed_on;
  turn.emit(event::EnvoyAttacked{area, die, killed ? std::optional{successor_due(*turn, area)} : std::nullopt});
}

void befall(Turn& turn, const effect::EnvoyMurdered& murder) { lose_envoy(turn, murder.area); }

void befall(Turn& turn, const effect::EnvoyExpelled& expulsion) { lose_envoy(turn, expulsion.area); }

void befall(Turn& turn, const effect::EnvoyCaptured& capture) {
  if (is_at_his_post(turn->province(capture.area))) turn.emit(event::EnvoyHeld{capture.area, capture.ransom});
}

Objection check(const Campaign& campaign, const measure::Ransom& ransom) {
  if (auto unknown = check_area(campaign, ransom.area)) return unknown;
  if (campaign.province(ransom.area).ransom) return {};
  return refuse(Reason::already_so, "No envoy is held in {}.", campaign.world().area(ransom.area).name);
}

void enact(Turn& turn, const measure::Ransom& ransom) {
  charge(turn, Expense::card, "Ransom", 1, turn->province(ransom.area).ransom.value());
  turn.emit(event::EnvoyHeld{ransom.area, std::nullopt});
}

void restore_envoys(Turn& turn) {
  for (const Area& area : turn->scenario().areas) {
    const auto due = turn->province(area.id).envoy_due;
    if (due && *due <= turn->month) turn.emit(event::EnvoyArrived{area.id});
    if (turn->province(area.id).ransom && !units_in(*turn, area.id).empty()) search_for_captive(turn, area);
  }
}

}  // namespace despatch::rules
