#pragma once

#include "core/model/scenario.hpp"

namespace despatch::test {

// Gives a scenario every kind of card, condition, post and source of points that the printed game lacks. Its last post
// becomes native only.
inline Scenario with_club_rules(Scenario scenario) {
  Area& area = scenario.areas.front();
  const AreaId other = scenario.areas.back().id;
  area.shortest_war = 3;
  for (Side& side : scenario.sides) {
    side.multiples = {2, 2, 3, 3, 4, 4};
    side.most_figures = Figures{200};
  }
  scenario.tables.months_per_card = 1;
  scenario.tables.spies_per_area = 2;
  scenario.about = About{"A trial.", 12, 2, 6, {"200 figures"}, 8};
  scenario.scoring = Scoring{10, Figures{20}, 8, Stint{6, 2}, Stint{3, 2}, 5, 20, 40};
  Post& last = scenario.posts.back();
  last = {last.id, last.title, Rank::native, {}, {}, {area.side}, "Rise.", 150};

  const auto add = [&](const char* id, Card card) {
    card.id = CardId{id};
    card.title = id;
    scenario.cards.push_back(std::move(card));
  };
  const BoxId capital = area.capital;
  const effect::Reinforce gift{area.id, {{scenario.arms.front().id, Figures{30}}}, 1};
  add("outbreak", {.effects = {effect::BeginWar{area.id}, gift}, .on = scenario.start + 1});
  add("landing", {.effects = {effect::LandUnits{scenario.troops.front().id, 2, capital, {"The Buffs"}}}, .once = true});
  add("relief",
      {.effects = {effect::Objective{
                       area.id, Party::imperial, {condition::EmpireHolds{capital, Figures{20}}}, 2, 9, 4, true},
                   effect::Objective{other, Party::native, {condition::BattleWon{other, Party::native}}, 3, 5}},
       .on = scenario.start,
       .when = {condition::AtWar{area.id}, condition::InEmpire{area.id}, condition::AfterCard{CardId{"outbreak"}, 0}},
       .until = scenario.start + 6});
  add("fall", {.effects = {gift}, .when = {condition::NativesHold{capital}}});
  add("calm", {.modifiers = {{other, 2}}, .when = {condition::AtPeace{other}, condition::Independent{other}}});
  return scenario;
}

}  // namespace despatch::test
