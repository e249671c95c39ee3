#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/gazette/issue.hpp"
#include "server/gazette/templates.hpp"

// What each part of the paper says. `templates/paper.html` says where it stands.
namespace despatch::gazette {

// A paragraph, which may open with a few words in capitals.
Data paragraph(const std::string& text, const std::string& run_in = {});
bool is_about(const view::Entry& entry, view::Happening what);
// A paragraph for each public entry that is wanted.
List reports(const Issue& issue, const std::function<bool(const view::Entry&)>& wanted);
// A row of `count` marks, of which the first `filled` are. A long one is drawn to scale.
Data pips(int filled, int count);
Data photographs_of(const Printing& printing, std::optional<int> lobby::Photo::* subject, int number);
// With the names under which they take the field, if `as_officers`.
std::string members_named(const Issue& issue, const std::vector<SeatId>& seats, bool as_officers = false);

// war_news.cpp
std::string verdict_of(const World& world, const view::Fight& fight);
List battles_of(const Issue& issue, const Printing& printing);
List wars_of(const Issue& issue);
List honours_of(const Issue& issue);
List order_of_battle(const Issue& issue);

// home_news.cpp
List intelligence_of(const Issue& issue);
List provinces_of(const Issue& issue);
List divisions_of(const Issue& issue, Edition edition);
Data treasury_of(const Issue& issue);
List standings_of(const Issue& issue);

}  // namespace despatch::gazette
