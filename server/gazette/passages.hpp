#pragma once

#include <string>
#include <vector>

namespace despatch::gazette {

struct Table {
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
};

// Some Markdown, and the table that follows it. Either may be empty.
struct Passage {
  std::string markdown;
  Table table;
};

// Reads what a member typed, or pasted from a word processor or a spreadsheet, as he meant it. Plain Markdown has no
// tables, and would take an indented paragraph for code.
std::vector<Passage> passages_of(std::string typed);

}  // namespace despatch::gazette
