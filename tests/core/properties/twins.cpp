// Two campaigns with one seed, which differ only in what one viewer may not know, must look the same to him.

#include <doctest/doctest.h>

#include "core/rules/engine/decide.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/runtime/bot_turns.hpp"
#include "core/view/suggested_orders.hpp"
#include "tests/core/properties/club_rules.hpp"
#include "tests/core/properties/onlooker.hpp"
#include "tests/core/properties/trials.hpp"

namespace despatch::test {
namespace {

constexpr int months_to_a_twin = 3;

// The same dice, but for the rolls that the viewer may not see.
class OtherSecretDice final : public Dice {
 public:
  explicit OtherSecretDice(int seed) : same_(seed_text(seed)), other_(seed_text(seed, 1)) {}

  void hide(AreaId area, Fog fog) {
    for (const char* purpose : {"cadre", "multiple", "reinforcement", "attrition", "suggest"}) {
      secrets_.push_back(fmt::format("/{}/{}", purpose, area.text()));
    }
    if (fog == Fog::hidden) secrets_.push_back(fmt::format("/muster/{}", area.text()));
  }

  [[nodiscard]] int roll(const std::string& label, int sides) const override {
    const auto names = [&](const std::string& secret) { return label.find(secret) != std::string::npos; };
    return (std::ranges::any_of(secrets_, names) ? other_ : same_).roll(label, sides);
  }

 private:
  protocol::KeyedDice same_;
  protocol::KeyedDice other_;
  std::vector<std::string> secrets_;
};

struct Verdict {
  std::string difference;  // Empty if the viewer could not tell the twins apart.
  bool excused = false;
  int frames = 0;
  int months = 0;
};

// Seeds go through the ten seats, then the two fogs, then a first war in each area or else an election. Every third
// has a club's own cards, scoring and native-only post.
class Twins {
 public:
  Twins(int seed, Leak leak, std::optional<SeatId> outsider = {})
      : opens_in_war_(seed / 20 % 10 < 9),
        dice_(seed_text(seed)),
        other_dice_(seed),
        blank_(blank_for(seed)),
        viewer_(outsider.value_or(opens_in_war_ ? SeatId{blank_.scenario().posts[seed % 10].id.text()}
                                                : SeatId{fmt::format("seat_{}", (seed % 10) + 1)})),
        styles_{seed % 3 == 0 ? bots::Style::sensible : bots::Style::random,
                seed % 7 < 2 ? bots::Style::sensible : bots::Style::random},
        a_(blank_, dice_, viewer_, leak),
        b_(blank_, other_dice_, viewer_, leak) {}

  Verdict play() {
    const Post* const post = find_id(blank_.scenario().posts, PostId{viewer_.text()});
    if (opens_in_war_) hide_all_but(post == nullptr ? std::vector<SideId>{} : post->sides);
    a_.apply(opening(blank_, dice_, opens_in_war_));
    b_.apply(opening(blank_, other_dice_, opens_in_war_));
    if (viewer_ == organisers_chair) {
      for (Onlooker* twin : {&a_, &b_}) twin->apply({event::OrganiserNamed{viewer_}});
    }
    for (int round = 0; compare(); ++round) {
      REQUIRE_MESSAGE(round < 1000, "the twins make no progress");
      name_hidden_forces();
      for (const SeatId seat : rules::all_seats(a_.campaign)) {
        const std::vector<Command> moves = runtime::moves_of(a_.campaign, seat, dice_, styles_);
        if (!over_) compare_conduct(seat, moves);
        for (const Command& command : moves) {
          if (!over_) relay(seat, command);
        }
      }
    }
    return verdict_;
  }

 private:
  static Campaign blank_for(int seed) {
    Scenario scenario = seed % 3 == 1 ? with_club_rules(printed_scenario()) : printed_scenario();
    scenario.practice.value().war = scenario.areas[seed / 20 % 10 % scenario.areas.size()].id;
    return blank_campaign(scenario, {.fog = seed / 10 % 2 == 0 ? Fog::hidden : Fog::counters});
  }

  void hide_all_but(const std::vector<SideId>& sides) {
    known_sides_ = sides;
    for (const Area& area : blank_.scenario().areas) {
      if (!has(sides, area.side)) other_dice_.hide(area.id, blank_.settings().fog);
    }
  }

