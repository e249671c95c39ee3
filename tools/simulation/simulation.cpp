#include "tools/simulation/simulation.hpp"

#include <fmt/format.h>

#include <set>

#include "core/rules/engine/founding.hpp"
#include "core/runtime/bot_turns.hpp"
#include "protocol/stored/keyed_dice.hpp"

namespace despatch::simulation {
namespace {

constexpr int most_commands_a_month = 2000;

class TotalsCounter {
 public:
  explicit TotalsCounter(Totals& totals) : totals_(&totals) {}

  void operator()(const event::MonthBegan& /*event*/) { ++totals_->months; }
  void operator()(const event::OutbreakBegan& /*event*/) { ++totals_->outbreaks; }
  void operator()(const event::BattleDecided& /*event*/) { ++totals_->battles; }
  void operator()(const event::Remembered& event) { totals_->bribes += event.cause == Cause::bribed ? 1 : 0; }
  void operator()(const event::LevelSet& event) {
    if (event.level == war_level && at_war_.insert(event.area).second) ++totals_->wars[event.area].begun;
  }
  void operator()(const event::OutbreakEnded& event) {
    if (at_war_.erase(event.area) == 0 || !event.victor) return;
    Wars& wars = totals_->wars[event.area];
    ++(event.victor == Party::imperial ? wars.imperial_wins : wars.native_wins);
  }
  void operator()(const auto& /*event*/) {}

 private:
  Totals* totals_;
  std::set<AreaId> at_war_;
};

}  // namespace

Wars Totals::all_wars() const {
  Wars sum;
  for (const auto& [area, each] : wars) {
    sum.begun += each.begun;
    sum.imperial_wins += each.imperial_wins;
    sum.native_wins += each.native_wins;
  }
  return sum;
}

void play_campaign(const std::shared_ptr<const World>& world, bots::Styles styles, std::uint64_t seed, int number,
                   Totals& totals, const std::function<void()>& each_month) {
  const protocol::KeyedDice dice{fmt::format("{:032x}{:032x}", seed, number)};
  Campaign campaign;
  campaign.shared_world = world;
  for (const Event& event : rules::found(campaign, dice)) evolve(campaign, event);
  for (const Member& member : campaign.members)
    evolve(campaign, event::Seated{member.seat, std::string{member.seat.text()}, true});

  TotalsCounter counter{totals};
  runtime::play_on(campaign, dice, styles, most_commands_a_month * world->settings().months,
                   [&](const Campaign& /*before*/, const Event& event) {
                     if (each_month && holds_alternative<event::MonthBegan>(event)) each_month();
                     visit(counter, event);
                   });
  ++totals.campaigns;
  if (!campaign.outcome) return;
  ++totals.finished;
  if (campaign.outcome->ending == Ending::bankruptcy) ++totals.bankruptcies;
  if (campaign.outcome->ending == Ending::empire_lost) ++totals.empires_lost;
  for (const SeatId seat : campaign.outcome->winners) {
    const Member& winner = campaign.member(seat);
    if (const auto post = winner.post ? winner.post : winner.serves) ++totals.winners[*post];
  }
}

}  // namespace despatch::simulation
