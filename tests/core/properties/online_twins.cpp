// Two online battles with one seed, in which a side gives other orders and hides its bodies elsewhere, must look the
// same to its enemy and to onlookers for as long as they have seen nothing else.

#include <doctest/doctest.h>

#include "core/audit/audit.hpp"
#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/tactics/battle/phases.hpp"
#include "protocol/frames/messages.hpp"
#include "tests/core/properties/onlooker.hpp"
#include "tests/core/properties/trials.hpp"

namespace despatch::test {
namespace {

constexpr BattleId the_battle{1};
constexpr SeatId general{"general_egypt"};
constexpr SeatId chief{"general_south_africa"};

SeatId commander_of(Party party) { return party == Party::imperial ? general : chief; }

// The practice campaign, with its first six units attacked by natives in a box that the seed picks.
std::vector<Event> opening_in_battle(const Campaign& blank, const Dice& dice, int seed) {
  std::vector<Event> events = rules::found_practice(blank, dice);
  Campaign campaign = blank;
  for (const Event& event : events) evolve(campaign, event);
  const AreaId area = campaign.areas_in_arms().at(0);
  const std::vector<BoxId>& boxes = campaign.world().boxes_of(area);
  Engagement met{.area = area,
                 .box = boxes[seed % boxes.size()],
                 .attacker = seed % 2 == 0 ? Party::native : Party::imperial,
                 .natives = {{campaign.scenario().arms.front().id, Figures{150 + (seed * 10)}}},
                 .imperial_commanders = {general},
                 .native_commanders = {chief}};
  for (const Unit& unit : campaign.units) {
    if (unit.figures > Figures{} && met.imperial.size() < 6)
      met.imperial.push_back({unit.id, unit.troop, unit.figures});
  }
  events.emplace_back(event::BattleBegan{the_battle, met, {}});
  events.emplace_back(event::WindowOpened{campaign.club.window.next(), Window::battles, {}});
  return events;
}

const OnlineBattle* online_in(const Campaign& campaign) {
  const Battle* const battle = find_id(campaign.battles, the_battle);
  return battle != nullptr && battle->online ? &*battle->online : nullptr;
}

// The bodies that were in the open, and what they did or suffered. It asks the engine only which were unseen.
std::vector<field::Frame> in_the_open(std::vector<field::Frame> frames, Party hider) {
  for (field::Frame& frame : frames) {
    std::erase_if(frame.markers,
                  [&](const field::Marker& body) { return body.unseen.value_or(false) && owner_of(body.id) == hider; });
    std::erase_if(frame.facts, [&](const field::Fact& fact) {
      return find_id(frame.markers, fact.body) == nullptr && !fact.target && fact.deed < field::Deed::surprise;
    });
  }
  return frames;
}

// A plan that keeps the army out of sight, with each unseen body moved by `shift`.
field::Orders hiding_orders(const OnlineBattle& battle, Party hider, int shift) {
  const field::State& state = battle.now.state;
  const field::Patch& zone = state.layout.zone(hider);
  field::Orders orders{.plan = Plan{hider == Party::native ? Tactic::ambush : Tactic::night,
                                    shift == 0 ? BreakOff::half : BreakOff::never}};
  for (const field::Body& body : state.host(hider).bodies) {
    const field::Point at{
        std::clamp(body.at.x + shift, zone.centre.x - zone.half_width, zone.centre.x + zone.half_width), body.at.y};
    if (battle.round() == 0) {
      orders.deployment.push_back({body.ranks, at});
    } else if (!body.seen && shift != 0) {
      orders.bodies.push_back({.body = body.id, .task = field::Task::plan, .fire = field::Firing::hold});
    }
  }
  return orders;
}

// A commander can open the onlookers' view, so he must be able to work all of it out from his own.
void check_that_onlookers_add_nothing(const Tactics& tables, const field::State& state,
                                      const std::vector<field::Frame>& frames, Party party) {
  const field::Sight own = tactics::sight_of(tables, state, party);
  const auto worked_out = [&](std::vector<field::Marker> markers) {
    std::erase_if(markers, [&](const field::Marker& body) {
      return own.own->unseen_beyond && owner_of(body.id) == party && !body.boats;
    });
    return field::plain_to_both(own.layout, own.dark, markers);
  };
  const field::Sight shown = tactics::sight_of(tables, state, {});
  REQUIRE(shown.markers == worked_out(own.markers));
  REQUIRE(shown.scopes.size() == shown.markers.size());
  field::Frame turn = tactics::frames_seen_by(state.layout, frames, party).back();
  turn.markers = worked_out(turn.markers);
  std::erase_if(turn.facts, [&](const field::Fact& fact) {
    return fact.deed < field::Deed::surprise && (find_id(turn.markers, fact.body) == nullptr ||
                                                 find_id(turn.markers, fact.target.value_or(fact.body)) == nullptr);
  });
  REQUIRE(tactics::frames_seen_by(state.layout, frames, {}).back() == turn);
}

class OnlineTwins {
 public:
  OnlineTwins(int seed, Party hider, SeatId viewer, Leak leak = Leak::none)
      : dice_(seed_text(seed)),
        blank_(blank_campaign(printed_scenario(), {})),
        hider_(hider),
        a_(blank_, dice_, viewer, leak),
        b_(blank_, dice_, viewer, leak) {
    for (Onlooker* twin : {&a_, &b_}) {
      twin->apply(opening_in_battle(blank_, dice_, seed));
      for (const SeatId seat : {general, chief}) REQUIRE(twin->send(seat, command::FightOnline{the_battle, true}));
    }
  }

