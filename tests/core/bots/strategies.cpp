#include "tools/simulation/strategies.hpp"

#include "tests/core/bots/bench.hpp"

namespace despatch::test {
namespace {

using simulation::Strategy;

// What a general who leads the Afghans proposes and fights in three months of a war with them.
struct Conduct {
  std::vector<Measure> measures;
  int native_attacks = 0;
};

Conduct conduct_of(Strategy strategy) {
  Bench game{Window::sitting, 1};
  game.setup.settings.months = 15;
  game.setup.levels = {{AreaId{"tibet"}, 1}};
  game.war("afghanistan", "1500 infantry at afghanistan_4");
  Conduct conduct;
  const SeatId general{"general_china"};
  const auto watch = [&](const Campaign& /*before*/, const Event& event) {
    const auto* const moved = get_if<event::MotionMoved>(&event);
    if (moved != nullptr && moved->motion.mover == general) conduct.measures.push_back(moved->motion.measures.at(0));
    const auto* const began = get_if<event::BattleBegan>(&event);
    if (began != nullptr && began->engagement.area == AreaId{"afghanistan"} &&
        began->engagement.attacker == Party::native)
      ++conduct.native_attacks;
  };
  CHECK(simulation::play_on_with(strategy, PostId{"general_china"}, *game, protocol::KeyedDice{std::string(64, '1')},
                                 {}, 10'000, watch) == general);
  CHECK(game->outcome.has_value());
  return conduct;
}

}  // namespace

TEST_CASE("each cheap strategy does what its name says, and the campaign still ends") {
  CHECK(get<measure::March>(conduct_of(Strategy::lose_to_oneself).measures.at(0)).outside);
  const Conduct stripping = conduct_of(Strategy::strip_garrisons);
  CHECK(get<measure::March>(stripping.measures.at(0)).to == BoxId{"england"});
  CHECK(stripping.native_attacks > 0);
  CHECK(get<measure::Bribe>(conduct_of(Strategy::bribe_everything).measures.at(0)).area == AreaId{"tibet"});
  CHECK(holds_alternative<measure::Disband>(conduct_of(Strategy::disband_everything).measures.at(0)));
  CHECK(conduct_of(Strategy::only_hide).native_attacks == 0);
}

TEST_CASE("a spendthrift government goes bankrupt where a sensible one does not") {
  for (const bool is_careless : {false, true}) {
    Bench game{Window::sitting, 1};
    game.setup.settings.months = 36;
    runtime::play_on(*game, protocol::KeyedDice{std::string(64, '1')},
                     is_careless ? simulation::spendthrift_government() : bots::Styles{}, 100'000,
                     [](const Campaign&, const Event&) {});
    CHECK(game->outcome.value().ending == (is_careless ? Ending::bankruptcy : Ending::term_served));
  }
}

}  // namespace despatch::test
