#include <algorithm>

#include "core/model/lookup.hpp"
#include "core/tactics/battle/even_odds.hpp"
#include "core/tactics/battle/schemes.hpp"
#include "tests/core/quick/wager.hpp"

namespace despatch::test {
namespace {

using field::Task;

constexpr field::BodyId ours{1};
constexpr field::BodyId theirs{9};

// On bare ground, so that the distances are the movement table's own.
field::State deployed(const Wager& wager, Tactic imperial, Tactic native) {
  field::State state = tactics::set_up(battle_tables(), wager.trial.match, {{imperial}, {native}}, 1);
  std::erase_if(state.layout.features, [](const field::Feature& feature) { return !feature.held_by; });
  return tactics::play_round(battle_tables(), state, {}, 2, tactics::Stride::one_turn).state;
}

Wager column_in_the_sudan() { return {{foot("british", 60)}, {foot("dervish", 240)}}; }

field::Sight imperial_sight(const field::State& state) {
  return tactics::sight_of(battle_tables(), state, Party::imperial);
}

std::string refusal_of(const field::State& state, const field::Orders& orders) {
  return tactics::check_orders(battle_tables(), imperial_sight(state), orders).value_or(Refusal{}).message;
}

// Each side's plan is drawn from those that suit it, and `skilled` then follows its staff.
int percent_won_by_skill(Wager wager, Party skilled, int battles) {
  const auto imperial = tactics::good_plans(battle_tables(), wager.trial.match, Party::imperial);
  const auto native = tactics::good_plans(battle_tables(), wager.trial.match, Party::native);
  wager.trial.skilled = skilled;
  int wins = 0;
  for (int battle = 0; battle < battles; ++battle) {
    wager.trial.imperial = {imperial.at(battle % imperial.size()).tactic};
    wager.trial.native = {{native.at(battle / imperial.size() % native.size()).tactic}};
    wins += wager.run(battle).victor == victory_of(skilled) ? 1 : 0;
  }
  return wins * 100 / battles;
}

}  // namespace

TEST_CASE("a bad order is refused with its reason") {
  const field::State state = deployed(column_in_the_sudan(), Tactic::line, Tactic::rush);
  const auto refusal = [&](const field::BodyOrder& order) { return refusal_of(state, {.bodies = {order}}); };
  CHECK(refusal({.body = ours, .task = Task::charge, .target = theirs}).empty());
  CHECK(refusal({theirs, Task::hold}) == "That is not one of your bodies.");
  CHECK(refusal({ours, Task::go, field::Point{-1, 40}}) == "British infantry 1 cannot go to a place off the field.");
  CHECK(refusal({ours, Task::go}) == "British infantry 1 must be told where to go.");
  CHECK(refusal({ours, Task::mount}) == "British infantry 1 have not all got mounts.");
  CHECK(refusal({ours, Task::embark}) == "British infantry 1 have no boat with room for them.");
  CHECK(refusal({.body = ours, .burst = 21}) == "A burst is from 1 to 20 rounds.");
  CHECK(refusal_of(state, {.plan = Plan{Tactic::rush}}) == "That is a plan for the other side.");
  CHECK(refusal_of(state, {.deployment = {{}}}) == "The army is already deployed.");
}

TEST_CASE("an army is regrouped whole, and on the side of its walls where the map left it") {
  Wager wager({foot("british", 60)}, {foot("dervish", 240)}, Tactic::line, Cover::prepared);
  wager.trial.match.imperial.troops.front().outside = {20};
  const field::State state = tactics::set_up(battle_tables(), wager.trial.match, {{Tactic::line}, {Tactic::rush}}, 1);
  const field::Point inside = state.layout.imperial_zone.centre;
  const field::Point outside{inside.x, inside.y - state.layout.imperial_zone.half_depth};
  const auto split = [&](int within, int without) {
    return field::Orders{.deployment = {{{Figures{within}}, inside}, {{Figures{without}}, outside}}};
  };
  CHECK(refusal_of(state, split(40, 21)) == "You have 60 figures of British infantry, and have placed 61.");
  CHECK(refusal_of(state, split(50, 10)) == "Of the British infantry, 40 must start inside the walls and 20 outside.");
  REQUIRE(refusal_of(state, split(40, 20)).empty());
  const field::Sight after = tactics::sight_after(battle_tables(), imperial_sight(state), split(40, 20));
  REQUIRE(after.scopes.size() == 2);
  CHECK(after.scopes.front().cover == Cover::prepared);
  CHECK(after.scopes.back().cover == Cover::open);
}

TEST_CASE("a route takes the turns that the movement table gives, and the body then follows it") {
  field::State state = deployed(column_in_the_sudan(), Tactic::line, Tactic::envelop);
  const field::Point from = by_id(state.imperial.bodies, ours).at;
  const auto march = [&](Formation formation) {
    return field::Orders{
        .bodies = {
            {.body = ours, .task = Task::go, .to = field::Point{from.x, from.y - (4 * 13)}, .formation = formation}}};
  };
  const auto route = [&](Formation formation) {
    return tactics::routes_of(battle_tables(), imperial_sight(state), march(formation)).front();
  };
  // A line moves 6". Forming column takes half a move, which leaves half of 9".
  CHECK(route(Formation::line).turns == 3);
  const field::Route in_column = route(Formation::column);
  CHECK(in_column.turns == 2);
  CHECK(from.y - in_column.path.at(1).y == 18);
  state = tactics::play_round(battle_tables(), state, {march(Formation::column)}, 3, tactics::Stride::one_turn).state;
  CHECK(by_id(state.imperial.bodies, ours).at == in_column.path.at(1));
}

TEST_CASE("a body sent to the very edge of the field arrives") {
  field::State state = deployed(column_in_the_sudan(), Tactic::line, Tactic::envelop);
  field::Body& body = state.imperial.bodies.front();
  body.at.y = state.layout.depth - 16;
  const field::Orders march{.bodies = {{ours, Task::go, field::Point{body.at.x, state.layout.depth}}}};
  state = tactics::play_round(battle_tables(), state, {march}, 3, tactics::Stride::one_turn).state;
  CHECK(state.imperial.bodies.front().order.task == Task::hold);
}

TEST_CASE("by post, both sides give orders again before an ambush or a night attack strikes") {
  for (const tactics::Plans plans :
       {tactics::Plans{{Tactic::line}, {Tactic::ambush}}, tactics::Plans{{Tactic::night}, {Tactic::rush}}}) {
    for (int seed = 0; seed < 20; ++seed) {
      const field::State ground = tactics::set_up(battle_tables(), column_in_the_sudan().trial.match, plans, seed);
      const field::State state =
          tactics::play_round(battle_tables(), ground, {}, seed, tactics::stride_by_post(0)).state;
      CHECK((!state.finish && state.contacts.empty()));
    }
  }
}

TEST_CASE("an army that is ordered off before it has lost a man leaves an eighth behind") {
  const field::State before = deployed({{foot("british", 240)}, {foot("zulu", 90)}}, Tactic::line, Tactic::envelop);
  const field::State after =
      tactics::play_round(battle_tables(), before, {{.withdraw = true}}, 3, tactics::Stride::one_turn).state;
  CHECK(after.finish == field::Finish{Victor::native, field::Exit::broke_off});
  CHECK(tactics::verdict_of(battle_tables(), after).imperial.at(0) == Casualties{.routed = {30}});
}

TEST_CASE("a defender who hides until nightfall has given up the field, and one who stands in sight has not") {
  Wager wager{{foot("british", 60)}, {foot("zulu", 240)}};
  wager.trial.match.attacker = Party::imperial;
  field::State state = deployed(wager, Tactic::line, Tactic::rush);
  for (field::Body& body : state.native.bodies) {
    body.at = {8, 8};
    body.order.task = Task::hold;
  }
  for (field::Body& body : state.imperial.bodies) {
    body.at.y = state.layout.native_zone.centre.y;
    body.order = {.body = body.id, .task = Task::hold, .fire = field::Firing::hold};
  }
  const auto finish = [&] {
    return tactics::play_round(battle_tables(), state, {}, 3, tactics::Stride::to_the_end).state.finish;
  };
  CHECK(finish() == field::Finish{Victor::draw, field::Exit::at_nightfall});
  state.native.unseen_beyond = 24;
  CHECK(finish() == field::Finish{Victor::imperial, field::Exit::broke_off});
}

TEST_CASE("an attacker's staff do not wait all day for an enemy who has hidden") {
  Wager wager{{foot("british", 100)}, {foot("dervish", 100)}};
  wager.trial.match.attacker = Party::imperial;
  field::State state = deployed(wager, Tactic::square, Tactic::ambush);
  state.native.unseen_beyond = 24;
  for (field::Body& body : state.native.bodies) {
    body.at = {8, 8};
    body.order.task = Task::hold;
  }
  while (!state.finish) {
    const tactics::Stride stride = tactics::stride_by_post(state.round);
    const field::Orders advice = tactics::suggest_orders(battle_tables(), imperial_sight(state), stride);
    state = tactics::play_round(battle_tables(), state, {advice}, 3, stride).state;
  }
  CHECK(state.finish->victor == Victor::imperial);
}

TEST_CASE("where an army lies in ambush changes nothing that the enemy or an onlooker is shown") {
  const field::State state = deployed(column_in_the_sudan(), Tactic::line, Tactic::ambush);
  field::State twin = state;
  twin.native.bodies.pop_back();
  twin.native.bodies.front().figures += state.native.bodies.back().figures;
  twin.native.bodies.front().at.x += 40;
  twin.native.plan.break_off = BreakOff::quarter;
  CHECK(imperial_sight(state) == imperial_sight(twin));
  CHECK(tactics::sight_of(battle_tables(), state, {}) == tactics::sight_of(battle_tables(), twin, {}));
  REQUIRE(std::ranges::any_of(state.imperial.bodies, &field::Body::seen));
  CHECK(tactics::sight_of(battle_tables(), state, {}).markers.empty());
  const auto charge = [&](int body) {
    return refusal_of(state, {.bodies = {{.body = ours, .task = Task::charge, .target = field::BodyId{body}}}});
  };
  CHECK(charge(9) == "British infantry 1 can see no such enemy.");
  CHECK(charge(16) == charge(9));

  const auto frames = tactics::play_round(battle_tables(), state, {}, 3, tactics::Stride::one_turn).frames;
  const auto natives_shown = [&](Party party) {
    return std::ranges::count_if(tactics::frames_seen_by(state.layout, frames, party).front().markers,
                                 [](const field::Marker& marker) { return marker.id >= theirs; });
  };
  CHECK(natives_shown(Party::native) == 6);
  CHECK(natives_shown(Party::imperial) == 0);
}

TEST_CASE("the odds that bots reckon with and commanders are shown are the engine's") {
  const tactics::Footing open{StyleId{"british"}, StyleId{"dervish"}};
  tactics::Footing fort = open;
  fort.works = Cover::prepared;
  for (const tactics::Footing& footing : {open, fort}) {
    const Wager even({foot("british", 100)}, {foot("dervish", tactics::natives_to_a_hundred(battle_tables(), footing))},
                     Tactic::line, footing.works);
    const int won = even.percent_won(Party::imperial);
    CHECK((won >= 30 && won <= 70));
    const field::PlanOdds shown = tactics::odds_of_plans(battle_tables(), even.trial.match, Party::imperial).at(1);
    CHECK(shown.tactic == Tactic::line);
    Wager each = even;
    CHECK(shown.wins <= each.against(shown.best_against).percent_won(Party::imperial) + 10);
    CHECK(shown.wins >= each.against(shown.worst_against).percent_won(Party::imperial) - 10);
  }
}

TEST_CASE("at even odds a commander who chooses his orders beats a plan, on either side" * counts_battles()) {
  const Wager even({foot("british", 100)}, {foot("dervish", 410)});
  CHECK(percent_won_by_skill(even, Party::imperial, 150) >= 65);
  CHECK(percent_won_by_skill(even, Party::native, 150) >= 65);
}

TEST_CASE("skill pays against rifles, in rough ground and before walls" * counts_battles()) {
  const Wager boers({foot("british", 100)}, {foot("boer", 93)});
  Wager hills({foot("british", 100)}, {foot("afghan", 387)});
  hills.trial.match.ground.rough = true;
  Wager city({foot("british", 100)}, {foot("afghan", 299)});
  city.storming(Cover::improvised);
  for (const Wager& even : {boers, hills, city}) {
    INFO(even.trial.match.native.troops.front().figures.value, " natives");
    CHECK(percent_won_by_skill(even, Party::imperial, 40) >= 65);
    CHECK(percent_won_by_skill(even, Party::native, 40) >= 65);
  }
}

TEST_CASE("skill pays a garrison, in a city and in a fort" * counts_battles()) {
  const Wager city({foot("british", 100)}, {foot("zulu", 894)}, Tactic::line, Cover::improvised);
  const Wager fort({foot("british", 100)}, {foot("dervish", 2415)}, Tactic::line, Cover::prepared);
  CHECK(percent_won_by_skill(city, Party::imperial, 150) >= 65);
  CHECK(percent_won_by_skill(fort, Party::imperial, 150) >= 65);
}

TEST_CASE("the staff give no order that would stand all day in a round that runs to the end, whatever its number") {
  const Wager wager{{foot("british", 100)}, {foot("boer", 100)}};
  const field::Sight sight =
      tactics::sight_of(battle_tables(), deployed(wager, Tactic::line, Tactic::skirmish), Party::native);
  const auto thinks_of_waiting = [&](int round, tactics::Stride stride) {
    field::Sight then = sight;
    then.round = round;
    return std::ranges::any_of(field::schemes_for(battle_tables(), then, stride), [](const field::Orders& scheme) {
      return std::ranges::count(scheme.bodies, Task::hold, &field::BodyOrder::task) > 0;
    });
  };
  CHECK(thinks_of_waiting(tactics::rounds_by_post, tactics::Stride::one_turn));
  CHECK_FALSE(thinks_of_waiting(tactics::rounds_by_post + 3, tactics::Stride::to_the_end));
}

}  // namespace despatch::test