  // How many rounds were fought before the hidden bodies came into the open, or -1 if the viewer told the twins apart.
  int play() {
    for (int round = 0;; ++round) {
      const Party seeker = other(hider_);
      const command::BattleOrders sought{the_battle, round, online_in(a_.campaign)->now.advice(seeker)};
      for (const auto& [twin, shift] : {std::pair{&a_, 0}, std::pair{&b_, 12}}) {
        const command::BattleOrders hidden{the_battle, round, hiding_orders(*online_in(twin->campaign), hider_, shift)};
        const Objection objection = rules::objection_to(twin->campaign, commander_of(hider_), hidden);
        REQUIRE_MESSAGE(!objection, objection.value_or(Refusal{}).message);
        twin->send(commander_of(hider_), hidden);
      }
      if (!look_alike()) return -1;
      for (Onlooker* twin : {&a_, &b_}) REQUIRE(twin->send(commander_of(seeker), sought));
      const OnlineBattle* const one = online_in(a_.campaign);
      const OnlineBattle* const another = online_in(b_.campaign);
      if (one == nullptr || another == nullptr ||
          in_the_open(one->frames, hider_) != in_the_open(another->frames, hider_))
        return round;
      REQUIRE(one->now.state != another->now.state);
      if (!look_alike()) return -1;
    }
  }

  std::string difference;

 private:
  bool look_alike() {
    a_.pry();
    b_.pry();
    const auto [one, another] = std::ranges::mismatch(a_.frames, b_.frames);
    if (one != a_.frames.end() && another != b_.frames.end()) difference = *one + "\n-- against --\n" + *another;
    return std::exchange(a_.frames, {}) == std::exchange(b_.frames, {});
  }

