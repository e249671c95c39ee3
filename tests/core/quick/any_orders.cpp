// Battles in which both sides give whatever orders the check lets through.

#include <algorithm>
#include <cmath>
#include <set>

#include "core/model/lookup.hpp"
#include "tests/core/quick/random_choices.hpp"
#include "tests/core/quick/wager.hpp"

namespace despatch::test {
namespace {

constexpr std::array the_parties{Party::imperial, Party::native};

tactics::Match any_match(RandomChoices& random) {
  const auto some_of = [&](const std::vector<std::string>& peoples) {
    Troops troops;
    for (int kinds = 1 + random.below(3); kinds > 0; --kinds)
      troops.push_back((random.below(3) == 0 ? horse : foot)(random.one_of(peoples), 1 + random.below(200)));
    return troops;
  };
  tactics::Match match =
      Wager{some_of({"british", "egyptian", "natal"}), some_of({"dervish", "zulu", "boer", "egyptian"})}.trial.match;
  match.attacker = static_cast<Party>(random.below(2));
  match.ground = {.rough = random.below(2) == 0, .river = random.below(3) == 0, .outposts = random.below(3)};
  tactics::Array& defenders = match.attacker == Party::native ? match.imperial : match.native;
  defenders.works = static_cast<Cover>(random.below(3));
  defenders.troops.front().outside = {random.below(2) * defenders.troops.front().figures.value / 2};
  match.imperial.boats = match.ground.river ? random.below(3) : 0;
  match.imperial.boat_guns = match.imperial.boats * 2;
  match.imperial.room_aboard = Figures{match.imperial.boats * 60};
  match.native.guns += match.imperial.boats * 6;
  return match;
}

field::BodyOrder any_order(RandomChoices& random, const field::Sight& sight, const field::Scope& scope) {
  field::BodyOrder order{scope.body, random.one_of(scope.tasks)};
  if (order.task == field::Task::go) order.to = {random.below(sight.layout.width), random.below(sight.layout.depth)};
  if (order.task == field::Task::charge || random.below(4) == 0) order.target = random.one_of(sight.markers).id;
  if (random.below(3) == 0) order.formation = random.one_of(scope.formations);
  if (random.below(3) == 0) order.facing = random.below(361);
  if (random.below(3) == 0) order.fire = random.one_of(scope.firings);
  return order;
}

field::Orders any_orders(RandomChoices& random, const field::Sight& sight) {
  field::Orders orders{.withdraw = sight.round > 0 && random.below(60) == 0, .surrender = random.below(200) == 0};
  if (random.below(3) == 0) orders.plan = random.plan(sight.party.value());
  for (const field::Scope& scope : sight.scopes) {
    if (scope.tasks.empty() || random.below(2) == 0) continue;
    orders.bodies.push_back(any_order(random, sight, scope));
    if (tactics::check_orders(battle_tables(), sight, orders)) orders.bodies.pop_back();
  }
  return orders;
}

void check_figures(const field::State& state, Party party) {
  const field::Host& host = state.host(party);
  REQUIRE(host.bodies.size() <= 8);
  for (std::size_t kind = 0; const tactics::Contingent& troops : state.match.array(party).troops) {
    Figures sum = host.tolls.at(kind).fallen + host.tolls.at(kind).scattered;
    for (const field::Body& body : host.bodies) {
      REQUIRE(body.ranks.at(kind) >= Figures{});
      sum += body.ranks.at(kind);
    }
    REQUIRE(sum == troops.figures);
    ++kind;
  }
}

void check_store(const field::Ammunition& before, const field::Ammunition& after) {
  REQUIRE((after.held >= 0 && after.on_animals >= 0 && after.spent >= before.spent));
  REQUIRE(after.held + after.on_animals + after.spent == before.held + before.on_animals + before.spent);
}

// In inches, from the movement table: the fastest move of such troops, and then a recoil with the highest dice.
int furthest_move(const field::Marker& before, const field::Frame& turn) {
  const bool mounted = before.mounted.has_value();
  const bool recoils = std::ranges::any_of(turn.facts, [&](const field::Fact& fact) {
    return fact.body == before.id && fact.deed == field::Deed::falls_back;
  });
  const int recoil = mounted ? 18 : 12;
  return (mounted ? 21 : 15) + (recoils ? recoil : 0);
}

void check_moves(const field::Layout& layout, const field::Frame& before, const field::Frame& after) {
  for (const field::Marker& marker : after.markers) {
    REQUIRE((marker.at.x >= 0 && marker.at.x <= layout.width && marker.at.y >= 0 && marker.at.y <= layout.depth));
    const field::Marker* const was = find_id(before.markers, marker.id);
    REQUIRE(was != nullptr);
    if (was->boats || was->posture == field::Posture::aboard) continue;
    const double quarters = std::hypot(marker.at.x - was->at.x, marker.at.y - was->at.y);
    REQUIRE(quarters <= (4 * furthest_move(*was, after)) + 1);
  }
}

// Round 0 issues the ammunition afresh.
void check_round(const field::State& before, const field::State& after) {
  for (const Party party : the_parties) {
    check_figures(after, party);
    if (before.round == 0) continue;
    for (const field::Body& body : after.host(party).bodies) {
      const field::Body& was = by_id(before.host(party).bodies, body.id);
      check_store(was.rounds, body.rounds);
      check_store(was.shells, body.shells);
      if (body.machine_gun) check_store(was.machine_gun.value().magazines, body.machine_gun->magazines);
    }
  }
}

field::Orders checked_orders(RandomChoices& random, const field::Sight& sight, bool by_the_staff) {
  field::Orders orders = by_the_staff
                             ? tactics::suggest_orders(battle_tables(), sight, tactics::stride_by_post(sight.round))
                             : any_orders(random, sight);
  if (const auto objection = tactics::check_orders(battle_tables(), sight, orders)) FAIL(objection->message);
  for (const field::Route& route : tactics::routes_of(battle_tables(), sight, orders))
    REQUIRE(std::ssize(route.path) == route.turns + 1);
  return orders;
}

}  // namespace

TEST_CASE("under any orders figures and ammunition are conserved, nobody outruns the table, and the battle ends") {
  RandomChoices random;
  std::set<field::Deed> deeds;
  std::set<field::Posture> postures;
  for (int battle = 0; battle < 300; ++battle) {
    INFO("battle ", battle);
    const bool live = battle % 3 == 0;
    field::State state = tactics::set_up(battle_tables(), any_match(random),
                                         {random.plan(Party::imperial), random.plan(Party::native)}, battle);
    std::vector<field::Frame> frames;
    while (!state.finish) {
      REQUIRE(state.round <= (live ? 30 : 5));
      const auto orders_of = [&](Party party) {
        const bool by_the_staff = battle % 5 == 1 && party == static_cast<Party>(battle / 5 % 2);
        return checked_orders(random, tactics::sight_of(battle_tables(), state, party), by_the_staff);
      };
      const tactics::RoundOrders orders{orders_of(Party::imperial), orders_of(Party::native)};
      tactics::Round round =
          tactics::play_round(battle_tables(), state, orders, random.below(1'000'000),
                              live ? tactics::Stride::one_turn : tactics::stride_by_post(state.round));
      check_round(state, round.state);
      state = std::move(round.state);
      std::ranges::move(round.frames, std::back_inserter(frames));
    }
    for (std::size_t turn = 1; turn < frames.size(); ++turn) {
      check_moves(state.layout, frames[turn - 1], frames[turn]);
      for (const field::Fact& fact : frames[turn].facts) deeds.insert(fact.deed);
      for (const field::Marker& marker : frames[turn].markers) postures.insert(marker.posture);
    }
  }
  using enum field::Deed;
  for (const field::Deed deed :
       {rapid_fire, burst, pursuit, flank_charge, jam, resupplied, breastwork, holed, taken, surprise})
    CHECK_MESSAGE(deeds.contains(deed), "deed ", static_cast<int>(deed));
  CHECK(postures.contains(field::Posture::aboard));
}

}  // namespace despatch::test
