#include "tools/simulation/report.hpp"

#include <fmt/format.h>

#include <vector>

namespace despatch::simulation {
namespace {

double ratio(int part, int whole) { return whole == 0 ? 0 : static_cast<double>(part) / whole; }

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
  return {{"campaigns", "Campaigns", whole(totals.campaigns), 0},
          {"finished", "Played to an ending", whole(totals.finished), 0},
          {"months_per_campaign", "Months a campaign", ratio(totals.months, totals.campaigns), 1},
          {"outbreaks_per_year", "Outbreaks a year", yearly(totals.outbreaks), 2},
          {"wars_per_year", "Wars a year", yearly(wars.begun), 2},
          {"battles_per_year", "Battles a year", yearly(totals.battles), 2},
          {"bribes_per_year", "Bribes a year", yearly(totals.bribes), 2},
          {"bankrupt_share", "Share that end in bankruptcy", ratio(totals.bankruptcies, totals.campaigns), 3},
          {"empire_lost_share", "Share that lose the Empire", ratio(totals.empires_lost, totals.campaigns), 3},
          {"decided_wars", "Wars decided", whole(decided), 0},
          {"imperial_win_share", "Share won by the Empire", ratio(wars.imperial_wins, decided), 3},
          {"native_win_share", "Share won by the natives", ratio(wars.native_wins, decided), 3},
          {"seconds", "Seconds", seconds, 3}};
}

}  // namespace

// Ids are small letters, digits and underscores, so nothing here needs escaping.
std::string json_report(const Totals& totals, double seconds) {
  std::vector<std::string> fields;
  for (const Figure& figure : figures(totals, seconds))
    fields.push_back(fmt::format(R"("{}":{:.{}f})", figure.key, figure.value, figure.decimals));
  std::vector<std::string> areas;
  for (const auto& [area, wars] : totals.wars) {
    areas.push_back(fmt::format(R"("{}":{{"begun":{},"imperial_wins":{},"native_wins":{}}})", area.text(), wars.begun,
                                wars.imperial_wins, wars.native_wins));
  }
  std::vector<std::string> posts;
  for (const auto& [post, wins] : totals.winners) posts.push_back(fmt::format(R"("{}":{})", post.text(), wins));
  return fmt::format(R"({{{},"wars_by_area":{{{}}},"winners_by_post":{{{}}}}})", fmt::join(fields, ","),
                     fmt::join(areas, ","), fmt::join(posts, ",")) +
         "\n";
}

std::string table_report(const World& world, const Totals& totals, double seconds) {
  std::string text;
  for (const Figure& figure : figures(totals, seconds))
    text += fmt::format("{:<40}{:>10.{}f}\n", figure.label, figure.value, figure.decimals);
  text += fmt::format("\n{:<40}{:>10}{:>12}{:>13}\n", "Area", "Wars", "Empire won", "Natives won");
  for (const Area& area : world.scenario().areas) {
    const Wars wars = totals.wars.contains(area.id) ? totals.wars.at(area.id) : Wars{};
    text += fmt::format("{:<40}{:>10}{:>12}{:>13}\n", area.name, wars.begun, wars.imperial_wins, wars.native_wins);
  }
  text += fmt::format("\n{:<40}{:>10}\n", "Post", "Wins");
  for (const Post& post : world.scenario().posts)
    text +=
        fmt::format("{:<40}{:>10}\n", post.title, totals.winners.contains(post.id) ? totals.winners.at(post.id) : 0);
  return text;
}

}  // namespace despatch::simulation