  protocol::KeyedDice dice_;
  Campaign blank_;
  Party hider_;
  Onlooker a_;
  Onlooker b_;
};

// A whole battle by post on the staffs' advice.
std::vector<Event> record_of_a_battle(const Campaign& blank, const Dice& dice, bool online) {
  std::vector<Event> record = opening_in_battle(blank, dice, 0);
  Campaign campaign = blank;
  for (const Event& event : record) evolve(campaign, event);
  const auto send = [&](SeatId seat, const Command& command) {
    const auto events = std::get<std::vector<Event>>(rules::decide(campaign, seat, command, dice));
    for (const Event& event : events) evolve(campaign, record.emplace_back(event));
  };
  if (!online) {
    send(general, command::QuickBattle{the_battle, {Tactic::square}});
    send(chief, command::QuickBattle{the_battle, {Tactic::rush}});
    return record;
  }
  for (const SeatId seat : {general, chief}) send(seat, command::FightOnline{the_battle});
  for (const SeatId seat : {general, chief}) send(seat, command::LeaveToOfficers{the_battle, true});
  return record;
}

}  // namespace

TEST_CASE("online battles that differ only in orders and hidden bodies look the same to the enemy and to onlookers") {
  for (const Party hider : {Party::imperial, Party::native}) {
    int rounds = 0;
    for (int seed = 0; seed < (slow_build ? 4 : 12); ++seed) {
      const SeatId viewer = seed % 3 == 2 ? spectators_gallery : commander_of(other(hider));
      INFO("seed ", seed, ", seen by ", std::string{viewer.text()});
      OnlineTwins twins{seed, hider, viewer};
      const int fought = twins.play();
      REQUIRE_MESSAGE(fought >= 0, twins.difference);
      rounds += fought;
    }
    MESSAGE(rounds, " rounds were compared with bodies hidden in different places");
    CHECK(rounds >= 4);
  }
}

TEST_CASE("online, each side can work out from its own view all that onlookers are shown, turn by turn") {
  const Campaign blank = blank_campaign(printed_scenario(), {});
  const Tactics& tables = blank.scenario().tactics;
  const field::Match match{{"British", {{"Foot", StyleId{"british"}, Mount::foot, Figures{100}}}},
                           {"Dervishes", {{"Spears", StyleId{"dervish"}, Mount::foot, Figures{400}}}}};
  constexpr std::array imperial{Tactic::line, Tactic::night, Tactic::cover};
  constexpr std::array native{Tactic::ambush, Tactic::rush, Tactic::skirmish, Tactic::envelop};
  int shown = 0;
  int withheld = 0;
  for (int seed = 0; seed < 48; ++seed) {
    INFO("seed ", seed);
    field::State state = tactics::set_up(tables, match, {{imperial.at(seed % 3)}, {native.at(seed % 4)}}, seed);
    for (;;) {
      const tactics::Round round = tactics::play_round(tables, state, {}, seed, tactics::Stride::one_turn);
      state = round.state;
      if (state.finish) break;
      for (const Party party : field::both_parties)
        check_that_onlookers_add_nothing(tables, state, round.frames, party);
      const field::Sight sight = tactics::sight_of(tables, state, {});
      for (const field::Body& body : state.imperial.bodies) {
        if (body.seen && body.posture == field::Posture::standing)
          ++(find_id(sight.markers, body.id) == nullptr ? withheld : shown);
      }
    }
  }
  MESSAGE(shown, " bodies that the enemy saw were shown, and ", withheld, " withheld");
  CHECK(shown > 0);
  CHECK(withheld > 0);
}

TEST_CASE("the audit takes a quick battle without a replay on trust only before the engine has fought") {
  const protocol::KeyedDice dice{seed_text(3)};
  const Campaign blank = blank_campaign(printed_scenario(), {});
  const auto hear = [&](audit::Audit& audit, const std::vector<Event>& record) {
    std::string problems;
    for (const Event& event : record) problems += fmt::format("{}", fmt::join(audit.examine(event), ""));
    return problems;
  };
  const auto battle_in = [&](bool online) {
    std::vector<Event> record = record_of_a_battle(blank, dice, online);
    const auto is_decision = [](const Event& event) { return holds_alternative<event::BattleDecided>(event); };
    const auto began =
        std::ranges::find_if(record, [](const Event& event) { return holds_alternative<event::BattleBegan>(event); });
    return std::vector<Event>(began, std::ranges::find_if(record, is_decision) + 1);
  };
  for (const bool online : {false, true}) {
    std::vector<Event> stripped = battle_in(false);
    event::BattleDecided decided = get<event::BattleDecided>(stripped.back());
    decided.replay.reset();
    decided.edition.reset();
    if (online) decided.story.clear();
    stripped.back() = decided;
    audit::Audit audit{blank.scenario(), blank.settings(), dice};
    REQUIRE(hear(audit, opening_in_battle(blank, dice, 0)) == "");
    CHECK(hear(audit, stripped) == "");
    CHECK(audit.battles_on_trust() == 1);
    CHECK(hear(audit, battle_in(online)) == "");
    CHECK(hear(audit, stripped) == "battle 1 has no replay, though the battle engine was already in use");
  }
}

TEST_CASE("the online twins catch a view that shows a hidden body or the enemy's orders") {
  for (const Leak leak : {Leak::hidden_body_on_the_field, Leak::enemys_orders_on_the_field})
    CHECK(OnlineTwins{0, Party::imperial, chief, leak}.play() == -1);
}

TEST_CASE("the audit fights a battle again, and finds whatever has been altered in its record") {
  const protocol::KeyedDice dice{seed_text(3)};
  const Campaign blank = blank_campaign(printed_scenario(), {});
  const auto problems_in = [&]<class Kind>(std::vector<Event> record, void (*forge)(Kind&)) {
    const auto last = std::ranges::find_if(record.rbegin(), record.rend(),
                                           [](const Event& event) { return holds_alternative<Kind>(event); });
    Kind forged = get<Kind>(*last);
    forge(forged);
    *last = forged;
    audit::Audit audit{blank.scenario(), blank.settings(), dice};
    std::string problems;
    for (const Event& event : record) problems += fmt::format("{}", fmt::join(audit.examine(event), ""));
    return problems.empty() ? fmt::format("{} fought again", audit.battles()) : problems;
  };
  using Decided = event::BattleDecided;
  const std::string wrong_armies = "the armies or the ground are not those of the battle that began";
  const std::string wrong_plan = "a side fights by a plan that it neither sent nor drew";
  for (const bool online : {false, true}) {
    const std::vector<Event> record = record_of_a_battle(blank, dice, online);
    CHECK(problems_in(record, +[](Decided&) {}) == "1 fought again");
    CHECK(problems_in(
              record, +[](Decided& e) { e.result.native_losses.begin()->second.killed += Figures{1}; }) ==
          "battle 1 has another result when it is fought again");
    CHECK(problems_in(
              record, +[](Decided& e) { e.replay->frames.pop_back(); }) ==
          "battle 1 takes another course when it is fought again");
    CHECK(problems_in(record, +[](event::BattleBegan& e) { e.engagement.imperial.pop_back(); }) == wrong_armies);
    CHECK(problems_in(record, +[](event::BattleBegan& e) { e.engagement.fort = FortSize::large; }) == wrong_armies);
    CHECK(problems_in(
              record, +[](event::BattleBegan& e) { e.engagement.imperial.front().troop = TroopId{"nobody"}; }) ==
          wrong_armies);
  }
  const std::vector<Event> quick = record_of_a_battle(blank, dice, false);
  CHECK(problems_in(
            quick, +[](Decided& e) { e.replay->match.native.troops.front().style = StyleId{"boer"}; }) == wrong_armies);
  CHECK(problems_in(quick, +[](Decided& e) { e.replay->match.native.works = Cover::prepared; }) == wrong_armies);
  CHECK(problems_in(quick, +[](event::PlanSent& e) { e.plan.tactic = Tactic::envelop; }) == wrong_plan);
  const std::vector<Event> record = record_of_a_battle(blank, dice, true);
  CHECK(problems_in(
            record, +[](event::OnlineBattleBegan& e) { e.online.now.state.imperial.plan.tactic = Tactic::night; }) ==
        wrong_plan);
  CHECK(problems_in(
            record, +[](event::OnlineBattleBegan& e) { ++e.online.now.state.layout.width; }) ==
        "the field does not follow from the roll for its ground");
  CHECK(problems_in(
            record, +[](event::RoundFought& e) { e.imperial.surrender = true; })
            .ends_with("goes another way when it is fought again"));
  CHECK(problems_in(
            record, +[](event::RoundFought& e) { e.native.bodies = {{.body = {99}}}; })
            .ends_with("could not have been given"));
  CHECK(problems_in(
            record, +[](event::RoundFought& e) { e.edition = 0; }) ==
        "this program has no edition 0 of the battle engine");
}

}  // namespace despatch::test
