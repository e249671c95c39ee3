#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "core/bots/style.hpp"
#include "core/model/world.hpp"
#include "server/games/thread_time.hpp"
#include "tools/simulation/strategies.hpp"

// Bots play whole campaigns in memory.
namespace despatch::simulation {

// Outbreaks that reached war. The rest were still being fought when the campaign ended.
struct Wars {
  int begun = 0;
  int imperial_wins = 0;
  int native_wins = 0;

  Wars& operator+=(const Wars& other);
};

// A tie among up to twenty divides it exactly, so the totals do not depend on the order in which they are summed.
inline constexpr std::int64_t parts_of_a_win = 232'792'560;

// Campaigns won, in those parts.
struct Wins {
  std::int64_t in_all = 0;
  std::int64_t in_first_year = 0;  // As if each had ended after twelve months at the latest.
};

// For the members who were first dealt one post.
struct PostTotals {
  int months = 0;
  int months_with_a_say = 0;  // He had natives or troops in an area in arms, or moved a motion.
  int points = 0;
  Wins wins;
};

struct Totals {
  int campaigns = 0;
  int finished = 0;
  int months = 0;
  int outbreaks = 0;
  int battles = 0;
  int hopeful_battles = 0;
  int small_battles = 0;
  int bribes = 0;
  int bankruptcies = 0;
  int empires_lost = 0;
  // Between two events, and so no less than any decision. The second is with the learning of even odds.
  games::ProcessorTime longest_pause{};
  games::ProcessorTime longest_first_pause{};
  std::map<AreaId, Wars> wars;
  std::map<PostId, int> winners;  // By the post held at the end. A tie counts for each.
  std::map<PostId, PostTotals> posts;

  [[nodiscard]] Wars all_wars() const;
  Totals& operator+=(const Totals& other);
};

// One post's first holder plays a cheap strategy.
struct Scripted {
  PostId post;
  Strategy strategy = Strategy::only_hide;
};

struct Players {
  bots::Styles styles;
  std::optional<Scripted> scripted;
};

// What a post wins of the same campaigns when its holder plays a cheap strategy.
using StrategyWins = std::map<PostId, std::map<Strategy, Wins>>;
// For each post that was held in `straight`, or only for one. `play_all` must play those campaigns again.
StrategyWins try_strategies(const World& world, const Totals& straight, bots::Styles styles, std::optional<PostId> only,
                            const std::function<Totals(const Players&)>& play_all);

// Plays one campaign and adds it to the totals. The same seed and number give the same campaign.
// `each_month` may abandon it by throwing.
void play_campaign(const std::shared_ptr<const World>& world, const Players& players, std::uint64_t seed, int number,
                   Totals& totals, const std::function<void()>& each_month = {});

// The same, but it times the bots. It plays twice, since the first time they may also be learning the even odds.
void time_decisions(const std::shared_ptr<const World>& world, const Players& players, std::uint64_t seed, int number,
                    Totals& totals);

}  // namespace despatch::simulation
