#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/naming.hpp"
#include "core/runtime/bot_turns.hpp"
#include "core/view/actions.hpp"
#include "core/view/changes.hpp"
#include "core/view/queries.hpp"
#include "core/view/viewing.hpp"
#include "protocol/stored/built_in.hpp"
#include "tests/protocol/hosted.hpp"

namespace despatch::test {
namespace {

// Follows a campaign as the host does, from what each step says that it changed.
class Follower {
 public:
  explicit Follower(const Hosted& club)
      : club_(&club),
        plain_world_(std::make_shared<const World>(club.state().scenario(), club.state().settings())),
        seats_(club.game->seats()),
        last_(club.game) {
    seats_.insert(seats_.end(), {"organiser", "spectator", "umpire"});
    for (const std::string& seat : seats_) views_[seat] = club.game->view(seat);
  }

  // The views to compare with share nothing with earlier ones, not even the routes that were found.
  void follow(const games::Step& step, std::map<std::string, int>& narrow_events) {
    if (step.events.empty()) return;
    std::set<std::string_view> rebuilt;
    // Every other step is followed as one that a route or another server took, from its stored events.
    const auto replayed = ++steps_ % 2 == 0 ? last_->after(step.events) : nullptr;
    last_ = replayed ? replayed : step.game;
    last_->rebuild(seats_, [&](std::optional<std::size_t> only, const protocol::EncodedSection& section) {
      for (std::size_t at = 0; at < seats_.size(); ++at) {
        if (only.value_or(at) == at) views_.at(seats_[at]).at(std::string{section.name}) = section.json;
      }
      rebuilt.insert(section.name);
    });
    Campaign plain = club_->state();
    plain.shared_world = plain_world_;
    const protocol::KeyedDice dice{club_->definition.seed};
    for (auto& [seat, sections] : views_) {
      const view::SectionSet wanted = view::all_sections - view::SectionSet{view::Section::seed};
      for (const auto& [name, json] : protocol::write_sections(view::view_of(plain, SeatId{seat}, dice), wanted))
        REQUIRE_MESSAGE(sections.at(name) == json, seat, "'s ", name, " after ", step.events.front());
    }
    if (rebuilt.contains("empire") && rebuilt.contains("talk")) return;
    for (const std::string& event : step.events) ++narrow_events[nlohmann::json::parse(event).at("kind")];
  }

 private:
  const Hosted* club_;
  std::shared_ptr<const World> plain_world_;
  std::vector<std::string> seats_;
  std::map<std::string, protocol::Sections> views_;
  std::shared_ptr<const games::Game> last_;
  int steps_ = 0;
};

// People who send whatever is on offer, or what a random bot would.
class Players {
 public:
  Players(Hosted& club, int seed) : club_(&club), dice_(club.definition.seed), random_(seed) {}

  void move() {
    const SeatId seat = any(rules::the_house(club_->state()));
    if (one_in(12)) return talk(seat);
    if (one_in(60)) club_->attempt(seat, command::SetStandingOrders{{standing::AbstainElsewhere{}}});
    if (one_in(8)) club_->attempt(seat, command::Appoint{Office::chancellor, any(rules::the_house(club_->state()))});
    if (one_in(30)) take_an_action(organisers_chair);
    if (one_in(40) && club_->game->alarm()) club_->run_due();
    if (play_at_a_table(seat) || (one_in(3) && seek_battle(seat))) return;
    if (one_in(3)) return take_an_action(seat);
    for (const Command& command :
         runtime::moves_of(club_->state(), seat, dice_, {bots::Style::random, bots::Style::sensible}))
      club_->attempt(seat, command);
    if (one_in(2)) club_->attempt(seat, command::Done{club_->window()});
  }

 private:
  bool one_in(unsigned chances) { return random_() % chances == 0; }
  template <class Items>
  typename Items::value_type any(const Items& items) {
    return items.at(random_() % items.size());
  }

  void talk(SeatId seat) {
    const view::Conversation chosen = any(view::view_of(club_->state(), seat, dice_).talk);
    club_->attempt(seat, command::Say{chosen.channel, "Well?", chosen.to});
    club_->attempt(seat, command::MarkRead{chosen.channel, chosen.to, chosen.heard});
  }

  void take_an_action(SeatId seat) {
    std::vector<view::Action> actions = view::view_of(club_->state(), seat, dice_).actions;
    // A rewind or a deletion would be the host's to carry out.
    std::erase_if(actions, [](const view::Action& action) {
      const auto* const petition = get_if<command::OpenPetition>(&action.suggestion);
      return petition != nullptr && !holds_alternative<request::NameUmpire>(petition->request);
    });
    if (!actions.empty()) club_->attempt(seat, any(actions).suggestion);
    if (one_in(20) && seat != organisers_chair) name_something(seat);
  }

  void name_something(SeatId seat) {
    const std::string name = "The Buffs " + std::to_string(random_() % 100);
    club_->attempt(seat, command::NameGeneral{name});
    const std::vector<UnitId> units = rules::units_to_name(club_->state(), seat);
    if (!units.empty()) club_->attempt(seat, command::NameUnit{any(units), name});
  }

  // Sensible natives seldom attack a garrison, so these muster at its gates.
  bool seek_battle(SeatId seat) {
    for (const view::Action& action : view::view_of(club_->state(), seat, dice_).actions) {
      if (const auto* orders = get_if<command::NativeOrders>(&action.suggestion)) {
        const BoxId capital = club_->state().world().area(orders->area).capital;
        club_->attempt(seat, command::NativeOrders{club_->window(), orders->area, {order::Deploy{capital}}});
        club_->attempt(seat, command::Done{club_->window(), orders->area});
        return true;
      }
      if (holds_alternative<command::Attack>(action.suggestion) ||
          holds_alternative<command::QuickBattle>(action.suggestion))
        return club_->attempt(seat, action.suggestion).empty();
    }
    return false;
  }

