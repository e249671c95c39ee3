#include "protocol/scenario/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "protocol/scenario/syntax.hpp"

namespace despatch::scenario {
namespace {

bool lies_within(const std::string& path, const std::string& outer) {
  return path.starts_with(outer) &&
         (path.size() == outer.size() || path[outer.size()] == '.' || path[outer.size()] == '[');
}

// Of as much of the path as the file has.
int line_of(const Value& root, std::string_view path) {
  const Value* value = &root;
  while (!path.empty()) {
    const std::string_view step = path.substr(0, path.find_first_of(".[", 1));
    path.remove_prefix(step.size());
    const std::string_view name = step.substr(step.starts_with('.') || step.starts_with('[') ? 1 : 0);
    std::size_t index = value->items.size();
    if (step.starts_with('[')) {
      std::from_chars(std::to_address(name.begin()), std::to_address(name.end()), index);
    } else {
      index = std::ranges::find(value->items, name, &Value::field) - value->items.begin();
    }
    if (index >= value->items.size()) break;
    value = &value->items[index];
  }
  return value->line;
}

}  // namespace

std::string describe(const Fault& fault) {
  return fmt::format("line {}{}{}: {}", fault.line, fault.path.empty() ? "" : ", ", fault.path, fault.problem);
}

void Findings::add(Fault fault) {
  if (faults_.size() == most_faults) give_up({fault.line, "", "there are too many faults to go on"});
  faults_.push_back(std::move(fault));
}

void Findings::give_up(Fault fault) {
  faults_.push_back(std::move(fault));
  throw Unreadable{};
}

void Findings::replace(Fault fault) {
  dummies_.insert(fault.path);
  add(std::move(fault));
}

bool Findings::has_dummy_in(const std::string& part) const {
  return std::ranges::any_of(
      dummies_, [&](const std::string& dummy) { return lies_within(dummy, part) || lies_within(part, dummy); });
}

void Findings::object_to(const std::string& path, std::string problem) {
  if (std::ranges::any_of(dummies_, [&](const std::string& dummy) { return lies_within(path, dummy); })) return;
  add({root_ == nullptr ? 0 : line_of(*root_, path), path, std::move(problem)});
}

}  // namespace despatch::scenario
