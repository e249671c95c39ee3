#include "tools/simulation/simulation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <utility>

#include "core/rules/engine/founding.hpp"
#include "core/runtime/bot_turns.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "tools/simulation/totals_counter.hpp"

namespace despatch::simulation {
namespace {

constexpr int most_commands_a_month = 2000;

void play_watched(const std::shared_ptr<const World>& world, const Players& players, std::uint64_t seed, int number,
                  Totals& totals, const std::function<void(const Event&)>& watch) {
  const protocol::KeyedDice dice{fmt::format("{:032x}{:032x}", seed, number)};
  Campaign campaign;
  campaign.shared_world = world;
  for (const Event& event : rules::found(campaign, dice)) evolve(campaign, event);
  for (const Member& member : campaign.members)
    evolve(campaign, event::Seated{member.seat, std::string{member.seat.text()}, true});

  TotalsCounter counter{totals};
  const int most_commands = most_commands_a_month * world->settings().months;
  const runtime::EventObserver observer = [&](const Campaign& before, const Event& event) {
    watch(event);
    counter.see(before, event);
  };
  if (const auto& scripted = players.scripted) {
    play_on_with(scripted->strategy, scripted->post, campaign, dice, players.styles, most_commands, observer);
  } else {
    runtime::play_on(campaign, dice, players.styles, most_commands, observer);
  }
  counter.finish(campaign);
}

}  // namespace

Wars& Wars::operator+=(const Wars& other) {
  begun += other.begun;
  imperial_wins += other.imperial_wins;
  native_wins += other.native_wins;
  return *this;
}

Wars Totals::all_wars() const {
  Wars sum;
  for (const auto& [area, each] : wars) sum += each;
  return sum;
}

Totals& Totals::operator+=(const Totals& other) {
  for (const auto count : {&Totals::campaigns, &Totals::finished, &Totals::months, &Totals::outbreaks, &Totals::battles,
                           &Totals::hopeful_battles, &Totals::small_battles, &Totals::bribes, &Totals::bankruptcies,
                           &Totals::empires_lost})
    this->*count += other.*count;
  longest_pause = std::max(longest_pause, other.longest_pause);
  longest_first_pause = std::max(longest_first_pause, other.longest_first_pause);
  for (const auto& [area, each] : other.wars) wars[area] += each;
  for (const auto& [post, wins] : other.winners) winners[post] += wins;
  for (const auto& [post, each] : other.posts) {
    PostTotals& sum = posts[post];
    sum = {sum.months + each.months,
           sum.months_with_a_say + each.months_with_a_say,
           sum.points + each.points,
           {sum.wins.in_all + each.wins.in_all, sum.wins.in_first_year + each.wins.in_first_year}};
  }
  return *this;
}

StrategyWins try_strategies(const World& world, const Totals& straight, bots::Styles styles, std::optional<PostId> only,
                            const std::function<Totals(const Players&)>& play_all) {
  StrategyWins wins;
  for (const auto& held : straight.posts) {
    const PostId post = held.first;
    if (only.value_or(post) != post) continue;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Strategy>>([&](auto strategy) {
      const bool differs = world.post(post).rank != Rank::native || !needs_a_vote(strategy.value);
      const PostTotals played = differs ? play_all({styles, Scripted{post, strategy.value}}).posts[post] : held.second;
      wins[post][strategy.value] = played.wins;
    });
  }
  return wins;
}

void play_campaign(const std::shared_ptr<const World>& world, const Players& players, std::uint64_t seed, int number,
                   Totals& totals, const std::function<void()>& each_month) {
  play_watched(world, players, seed, number, totals, [&](const Event& event) {
    if (each_month && holds_alternative<event::MonthBegan>(event)) each_month();
  });
}

void time_decisions(const std::shared_ptr<const World>& world, const Players& players, std::uint64_t seed, int number,
                    Totals& totals) {
  const auto longest_pause = [&](Totals& counted) {
    games::ProcessorTime longest{};
    std::optional<games::ProcessorTime> last;
    play_watched(world, players, seed, number, counted, [&](const Event& /*event*/) {
      const games::ProcessorTime now = games::thread_time();
      longest = std::max(longest, now - std::exchange(last, now).value_or(now));
    });
    return longest;
  };
  Totals unwanted;
  totals.longest_first_pause = longest_pause(unwanted);
  totals.longest_pause = longest_pause(totals);
}

}  // namespace despatch::simulation