  // Returns whether there is more to play. Frames are let off only once the rules have disclosed different things.
  bool compare() {
    if (over_) return false;
    const Member* const member = a_.campaign.find_member(viewer_);
    const std::vector<SideId> sides = member == nullptr ? std::vector<SideId>{} : member->sides;
    if (!known_sides_ && a_.campaign.window() != Window::election) hide_all_but(sides);
    verdict_.months = a_.campaign.month - blank_.scenario().start;
    verdict_.excused = a_.disclosures != b_.disclosures || a_.campaign.outcome || b_.campaign.outcome ||
                       known_sides_.value_or(sides) != sides;
    if (!verdict_.excused && a_.frames != b_.frames) {
      verdict_.difference =
          fmt::format("{}\n-- against --\n{}", fmt::join(a_.frames, "\n"), fmt::join(b_.frames, "\n"));
    }
    if (!verdict_.excused) verdict_.frames += static_cast<int>(a_.frames.size());
    a_.frames.clear();
    b_.frames.clear();
    over_ = verdict_.excused || !verdict_.difference.empty() || verdict_.months >= months_to_a_twin;
    return !over_;
  }

  // What a bot moves, votes and says must not hang on the secrets in which the twins differ, its own sides' among them.
  void compare_conduct(SeatId seat, const std::vector<Command>& moves) {
    const Window window = a_.campaign.window();
    if (window != Window::sitting && window != Window::division && window != Window::emergency) return;
    const auto written = [](const std::vector<Command>& commands) {
      std::string text;
      for (const Command& command : commands) text += protocol::write_command(command);
      return text;
    };
    REQUIRE(written(moves) == written(runtime::moves_of(b_.campaign, seat, dice_, styles_)));
  }

  void pry() {
    if (!compare()) return;
    a_.pry();
    b_.pry();
    compare();
  }

  // Each twin's forces have names of their own, which they keep until a battle tells them.
  void name_hidden_forces() {
    for (const auto& [twin, flag, leader] : {std::tuple{&a_, "Black Flag", "Osman"}, {&b_, "Red Flag", "Abdullahi"}}) {
      for (const AreaId area : twin->campaign.areas_in_arms()) {
        const std::vector<SeatId> chiefs = rules::native_commanders(twin->campaign, area);
        if (chiefs.empty() || has(chiefs, viewer_)) continue;
        const std::vector<Force> forces = twin->campaign.outbreak(area).army.forces;
        for (const Force& force : forces) {
          if (force.name) continue;
          REQUIRE(
              twin->send(chiefs.front(), command::NameForce{area, force.id, fmt::format("{} {}", flag, force.id.value),
                                                            fmt::format("{} {}", leader, force.id.value)}));
        }
      }
    }
    compare();
  }

  void in_both(SeatId seat, const Command& command) {
    const WindowId window = a_.campaign.club.window;
    const bool same_fate = a_.send(seat, command) == b_.send(seat, command);
    if (compare()) REQUIRE_MESSAGE(same_fate, "only one twin accepts ", protocol::write_command(command));
    if (window != a_.campaign.club.window) pry();
  }

  void only_in(Onlooker& twin, SeatId seat, const Command& command) {
    if (over_) return;
    twin.send(seat, command);
    pry();
  }

  // What will come into the open must end the same, so one twin gets there early, and by way of a change of mind.
  void with_second_thoughts(SeatId seat, const Command& command, const Command& decoy) {
    only_in(b_, seat, decoy);
    only_in(b_, seat, command);
    if (!over_) in_both(seat, command);
  }

  // That a ballot or a plan is in is public. What it says is not.
  void then_a_change_of_mind(SeatId seat, const Command& command, const Command& decoy) {
    in_both(seat, command);
    only_in(b_, seat, decoy);
    only_in(b_, seat, command);
  }

  void relay_orders(SeatId seat, command::NativeOrders orders) {
    orders.revision.reset();
    if (rules::objection_to(a_.campaign, seat, orders)) return;
    command::NativeOrders other{orders.window, orders.area,
                                view::suggested_orders(b_.campaign, orders.area, other_dice_)};
    if (blank_.settings().fog == Fog::hidden) {
      only_in(a_, seat, orders);
      only_in(b_, seat, other);
    } else if (!rules::objection_to(b_.campaign, seat, orders)) {
      with_second_thoughts(seat, orders, other);
    }
  }

