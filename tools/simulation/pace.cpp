#include "tools/simulation/pace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/describe/enum_to_string.hpp>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/founding.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/runtime/alarms.hpp"
#include "core/view/actions.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "server/games/time_zones.hpp"

namespace despatch::simulation {
namespace {

constexpr int seconds_in_day = 24 * 60 * 60;
constexpr int most_rounds_a_look = 100;
constexpr int most_days_a_month = 365;

Seconds whole_time(const Timing& timing) {
  Seconds sum;
  for (const auto& [window, time] : timing.spent) sum += time;
  return sum;
}

class Stopwatch {
 public:
  explicit Stopwatch(Timings& timings) : timings_(&timings) {}

  void see(const Campaign& before, const Event& event, Instant now) {
    month_.timing.spent[before.window()] += since(std::exchange(last_, now), now);
    if (holds_alternative<event::MonthBegan>(event)) finish_month();
    if (holds_alternative<event::WindowOpened>(event)) count(get<event::WindowOpened>(event).window);
    month_.timing.ran_out += holds_alternative<event::TimeRanOut>(event) ? 1 : 0;
    month_.debated |= holds_alternative<event::MotionSettled>(event) && before.window() == Window::sitting;
    month_.spied |= holds_alternative<event::QuestionAnswered>(event);
    month_.marched |= holds_alternative<event::UnitsMoved>(event);
    month_.fought |= holds_alternative<event::BattleDecided>(event);
  }

 private:
  struct Notes {
    Timing timing;
    bool in_arms = false;
    bool debated = false;
    bool spied = false;
    bool marched = false;
    bool fought = false;
  };

  void count(Window opened) {
    if (opened == Window::ended) return finish_month();
    ++month_.timing.windows;
    month_.in_arms |= opened == Window::native_orders;
  }

  void add_to(Timing& sum) const {
    ++sum.months;
    sum.windows += month_.timing.windows;
    sum.ran_out += month_.timing.ran_out;
    sum.longest = std::max(sum.longest, whole_time(month_.timing));
    for (const auto& [window, time] : month_.timing.spent) sum.spent[window] += time;
  }

  void finish_month() {
    if (!std::exchange(in_election_, false)) {
      const bool peaceful = !month_.in_arms && !month_.fought;
      Timing& troubled = month_.spied && month_.marched && month_.fought ? timings_->war : timings_->other;
      add_to(peaceful ? timings_->peaceful : troubled);
      if (peaceful && month_.debated) add_to(timings_->debated);
    }
    month_ = {};
  }

  Timings* timings_;
  Notes month_;
  Instant last_;
  bool in_election_ = true;
};

class OnlineStopwatch {
 public:
  OnlineStopwatch(OnlineTiming& timing, Instant opened, bool one_against_one)
      : timing_(&timing), opened_(opened), one_against_one_(one_against_one) {}

  [[nodiscard]] bool takes_part(const Campaign& campaign, SeatId seat, BattleId battle) const {
    if (!one_against_one_) return true;
    const rules::Commanders people = rules::people_commanding(campaign, by_id(campaign.battles, battle));
    const auto is_first_of = [&](const std::vector<SeatId>& side) { return !side.empty() && side.front() == seat; };
    return is_first_of(people.imperial) || is_first_of(people.native);
  }

  void see(const Campaign& before, const Event& event, Instant now) {
    if (const auto* began = get_if<event::OnlineBattleBegan>(&event)) {
      const rules::Commanders people = rules::people_commanding(before, by_id(before.battles, began->battle));
      if (!one_against_one_ || (!people.imperial.empty() && !people.native.empty())) began_[began->battle] = now;
    }
    if (const auto* fought = get_if<event::RoundFought>(&event))
      timing_->rounds += began_.contains(fought->battle) ? 1 : 0;
    const auto* const decided = get_if<event::BattleDecided>(&event);
    if (decided == nullptr || !began_.contains(decided->battle)) return;
    const Instant began = began_.at(decided->battle);
    ++timing_->battles;
    timing_->agreeing += since(opened_, began);
    timing_->fighting += since(began, now);
    timing_->longest = std::max(timing_->longest, since(began, now));
  }