  bool argue_over(const Battle& battle) {
    const Engagement& met = battle.engagement;
    club_->attempt(any(met.imperial_commanders), command::ReportBattle{battle.id});
    const SeatId doubter = any(met.native_commanders);
    club_->attempt(doubter, command::DisputeBattle{battle.id});
    if (!one_in(3)) club_->attempt(doubter, command::WithdrawDispute{battle.id});
    return true;
  }

  bool play_at_a_table(SeatId seat) {
    if (club_->state().window() != Window::battles || one_in(3)) return false;
    const Battle battle = any(club_->state().battles);
    if (one_in(6)) return argue_over(battle);
    club_->attempt(seat, command::OpenTable{battle.id});
    if (!battle.table) return true;
    club_->attempt(
        seat, command::EnterAtTable{battle.id, battle.table->scene.turn, entry::Move{any(battle.table->pieces).id}});
    if (one_in(2)) club_->attempt(seat, command::TakeBack{battle.id, battle.table->last_entry + 1});
    return true;
  }

  Hosted* club_;
  protocol::KeyedDice dice_;
  std::mt19937 random_;
};

TEST_CASE("rebuilding only what a step touched gives every seat the view that a full rebuild would") {
  const std::vector<std::string> wanted{
      "said",          "read",           "instructions_set", "said_done",         "time_called",       "vote_cast",
      "ballot_cast",   "sheet_written",  "attacks_ordered",  "field_orders_set",  "searches_ordered",  "signed_off",
      "asked_again",   "motion_moved",   "motion_called",    "motion_settled",    "clock_set",         "plan_sent",
      "table_entered", "taken_back",     "month_began",      "accounts_closed",   "army_moved",        "units_moved",
      "battle_began",  "battle_decided", "battle_reported",  "report_disputed",   "dispute_withdrawn", "unit_named",
      "general_named", "pause_set",      "petition_opened",  "petition_answered", "petition_settled",  "appointed"};
  std::map<std::string, int> narrow_events;
  const auto has_met_all = [&] {
    return std::ranges::all_of(wanted, [&](const std::string& kind) { return narrow_events.contains(kind); });
  };
  const char* const least = std::getenv("REBUILDS");
  for (int seed = 1; seed <= (least == nullptr ? 2 : std::stoi(least)) || (seed <= 20 && !has_met_all()); ++seed) {
    CAPTURE(seed);
    // A ready campaign has more ways to score than the printed one.
    const auto ready =
        seed % 10 == 1 ? std::optional<std::string>{scenario::built_in_text("zululand_1879")} : std::nullopt;
    Hosted club{seed, seed % 5 == 1 ? std::optional{4} : std::nullopt, {}, rules::found, ready};
    if (seed % 5 == 1) {
      for (const std::string& seat : club.game->seats()) club.commit(club.game->seat_member(seat, seat, club.now));
    }
    if (seed % 3 == 0) club.commit(club.game->seat_bot(club.game->seats().back(), club.now));
    Follower follower{club};
    club.watcher = [&](const games::Step& step) { follower.follow(step, narrow_events); };
    Players players{club, seed};
    for (int turn = 0; turn < 400 && !club.state().outcome; ++turn) players.move();
  }
  for (const std::string& kind : wanted) CHECK_MESSAGE(narrow_events.contains(kind), "no narrow step held ", kind);
}

TEST_CASE("a window that gains a deadline can be extended at once") {
  Hosted club{1, 4};
  for (const std::string& seat : club.game->seats()) club.commit(club.game->seat_member(seat, seat, club.now));
  Campaign campaign = club.state();
  const auto offers_more_time = [&] {
    view::CommonFacts common{campaign};
    return std::ranges::any_of(
        view::actions_in(view::ActionGroup::club, common, campaign.club.organiser.value(), BlankDice{}),
        [](const auto& action) { return holds_alternative<command::Extend>(action.suggestion); });
  };
  const Event wound = event::ClockSet{{.window = campaign.club.window, .closes = Instant{1}}};
  campaign.club.deadlines.closes.reset();
  REQUIRE(!offers_more_time());
  view::Changes changes;
  changes.see(campaign, wound);
  evolve(campaign, wound);
  CHECK(offers_more_time());
  CHECK(changes.in_what_lasts());
}

TEST_CASE("the facts that bots keep from turn to turn are those that would be built afresh") {
  Campaign campaign = Hosted{1}.state();
  for (const SeatId seat : rules::all_seats(campaign)) evolve(campaign, event::Seated{seat, "Bot", true});
  view::RunningFacts running;
  std::size_t seen = 0;
  runtime::play_on(campaign, protocol::KeyedDice{Hosted{1}.definition.seed},
                   {bots::Style::random, bots::Style::sensible}, 400, [&](const Campaign& before, const Event& event) {
                     if (holds_alternative<event::VoteCast>(event) || holds_alternative<event::SaidDone>(event)) {
                       const SeatId seat = before.members.at(++seen % before.members.size()).seat;
                       REQUIRE(protocol::write_sections(running.of(before, seat)) ==
                               protocol::write_sections(view::facts_of(before, seat)));
                     }
                     running.see(before, event);
                   });
  CHECK(seen > 100);
}

TEST_CASE("campaigns share a world only if their scenario and settings are the same") {
  const Hosted one{1};
  CHECK(Hosted{2}.state().shared_world == one.state().shared_world);
  CHECK(Hosted{1, 5}.state().settings().members == 5);
}

}  // namespace
}  // namespace despatch::test