  void relay(SeatId seat, const Command& command) {
    const Campaign& campaign = a_.campaign;
    const auto is_officer = [&](AreaId area) { return has(rules::imperial_commanders(campaign, area), viewer_); };
    if (const auto* orders = get_if<command::NativeOrders>(&command);
        orders && !rules::leads(campaign, viewer_, orders->area)) {
      return relay_orders(seat, *orders);
    }
    if (const auto* attack = get_if<command::Attack>(&command);
        attack && !rules::leads(campaign, viewer_, attack->area)) {
      only_in(a_, seat, command);
      return only_in(b_, seat, command);
    }
    if (const auto* march = get_if<command::OrderMarch>(&command); march && !is_officer(march->area)) {
      command::OrderMarch decoy = *march;
      decoy.march.outside = !decoy.march.outside;
      return with_second_thoughts(seat, command, decoy);
    }
    if (const auto* search = get_if<command::OrderSearch>(&command); search && !is_officer(search->area)) {
      return with_second_thoughts(
          seat, command,
          command::OrderSearch{search->window, search->area, {campaign.world().area(search->area).capital}});
    }
    relay_sealed(seat, command);
  }

  void relay_sealed(SeatId seat, const Command& command) {
    if (const auto* ballot = get_if<command::CastBallot>(&command); ballot && seat != viewer_) {
      return then_a_change_of_mind(seat, command, command::CastBallot{ballot->window, {viewer_}, {}});
    }
    const auto* const quick = get_if<command::QuickBattle>(&command);
    const Battle* const battle = quick == nullptr ? nullptr : find_id(a_.campaign.battles, quick->battle);
    if (battle == nullptr) return in_both(seat, command);
    const Engagement& field = battle->engagement;
    if (has(has(field.native_commanders, seat) ? field.native_commanders : field.imperial_commanders, viewer_))
      return in_both(seat, command);
    command::QuickBattle decoy = *quick;
    const std::vector<Tactic> open = tactics_of(party_of(quick->plan.tactic));
    decoy.plan = {quick->plan.tactic == open.front() ? open.back() : open.front(),
                  quick->plan.break_off == BreakOff::half ? BreakOff::quarter : BreakOff::half};
    then_a_change_of_mind(seat, command, decoy);
  }

  bool opens_in_war_;
  protocol::KeyedDice dice_;
  OtherSecretDice other_dice_;
  Campaign blank_;
  SeatId viewer_;
  bots::Styles styles_;
  Onlooker a_;
  Onlooker b_;
  std::optional<std::vector<SideId>> known_sides_;
  Verdict verdict_;
  bool over_ = false;
};

}  // namespace

TEST_CASE("twins that differ only in secrets look the same to every seat") {
  const int twins = from_environment("TWINS", slow_build ? 20 : 200);
  std::int64_t frames = 0;
  int lasting = 0;
  int excused = 0;
  for (int seed = first_seed(); seed < first_seed() + twins; ++seed) {
    INFO("repeat with FIRST_SEED=", seed, " TWINS=1");
    const Verdict verdict = Twins{seed, Leak::none}.play();
    REQUIRE_MESSAGE(verdict.difference.empty(), verdict.difference);
    frames += verdict.frames;
    lasting += verdict.months >= 1 ? 1 : 0;
    excused += verdict.excused ? 1 : 0;
  }
  MESSAGE(twins, " twins: ", frames, " frames compared; ", lasting, " lasted a month; ", excused,
          " were ended by a disclosure");
  if (twins >= 200) CHECK(lasting * 2 > twins);
}

TEST_CASE("twins look the same to a spectator, to the organiser, and to an umpire whom nobody has named") {
  for (const SeatId outsider : {spectators_gallery, organisers_chair, umpires_chair}) {
    for (int seed = 20; seed < (slow_build ? 30 : 200); seed += 31) {
      INFO(std::string{outsider.text()}, ", seed ", seed);
      const Verdict verdict = Twins{seed, Leak::none, outsider}.play();
      REQUIRE_MESSAGE(verdict.difference.empty(), verdict.difference);
      CHECK(verdict.frames > 0);
    }
    const Verdict leaky = Twins{20, Leak::strength_in_a_sighting, outsider}.play();
    CHECK_FALSE(leaky.difference.empty());
  }
}

TEST_CASE("the twin test catches each planted leak") {
  for (const Leak leak : {Leak::strength_in_a_sighting, Leak::names_in_a_sighting, Leak::hidden_entries_are_numbered,
                          Leak::forces_use_up_window_ids, Leak::refusal_knows_of_orders, Leak::armies_in_the_gazette,
                          Leak::badge_counts_hidden_forces}) {
    CAPTURE(static_cast<int>(leak));
    bool caught = false;
    for (int seed = 20; seed < 60 && !caught; ++seed) caught = !Twins{seed, leak}.play().difference.empty();
    CHECK(caught);
  }
}

}  // namespace despatch::test