 private:
  OnlineTiming* timing_;
  Instant opened_;
  bool one_against_one_;
  std::map<BattleId, Instant> began_;
};

bool is_for_a_spy(const Motion& motion) { return holds<measure::Spy>(motion.measures); }

// To the rules every member is a person. Each decides as a bot would among bots, who wait for nobody.
class SimulatedClub {
 public:
  SimulatedClub(const std::shared_ptr<const World>& world, const Dice& dice, bots::Styles styles, Habits habits,
                Timings& timings)
      : dice_(&dice), styles_(styles), habits_(habits), stopwatch_(timings), timings_(&timings) {
    campaign_.shared_world = world;
    for (const Event& event : rules::found(campaign_, dice)) evolve(campaign_, event);
    std::vector<Event> opening{event::OrganiserNamed{organisers_chair}, event::PacingSet{{.pace = habits.pace}}};
    for (const Member& member : campaign_.members)
      opening.emplace_back(event::Seated{member.seat, std::string{member.seat.text()}});
    happen(opening);
  }

  [[nodiscard]] bool has_ended() const { return campaign_.outcome.has_value(); }

  void live_through(int day) {
    std::multimap<Instant, SeatId> looks;
    for (const SeatId seat : rules::the_house(campaign_)) {
      for (int look = 1; look <= habits_.looks_a_day; ++look) {
        const int second = dice_->roll(fmt::format("look/{}/{}/{}", seat.text(), day, look), seconds_in_day) - 1;
        looks.emplace(Instant{(std::int64_t{day} * seconds_in_day) + second}, seat);
      }
    }
    for (const auto& [time, seat] : looks) {
      if (time < present_.now || is_over()) continue;
      wait_until(time);
      look_in(seat);
    }
  }

 private:
  [[nodiscard]] bool is_over() const { return online_ && campaign_.club.window != battles_window_; }

  void settle() {
    runtime::settle(campaign_, *dice_, present_, observer());
    if (online_ || campaign_.window() != Window::battles || battles_window_ == campaign_.club.window) return;
    battles_window_ = campaign_.club.window;
    fight_on_a_copy({timings_->online, present_.now, false});
    fight_on_a_copy({timings_->one_against_one, present_.now, true});
  }

  void fight_on_a_copy(OnlineStopwatch stopwatch) const {
    SimulatedClub copy = *this;
    copy.online_ = std::move(stopwatch);
    for (auto day = static_cast<int>(present_.now.value / seconds_in_day); !copy.is_over(); ++day)
      copy.live_through(day);
  }

  [[nodiscard]] runtime::EventObserver observer() {
    return [this](const Campaign& before, const Event& event) {
      if (online_) return online_->see(before, event, present_.now);
      stopwatch_.see(before, event, present_.now);
    };
  }

  void happen(const std::vector<Event>& events) {
    runtime::apply(campaign_, events, observer());
    settle();
  }

  void wait_until(Instant time) {
    for (auto alarm = runtime::next_alarm(campaign_); alarm && *alarm <= time; alarm = runtime::next_alarm(campaign_)) {
      present_.now = std::max(present_.now, *alarm);
      runtime::run_due(campaign_, *dice_, present_, observer());
      settle();
      if (is_over()) return;
    }
    present_.now = time;
  }

  // Nothing waits on a Prime Minister who has said that he is done, but he still answers the proposals that he finds.
  [[nodiscard]] bool has_business(SeatId seat) const {
    return rules::is_awaited(campaign_, seat) ||
           (campaign_.window() == Window::sitting && seat == rules::prime_minister(campaign_) &&
            std::ranges::any_of(campaign_.motions,
                                [](const Motion& motion) { return motion.status == MotionStatus::proposed; }));
  }

