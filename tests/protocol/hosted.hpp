#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/rules/engine/founding.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"
#include "server/games/campaign_game.hpp"
#include "server/games/campaigns.hpp"
#include "server/games/history_index.hpp"

namespace despatch::test {

inline constexpr protocol::UnixTime hour = 3600;

// A campaign at the daily pace, kept as the server keeps one, with a seed and a clock of the test's own. Its organiser
// does not play.
class Hosted {
 public:
  // With a number of members it opens in its election, and otherwise as a practice campaign with everyone seated.
  // It lasts six months, or a year in another scenario, so that what scores yearly is in reach.
  explicit Hosted(int seed, std::optional<int> members = {}, std::optional<int> spies_per_area = {},
                  decltype(&rules::found) found = rules::found, std::optional<std::string> scenario = {}) {
    static const protocol::GameDefinition practice = games::found_practice().definition;
    definition = {
        scenario.value_or(practice.scenario),
        protocol::write_settings({.months = scenario ? 12 : 6, .spies_per_area = spies_per_area, .members = members}),
        fmt::format("{:064x}", seed)};
    game = games::open_campaign(definition);
    commit(inner().step((members ? found : rules::found_practice)(state(), inner().dice())));
    commit(games::name_organiser(*game, "organiser", now));
    send(organisers_chair, command::SetPacing{{.pace = Tempo::daily}});
    for (const std::string& seat : members ? std::vector<std::string>{} : game->seats())
      commit(game->seat_member(seat, seat, now));
  }

  [[nodiscard]] const Campaign& state() const { return inner().campaign(); }
  [[nodiscard]] WindowId window() const { return state().club.window; }

  void commit(const games::Step& step) {
    game = step.game;
    events.insert(events.end(), step.events.begin(), step.events.end());
    if (watcher) watcher(step);
  }

  // The answer to a query about the past.
  [[nodiscard]] std::variant<std::string, protocol::Refused> recall(std::string_view seat,
                                                                    std::string_view query) const {
    games::HistoryIndex index{game->world()};
    REQUIRE(index.read(protocol::read_events(events)));
    return index.answer(SeatId{seat}, protocol::read_query(query));
  }

  // The refusal's code, or nothing.
  std::string attempt(SeatId seat, const Command& command) {
    const auto decision = game->decide(seat.text(), protocol::write_command(command), now);
    if (const auto* refusal = std::get_if<protocol::Refused>(&decision)) return refusal->code;
    commit(std::get<games::Step>(decision));
    return {};
  }

  void send(SeatId seat, const Command& command) {
    const std::string refusal = attempt(seat, command);
    REQUIRE_MESSAGE(refusal.empty(), refusal, ": ", protocol::write_command(command));
  }

  // Moves the clock to the next alarm, and does one thing that is due then.
  games::Step run_due() {
    now.time = std::max(now.time, game->alarm().value());
    games::Step step = game->run_due(now, game->wants_history() ? events : std::vector<std::string>{});
    REQUIRE_MESSAGE(!step.events.empty(), "an alarm stays due, and does nothing");
    commit(step);
    return step;
  }

  void wait(protocol::UnixTime seconds) {
    const protocol::UnixTime until = now.time + seconds;
    for (int rings = 0; game->alarm().value_or(until + 1) <= until; ++rings) {
      REQUIRE_MESSAGE(rings < 5000, "the alarms never come to rest");
      run_due();
    }
    now.time = until;
  }

  protocol::GameDefinition definition;
  std::shared_ptr<const games::Game> game;
  std::vector<std::string> events;
  games::Now now{1'799'064'000};
  std::function<void(const games::Step&)> watcher;

 private:
  [[nodiscard]] const games::CampaignGame& inner() const { return dynamic_cast<const games::CampaignGame&>(*game); }
};

}  // namespace despatch::test
