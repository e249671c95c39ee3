#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/gazette/issue.hpp"

// The files of a campaign's public site. Each is made from published issues and nothing else.
namespace despatch::gazette {

struct Site {
  Printing printing;
  Month first_month;
  int closed_months = 0;
};

std::string page_of(const Site& site, const Issue& issue);
std::string page_before_the_first_issue(const Site& site);
std::string page_not_found();

// Times are as RFC 3339 writes them.
struct DatedIssue {
  Issue issue;
  std::string updated;
};
// Newest first.
std::string feed_of(const Site& site, const std::vector<DatedIssue>& issues, const std::string& published_at);

// The two JSON records from which the browser draws a month's map.
std::string geography_of(const World& world);
std::string position_of(const Issue& issue);

// A PNG of the masthead and the headline, for the preview of a link.
std::string preview_of(const Site& site, const Issue& issue);

}  // namespace despatch::gazette
