#include "server/gazette/passages.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <span>
#include <string_view>

namespace despatch::gazette {
namespace {

using Strings = std::vector<std::string>;

constexpr std::size_t most_columns = 12;

Strings split_at(const std::string& text, const char* separator) {
  Strings pieces;
  boost::split(pieces, text, boost::is_any_of(separator));
  return pieces;
}

Strings typed_lines(std::string typed) {
  for (const char* line_end : {"\r\n", "\r", "\v", "\f", "\u2028", "\u2029"}) boost::replace_all(typed, line_end, "\n");
  std::erase_if(typed, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  return split_at(typed, "\n");
}

// Up to three spaces are kept, since they put one list inside another.
std::string as_markdown(const std::string& line) {
  const std::string words = boost::trim_left_copy(line);
  // The last is the bullet of Word's Symbol typeface.
  for (const std::string_view bullet : {"•", "·\t", "◦", "▪", "\uF0B7"}) {
    if (words.starts_with(bullet)) return "- " + boost::trim_left_copy(words.substr(bullet.size()));
  }
  const std::string indent = line.substr(0, line.size() - words.size());
  return indent.size() > 3 || indent.find('\t') != std::string::npos ? words : line;
}

// Word puts a tab after each item's bullet or number.
bool is_a_list_item(const std::string& line) {
  const std::string item = boost::trim_left_copy(as_markdown(line));
  const std::string mark = item.substr(0, item.find_first_of(" \t"));
  const std::string after_number = boost::trim_left_copy_if(mark, boost::is_digit());
  return mark == after_number ? mark == "-" || mark == "*" : after_number == "." || after_number == ")";
}

// None unless the line is a row, with bars or tabs between its cells.
Strings cells_of(const std::string& line) {
  std::string barred = boost::trim_copy(line);
  const bool has_bars = barred.size() > 1 && barred.starts_with('|');
  if (!has_bars && (barred.find('\t') == std::string::npos || is_a_list_item(line))) return {};
  if (barred.ends_with('|')) barred.pop_back();
  Strings cells = has_bars ? split_at(barred.substr(1), "|") : split_at(line, "\t");
  for (std::string& cell : cells) boost::trim(cell);
  return cells.size() > most_columns ? Strings{} : cells;
}

bool is_a_rule(const Strings& cells) {
  return std::ranges::all_of(cells, [](const std::string& cell) {
    return cell.size() > 1 && cell.find_first_not_of(":-") == std::string::npos;
  });
}

// Takes it off the front of the lines, if one of two rows or more is there.
Table take_table(std::span<const std::string>& lines) {
  Table table;
  for (const std::string& line : lines) {
    Strings cells = cells_of(line);
    if (cells.empty()) break;
    table.rows.push_back(std::move(cells));
  }
  if (table.rows.size() < 2) return {};
  lines = lines.subspan(table.rows.size());
  if (table.rows.size() > 2 && is_a_rule(table.rows[1])) {
    table.headings = table.rows.front();
    table.rows.erase(table.rows.begin(), table.rows.begin() + 2);
  }
  return table;
}

}  // namespace

std::vector<Passage> passages_of(std::string typed) {
  const Strings all = typed_lines(std::move(typed));
  std::vector<Passage> passages(1);
  bool verbatim = false;
  for (std::span<const std::string> lines{all}; !lines.empty();) {
    if (!verbatim) passages.back().table = take_table(lines);
    if (!passages.back().table.rows.empty()) {
      passages.emplace_back();
      continue;
    }
    const std::string& line = lines.front();
    lines = lines.subspan(1);
    if (line.starts_with("```")) verbatim = !verbatim;
    // Or "[Later]: nothing" would define a link, and not be printed.
    passages.back().markdown += boost::replace_all_copy(verbatim ? line : as_markdown(line), "]:", "]\\:") + '\n';
  }
  return passages;
}

}  // namespace despatch::gazette
