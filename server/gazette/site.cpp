#include "server/gazette/site.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/codec/encode.hpp"
#include "protocol/frames/messages.hpp"
#include "server/gazette/templates.hpp"

namespace despatch::gazette {
namespace {

Data link_to_month(const Site& site, Month month) {
  if (month < site.first_month || month >= site.first_month + site.closed_months) return false;
  return Fields{{"name", month.name()}, {"address", fmt::format("{}/{}", site.printing.link, month.text())}};
}

List back_numbers(const Site& site, Month shown) {
  std::map<int, List, std::greater<>> years;
  for (Month month = site.first_month; month < site.first_month + site.closed_months; month = month + 1) {
    Data& link = years[month.year()].emplace_back(link_to_month(site, month));
    link.set("short_name", month.name().substr(0, 3));
    link.set("current", month == shown);
  }
  List listed;
  for (const auto& [year, months] : years)
    listed.emplace_back(Fields{{"year", std::to_string(year)}, {"months", months}});
  return listed;
}

Data published_issue(const Site& site, const Issue& issue) {
  const std::vector<std::string> headlines = headlines_of(issue);
  Data fields = link_to_month(site, issue.view.calendar.month);
  fields.set("month", issue.view.calendar.month.text());
  fields.set("headline", headlines.front());
  fields.set("summary", fmt::format("{}.", fmt::join(headlines, ". ")));
  fields.set("html", paper_of(issue, site.printing));
  return fields;
}

}  // namespace

std::string page_of(const Site& site, const Issue& issue) {
  const Month month = issue.view.calendar.month;
  return render("page", {{"link", site.printing.link},
                         {"campaign", site.printing.campaign},
                         {"issue", published_issue(site, issue)},
                         {"earlier", link_to_month(site, month + -1)},
                         {"later", link_to_month(site, month + 1)},
                         {"years", back_numbers(site, month)}});
}

std::string page_before_the_first_issue(const Site& site) {
  return render(
      "page", {{"link", site.printing.link}, {"campaign", site.printing.campaign}, {"month", site.first_month.name()}});
}

std::string page_not_found() { return render("page", {}); }

std::string feed_of(const Site& site, const std::vector<DatedIssue>& issues, const std::string& published_at) {
  List entries;
  std::string updated = published_at;
  for (const DatedIssue& each : issues) {
    entries.emplace_back(published_issue(site, each.issue)).set("updated", each.updated);
    updated = std::max(updated, each.updated);
  }
  return render(
      "feed",
      {{"link", site.printing.link}, {"campaign", site.printing.campaign}, {"updated", updated}, {"entries", entries}});
}

// The rest of a scenario holds its briefings and its cards to come.
std::string geography_of(const World& world) {
  const Scenario& all = world.scenario();
  return fmt::format(R"({{"map":{},"areas":{},"nationalities":{},"troops":{},"home":{}}})", codec::encode(all.map),
                     codec::encode(all.areas), codec::encode(all.nationalities), codec::encode(all.troops),
                     codec::encode(all.home));
}

// The map needs only a battle's place. The rest may hold a member's words in a dispute.
std::string position_of(const Issue& issue) {
  using enum view::Section;
  const protocol::Sections sections = protocol::write_sections(issue.view, {politics, empire});
  std::vector<std::string> places;
  for (const view::Fight& fight : issue.view.battles)
    places.push_back(fmt::format(R"({{"engagement":{{"box":{}}}}})", codec::encode(fight.engagement.box)));
  return fmt::format(R"({{"politics":{},"empire":{},"battles":[{}]}})", sections.at("politics"), sections.at("empire"),
                     fmt::join(places, ","));
}

}  // namespace despatch::gazette
