#include <algorithm>

#include "core/rules/battles/battle_reports.hpp"
#include "core/text/words.hpp"
#include "server/gazette/columns.hpp"

namespace despatch::gazette {
namespace {

using Headlines = std::vector<std::string>;

void add_the_end(Headlines& lines, const Issue& issue) {
  const auto& end = issue.view.outcome;
  if (!end) return;
  lines.emplace_back(end->ending == Ending::term_served ? "The campaign is over" : "The government falls");
  if (!end->winners.empty()) lines.push_back("The laurels to " + members_named(issue, end->winners));
}

void add_peaces(Headlines& lines, const Issue& issue) {
  for (const view::Entry& entry : issue.entries) {
    if (!is_about(entry, view::Happening::outbreak_ended)) continue;
    const view::EntryFacts& peace = entry.facts.value();
    const AreaId area = peace.area.value();
    std::string_view outcome = "go home";
    if (peace.party) outcome = peace.party == Party::native ? "have won their independence" : "submit";
    lines.push_back(
        fmt::format("{}: the {} {}", issue.world->area(area).name, issue.world->side_of(area).name, outcome));
  }
}

void add_battles(Headlines& lines, const Issue& issue) {
  std::vector<const view::Fight*> fights;
  for (const view::Fight& fight : issue.view.battles) fights.push_back(&fight);
  std::ranges::stable_sort(fights, std::greater{}, [](const view::Fight* fight) {
    return rules::figures_engaged(fight->engagement, Party::imperial);
  });
  for (const view::Fight* fight : fights) lines.push_back(verdict_of(*issue.world, *fight));
}

void add_changes_of_government(Headlines& lines, const Issue& issue) {
  const view::Entry* latest = nullptr;
  for (const view::Entry& entry : issue.entries) {
    if (is_about(entry, view::Happening::elected) || is_about(entry, view::Happening::premier_replaced))
      latest = &entry;
    if (is_about(entry, view::Happening::annexed))
      lines.push_back(issue.world->area(entry.facts.value().area.value()).name + " annexed");
  }
  if (latest == nullptr) return;
  lines.push_back(fmt::format("{} becomes {}", members_named(issue, {latest->facts.value().seats.value().front()}),
                              issue.world->words().premier));
}

void add_the_state_of_things(Headlines& lines, const Issue& issue) {
  std::vector<std::string> in_arms;
  std::vector<std::string> restless;
  for (const view::Politics& area : issue.view.politics) {
    const std::string& name = issue.world->area(area.area).name;
    if (area.rising && area.rising->began != issue.view.calendar.month) in_arms.push_back(name);
    if (!area.rising && area.level > 0) restless.push_back(name);
  }
  constexpr std::size_t most_named = 3;
  const auto places = [&](const std::vector<std::string>& names) {
    return names.size() > most_named ? "many lands" : words::listed(names);
  };
  if (!in_arms.empty()) lines.push_back(places(in_arms) + " still in arms");
  if (!restless.empty()) lines.push_back("Unrest in " + places(restless));
  if (std::ranges::none_of(issue.view.politics, [](const auto& area) { return area.rising || area.level > 0; }))
    lines.emplace_back("The Empire at peace");
}

}  // namespace

std::vector<std::string> headlines_of(const Issue& issue) {
  Headlines lines;
  add_the_end(lines, issue);
  add_peaces(lines, issue);
  add_battles(lines, issue);
  for (const view::Politics& area : issue.view.politics) {
    if (area.rising && area.rising->began == issue.view.calendar.month)
      lines.push_back(fmt::format("The {} take up arms", issue.world->side_of(area.area).name));
  }
  add_changes_of_government(lines, issue);
  for (const view::CardInView& fallen : issue.view.cards.fallen) lines.push_back(issue.world->card(fallen.card).title);
  add_the_state_of_things(lines, issue);
  const auto carried = std::ranges::count(issue.view.motions, MotionStatus::carried, &Motion::status);
  if (carried > 0) {
    lines.push_back(fmt::format("The {} carries {}", issue.world->words().house,
                                carried == 1 ? "a motion" : words::counted(static_cast<int>(carried), "motion")));
  }
  constexpr std::size_t most_headlines = 4;
  lines.resize(std::min(lines.size(), most_headlines));
  return lines;
}

}  // namespace despatch::gazette