  // He stays for as long as there is something for him to do, into the next window too.
  void look_in(SeatId seat) {
    for (int round = 0; round < most_rounds_a_look && !is_over() && has_business(seat); ++round) {
      bool moved = false;
      for (const Command& command : intentions(seat)) {
        const rules::Decision decision = rules::decide(campaign_, seat, command, *dice_);
        const auto* const events = std::get_if<std::vector<Event>>(&decision);
        if (events == nullptr || events->empty()) continue;
        happen(*events);
        moved = true;
      }
      if (!moved) return;
    }
  }

  // He offers or agrees to fight online, and takes his staff's advice.
  [[nodiscard]] std::vector<Command> online_intentions(SeatId seat) const {
    std::vector<Command> moves;
    for (const view::Action& action : view::actions(campaign_, seat, *dice_)) {
      const auto* const offer = get_if<command::FightOnline>(&action.suggestion);
      const auto* const orders = action.awaited ? get_if<command::BattleOrders>(&action.suggestion) : nullptr;
      if (offer == nullptr && orders == nullptr) continue;
      if (online_.value().takes_part(campaign_, seat, offer != nullptr ? offer->battle : orders->battle))
        moves.push_back(action.suggestion);
    }
    return moves;
  }

  [[nodiscard]] std::vector<Command> intentions(SeatId seat) const {
    if (online_) return online_intentions(seat);
    Campaign imagined = campaign_;
    for (const Member& member : imagined.members) imagined.club.bots.insert(member.seat);
    if (campaign_.window() == Window::sitting && seat == rules::prime_minister(campaign_))
      return premiers_intentions(seat, imagined);
    if (campaign_.window() != Window::native_orders && campaign_.window() != Window::contact)
      return runtime::moves_of(imagined, seat, *dice_, styles_);
    // Bots leave a side's sheet to its first commander, but among people whoever comes first fills it in.
    const auto area = std::ranges::find_if(campaign_.session.asked,
                                           [&](AreaId asked) { return rules::leads(campaign_, seat, asked); });
    return runtime::moves_of(imagined, rules::native_commanders(campaign_, *area).at(0), *dice_, styles_);
  }

  // People spy more than bots do, so he is given one to move in every month of an outbreak.
  [[nodiscard]] std::vector<Command> premiers_intentions(SeatId seat, Campaign& imagined) const {
    const auto spy = std::ranges::find_if(campaign_.motions, is_for_a_spy);
    if (spy != campaign_.motions.end() && habits_.spy_first) {
      if (spy->status == MotionStatus::open) return {command::CastVote{spy->id, Vote::yea}};
      // A bot takes any motion of its own for its programme.
      std::erase_if(imagined.motions, is_for_a_spy);
    }
    std::vector<Command> moves = runtime::moves_of(imagined, seat, *dice_, styles_);
    const std::vector<AreaId> in_arms = campaign_.areas_in_arms();
    if (spy != campaign_.motions.end() || in_arms.empty()) return moves;
    const Command hire =
        command::TableMotion{campaign_.club.window, {measure::Spy{in_arms.at(0), {question::AnyGuns{}}}}};
    if (rules::objection_to(campaign_, seat, hire)) return moves;
    std::erase_if(moves, [&](const Command& move) {
      return habits_.spy_first || !holds_alternative<command::TableMotion>(move);
    });
    moves.push_back(hire);
    return moves;
  }

