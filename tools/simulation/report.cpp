#include "tools/simulation/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <iterator>
#include <vector>

namespace despatch::simulation {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

struct Figure {
  const char* key;
  const char* label;
  double value;
  int decimals;
};

std::vector<Figure> figures(const Totals& totals, double seconds) {
  const Wars wars = totals.all_wars();
  const int decided = wars.imperial_wins + wars.native_wins;
  const auto yearly = [&](int count) { return ratio(count, totals.months) * months_in_year; };
  const auto whole = [](int count) { return static_cast<double>(count); };
  std::vector<Figure> all{
      {"campaigns", "Campaigns", whole(totals.campaigns), 0},
      {"finished", "Played to an ending", whole(totals.finished), 0},
      {"months_per_campaign", "Months a campaign", ratio(totals.months, totals.campaigns), 1},
      {"outbreaks_per_year", "Outbreaks a year", yearly(totals.outbreaks), 2},
      {"wars_per_year", "Wars a year", yearly(wars.begun), 2},
      {"battles_per_year", "Battles a year", yearly(totals.battles), 2},
      {"hopeful_battle_share", "Share with a hope for both sides", ratio(totals.hopeful_battles, totals.battles), 3},
      {"small_battle_share", "Share that a club has figures for", ratio(totals.small_battles, totals.battles), 3},
      {"bribes_per_year", "Bribes a year", yearly(totals.bribes), 2},
      {"bankrupt_share", "Share that end in bankruptcy", ratio(totals.bankruptcies, totals.campaigns), 3},
      {"empire_lost_share", "Share that lose the Empire", ratio(totals.empires_lost, totals.campaigns), 3},
      {"decided_wars", "Wars decided", whole(decided), 0},
      {"imperial_win_share", "Share won by the Empire", ratio(wars.imperial_wins, decided), 3},
      {"native_win_share", "Share won by the natives", ratio(wars.native_wins, decided), 3},
      {"seconds", "Seconds", seconds, 3}};
  if (totals.longest_pause == games::ProcessorTime{}) return all;
  const auto ms = [](std::chrono::duration<double, std::milli> time) { return time.count(); };
  all.push_back({"longest_decision_ms", "Longest decision, in ms", ms(totals.longest_pause), 1});
  all.push_back({"longest_first_decision_ms", "The same while learning the odds", ms(totals.longest_first_pause), 1});
  return all;
}

// A post's share of the campaigns in straight play, and then with each strategy that was tried.
std::vector<Figure> win_shares(const Results& results, PostId id, std::int64_t Wins::* span) {
  const auto share = [&](const Wins& wins) { return ratio(wins.*span, parts_of_a_win * results.totals.campaigns); };
  std::vector<Figure> all{{"win_share", "Of campaigns", share(results.totals.posts.at(id).wins), 3}};
  if (!results.strategies.contains(id)) return all;
  for (const auto& [strategy, wins] : results.strategies.at(id)) {
    const char* const name = boost::describe::enum_to_string(strategy, "");
    all.push_back({name, name, share(wins), 3});
  }
  return all;
}

std::vector<Figure> figures(const Results& results, PostId id) {
  const Totals& totals = results.totals;
  const PostTotals& post = totals.posts.at(id);
  std::int64_t all_wins = 0;
  for (const auto& [other, each] : totals.posts) all_wins += each.wins.in_all;
  std::vector<Figure> all{
      {"points", "Points", ratio(post.points, totals.campaigns), 1},
      {"say_share", "Has a say", ratio(post.months_with_a_say, post.months), 3},
      {"fair_shares", "Fair shares", ratio(post.wins.in_all * std::ssize(totals.posts), all_wins), 2}};
  std::ranges::copy(win_shares(results, id, &Wins::in_all), std::back_inserter(all));
  return all;
}

std::string json_fields(const std::vector<Figure>& figures) {
  std::vector<std::string> fields;
  fields.reserve(figures.size());
  for (const Figure& figure : figures)
    fields.push_back(fmt::format(R"("{}":{:.{}f})", figure.key, figure.value, figure.decimals));
  return fmt::to_string(fmt::join(fields, ","));
}

}  // namespace

// Ids are small letters, digits and underscores, so nothing here needs escaping.
std::string json_report(const Results& results) {
  const Totals& totals = results.totals;
  std::vector<std::string> areas;
  for (const auto& [area, wars] : totals.wars) {
    areas.push_back(fmt::format(R"("{}":{{"begun":{},"imperial_wins":{},"native_wins":{}}})", area.text(), wars.begun,
                                wars.imperial_wins, wars.native_wins));
  }
  std::vector<std::string> winners;
  for (const auto& [post, wins] : totals.winners) winners.push_back(fmt::format(R"("{}":{})", post.text(), wins));
  std::vector<std::string> posts;
  for (const auto& [post, each] : totals.posts) {
    posts.push_back(fmt::format(R"("{}":{{{},"first_year":{{{}}}}})", post.text(), json_fields(figures(results, post)),
                                json_fields(win_shares(results, post, &Wins::in_first_year))));
  }
  return fmt::format(R"({{{},"wars_by_area":{{{}}},"winners_by_post":{{{}}},"posts":{{{}}}}})",
                     json_fields(figures(totals, results.seconds)), fmt::join(areas, ","), fmt::join(winners, ","),
                     fmt::join(posts, ",")) +
         "\n";
}

std::string table_report(const World& world, const Results& results) {
  const Totals& totals = results.totals;
  std::string text;
  for (const Figure& figure : figures(totals, results.seconds))
    text += fmt::format("{:<40}{:>10.{}f}\n", figure.label, figure.value, figure.decimals);
  text += fmt::format("\n{:<40}{:>10}{:>12}{:>13}\n", "Area", "Wars", "Empire won", "Natives won");
  for (const Area& area : world.scenario().areas) {
    const Wars wars = totals.wars.contains(area.id) ? totals.wars.at(area.id) : Wars{};
    text += fmt::format("{:<40}{:>10}{:>12}{:>13}\n", area.name, wars.begun, wars.imperial_wins, wars.native_wins);
  }
  std::string heading;
  std::string rows;
  for (const Post& post : world.scenario().posts) {
    if (!totals.posts.contains(post.id)) continue;
    std::string labels = fmt::format("\n{:<40}", "Post");
    rows += fmt::format("\n{:<40}", post.title);
    for (const Figure& figure : figures(results, post.id)) {
      labels += fmt::format("  {}", figure.label);
      rows += fmt::format("  {:>{}.{}f}", figure.value, std::string_view{figure.label}.size(), figure.decimals);
    }
    if (labels.size() > heading.size()) heading = labels;
  }
  return text + heading + rows + "\n";
}

}  // namespace despatch::simulation
