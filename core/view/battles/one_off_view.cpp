#include "core/view/battles/one_off_view.hpp"

#include "core/rules/battles/one_off_battles.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/tactics/battle/story.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/battles/online_view.hpp"

namespace despatch::view {

namespace {

Entry story_of(const Scenario& scenario, OnlineBattle battle, const event::RoundFought& last) {
  evolve(battle, last);
  const field::State& state = battle.now.state;
  tactics::Verdict verdict = tactics::verdict_of(scenario.tactics, state, std::move(battle.frames));
  const std::optional<Party> won = winner(verdict.victor);
  const EntryFacts facts{.what = Happening::battle_decided,
                         .battle = last.battle,
                         .party = won,
                         .paragraphs = tactics::paragraphs_of(verdict.story),
                         .replay = true};
  return {.kind = Topic::battle,
          .text = won ? "The battle ends in victory for the " + state.match.array(*won).name + "."
                      : "The battle ends in a draw.",
          .month = scenario.start,
          .details = std::move(verdict.story),
          .facts = facts};
}

}  // namespace

std::optional<Entry> narrate_one_off(const Scenario& scenario, const one_off::State& before, const Event& event) {
  if (const auto* fought = get_if<event::RoundFought>(&event); fought != nullptr && fought->after.state.finish)
    return story_of(scenario, before.online.value(), *fought);
  if (const auto* entered = get_if<event::CompanionEntryMade>(&event))
    return entry_at_table(entered->reckoning, scenario.start);
  if (const auto* back = get_if<event::CompanionEntryTakenBack>(&event))
    return entry_taken_back(before.table, back->seat, scenario.start);
  return {};
}

std::optional<Answer> answer_one_off(const Scenario& scenario, const Tabletop& table, const Query& query) {
  if (const auto* offers = get_if<query::TableOffers>(&query)) {
    if (const auto objection = rules::check_one_off_battle(offers->battle)) return Answer{*objection};
    return as_answer(offers_at(scenario, table, offers->piece));
  }
  if (const auto* preview = get_if<query::TablePreview>(&query)) {
    if (const auto objection = rules::check_one_off_battle(preview->battle)) return Answer{*objection};
    return as_answer(preview_at(scenario, table, preview->entry, preview->dice));
  }
  return {};
}

View view_of_online_one_off(const rules::OnlineField& online, rules::Commander viewer, const std::string& title,
                            bool guided) {
  View known{.me = viewer.seat,
             .fields = {field_of(online, viewer.party, title)},
             .actions = online_actions(online, viewer, title)};
  known.fields.front().guided = guided;
  for (Action& action : known.actions) action.to_do = action.awaited;
  return known;
}

std::optional<Answer> answer_online_one_off(const rules::OnlineField& online, rules::Commander viewer,
                                            const std::string& title, const Query& query) {
  const OnlineBattle& battle = *online.battle;
  if (const auto* odds = get_if<query::BattleOdds>(&query)) {
    if (const auto objection = rules::check_one_off_goes_on(battle, odds->battle)) return Answer{*objection};
    return BattleOdds{tactics::odds_of_plans(*online.tables, battle.now.state.match, viewer.party)};
  }
  if (const auto* route = get_if<query::BattleRoute>(&query)) {
    if (const auto objection = rules::check_one_off_goes_on(battle, route->battle)) return Answer{*objection};
    return route_of(online, viewer, route->orders);
  }
  if (const auto* replay = get_if<query::BattleReplay>(&query)) {
    if (const auto objection = rules::check_one_off_battle(replay->battle)) return Answer{*objection};
    return replay_so_far(online, viewer.party, title);
  }
  return {};
}

}  // namespace despatch::view
