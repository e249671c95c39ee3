#include "tools/cases/case_file.hpp"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "protocol/codec/node.hpp"

namespace despatch::cases {
namespace {

using codec::Node;
using nlohmann::json;

json parse_with_comments(std::string_view text) {
  std::vector<std::set<json>> keys(codec::max_depth + 2);
  const auto watch = [&](int depth, json::parse_event_t event, const json& key) {
    if (depth > codec::max_depth) throw std::runtime_error("The file nests too deeply.");
    if (event == json::parse_event_t::object_start) keys[depth + 1].clear();
    if (event != json::parse_event_t::key || keys[depth].insert(key).second) return true;
    throw std::runtime_error(fmt::format("{} is given twice between one pair of braces.", key.dump()));
  };
  try {
    return json::parse(text, watch, true, true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw std::runtime_error(fmt::format("This is not JSON:{}", message.substr(message.find(']') + 1)));
  }
}

void replace_all(std::string& text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

// "<column>" alone becomes the cell, of whatever type, and within longer text becomes the cell's words.
Case for_row(Case pattern, const json& columns, const json& row) {
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const std::string name = columns[at].get<std::string>();
    const std::string cell = row[at].dump();
    const std::string before = pattern.json;
    replace_all(pattern.json, "\"<" + name + ">\"", cell);
    replace_all(pattern.json, "<" + name + ">", row[at].is_string() ? cell.substr(1, cell.size() - 2) : cell);
    if (pattern.json == before) throw std::runtime_error(fmt::format("{}: <{}> is not used.", pattern.title, name));
  }
  pattern.title += " " + row.dump();
  return pattern;
}

void check_examples(const Node& examples) {
  std::vector<std::size_t> widths;
  examples.each_item([&](const Node& row) {
    const bool heading = widths.empty();
    widths.push_back(0);
    row.each_item([&](const Node& cell) {
      if (heading && cell.string().empty()) cell.fail("a column needs a name");
      ++widths.back();
    });
    if (widths.back() != widths.front()) row.fail("this row is not as long as the first");
  });
  if (widths.size() < 2) examples.fail("expected a row of column names, and then a row for each example");
}

void add_cases(const Node& node, const json& file, std::vector<Case>& cases) {
  constexpr std::array<std::string_view, 7> keys{"rule", "name", "position", "dice", "steps", "expect", "examples"};
  node.refuse_fields_other_than(keys);
  if (node.at("rule").string().find("§") == std::string::npos) node.at("rule").fail("name the rulebook's §");
  json body = json::parse(node.dump());
  for (const char* shared : {"position", "dice"}) {
    if (!file.contains(shared)) continue;
    if (body.contains(shared) && !body[shared].is_object()) node.at(shared).fail("expected an object");
    for (const auto& [key, value] : file[shared].get_ref<const json::object_t&>()) body[shared].emplace(key, value);
  }
  if (file.contains("steps")) {
    json steps = file["steps"];
    if (const auto own = node.find("steps"))
      own->each_item([&](const Node& step) { steps.push_back(json::parse(step.dump())); });
    body["steps"] = steps;
  }
  for (const char* label : {"rule", "name", "examples"}) body.erase(label);
  const Case pattern{fmt::format("{} {}", node.at("rule").string(), node.at("name").string()), body.dump()};
  const auto examples = node.find("examples");
  if (!examples) return cases.push_back(pattern);
  check_examples(*examples);
  const json rows = json::parse(examples->dump());
  for (std::size_t row = 1; row < rows.size(); ++row) cases.push_back(for_row(pattern, rows[0], rows[row]));
}

}  // namespace

std::vector<Case> read_cases(std::string_view text) {
  const json file = parse_with_comments(text);
  const Node root{file};
  constexpr std::array<std::string_view, 4> keys{"position", "dice", "steps", "cases"};
  root.refuse_fields_other_than(keys);
  for (const char* shared : {"position", "dice"}) {
    if (file.contains(shared) && !file[shared].is_object()) root.at(shared).fail("expected an object");
  }
  if (file.contains("steps") && !file["steps"].is_array()) root.at("steps").fail("expected a list");
  std::vector<Case> cases;
  root.at("cases").each_item([&](const Node& node) { add_cases(node, file, cases); });
  if (cases.empty()) root.at("cases").fail("there are none");
  return cases;
}

}  // namespace despatch::cases