  const Dice* dice_;
  bots::Styles styles_;
  Habits habits_;
  Stopwatch stopwatch_;
  Timings* timings_;
  std::optional<OnlineStopwatch> online_;  // Only in a copy, which lasts for one battles window.
  WindowId battles_window_;
  Campaign campaign_;
  rules::RealTime present_{.zones = &games::time_zones()};
};

constexpr std::array windows_of_a_month{Window::division, Window::native_orders, Window::sitting,
                                        Window::contact,  Window::battles,       Window::emergency};

// One figure for each kind of month.
struct Line {
  std::string key;
  std::string label;
  int decimals;
  double value;
};

double days(Seconds time) { return static_cast<double>(time.value) / seconds_in_day; }

std::vector<Line> online_lines(const OnlineTiming& timing) {
  const double battles = std::max(1, timing.battles);
  return {{"battles", "Battles online, by post", 0, static_cast<double>(timing.battles)},
          {"days", "Days a battle", 2, days(timing.fighting) / battles},
          {"longest_days", "Days in the longest", 2, days(timing.longest)},
          {"rounds", "Rounds, with the deployment", 2, timing.rounds / battles},
          {"days_to_agree", "Days to agree to it first", 2, days(timing.agreeing) / battles}};
}

std::vector<Line> lines(const Timing& timing) {
  const auto mean = [&](Seconds time) { return days(time) / std::max(1, timing.months); };
  std::vector<Line> all{{"months", "Months", 0, static_cast<double>(timing.months)},
                        {"days", "Days a month", 2, mean(whole_time(timing))}};
  for (const Window window : windows_of_a_month) {
    const std::string name = boost::describe::enum_to_string(window, "");
    all.push_back(
        {"days_in_" + name, "  in " + name, 2, timing.spent.contains(window) ? mean(timing.spent.at(window)) : 0});
  }
  all.push_back({"longest_days", "Days in the longest", 2, days(timing.longest)});
  all.push_back({"windows", "Windows", 0, static_cast<double>(timing.windows)});
  all.push_back({"ran_to_deadline", "  that ran to their deadline", 0, static_cast<double>(timing.ran_out)});
  return all;
}

std::vector<std::pair<std::string, std::vector<Line>>> columns(const Timings& timings) {
  return {{"peaceful", lines(timings.peaceful)},
          {"debated", lines(timings.debated)},
          {"war", lines(timings.war)},
          {"other", lines(timings.other)}};
}

}  // namespace

void time_campaign(const std::shared_ptr<const World>& world, bots::Styles styles, Habits habits, std::uint64_t seed,
                   int number, Timings& timings) {
  const protocol::KeyedDice dice{fmt::format("{:032x}{:032x}", seed, number)};
  SimulatedClub club{world, dice, styles, habits, timings};
  for (int day = 0; !club.has_ended(); ++day) {
    if (day > most_days_a_month * world->settings().months) throw std::runtime_error("It does not end.");
    club.live_through(day);
  }
}

std::string json_report(const Timings& timings) {
  std::vector<std::string> kinds;
  auto all = columns(timings);
  all.emplace_back("online", online_lines(timings.online));
  all.emplace_back("one_against_one", online_lines(timings.one_against_one));
  for (const auto& [kind, column] : all) {
    std::vector<std::string> fields;
    for (const Line& line : column)
      fields.push_back(fmt::format(R"("{}":{:.{}f})", line.key, line.value, line.decimals));
    kinds.push_back(fmt::format(R"("{}":{{{}}})", kind, fmt::join(fields, ",")));
  }
  return fmt::format("{{{}}}\n", fmt::join(kinds, ","));
}

std::string table_report(const Timings& timings) {
  std::vector<std::string> rows{fmt::format("{:<30}", "")};
  for (const Line& line : lines({})) rows.push_back(fmt::format("{:<30}", line.label));
  for (const auto& [kind, column] : columns(timings)) {
    auto row = rows.begin();
    *row += fmt::format("{:>10}", kind);
    for (const Line& line : column) *++row += fmt::format("{:>10.{}f}", line.value, line.decimals);
  }
  rows.emplace_back();
  rows.push_back(fmt::format("{:<30}{:>10}{:>12}", "", "sides", "one a side"));
  const std::vector<Line> alone = online_lines(timings.one_against_one);
  for (std::size_t nth = 0; const Line& line : online_lines(timings.online)) {
    rows.push_back(fmt::format("{:<30}{:>10.{}f}{:>12.{}f}", line.label, line.value, line.decimals, alone[nth++].value,
                               line.decimals));
  }
  return fmt::format(
      "{}\n\nA debated month is a peaceful one with a motion in its sitting.\n"
      "A war month has a spy, a march and a quick battle.\n"
      "Each month's battles are also fought online on a copy of the campaign, which adds nothing to the months.\n",
      fmt::join(rows, "\n"));
}

}  // namespace despatch::simulation
