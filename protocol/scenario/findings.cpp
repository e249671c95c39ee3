#include "protocol/scenario/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace despatch::scenario {
namespace {

bool lies_within(const std::string& path, const std::string& outer) {
  return path.starts_with(outer) &&
         (path.size() == outer.size() || path[outer.size()] == '.' || path[outer.size()] == '[');
}

std::string parent_of(const std::string& path) {
  const std::size_t last = path.find_last_of(".[");
  return last == std::string::npos ? "" : path.substr(0, last);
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

void Findings::object_to(const std::string& path, std::string problem) {
  if (std::ranges::any_of(dummies_, [&](const std::string& dummy) { return lies_within(path, dummy); })) return;
  std::string written = path;
  while (!written.empty() && !lines_.contains(written)) written = parent_of(written);
  add({lines_[written], path, std::move(problem)});
}

}  // namespace despatch::scenario
