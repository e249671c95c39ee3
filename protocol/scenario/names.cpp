#include "protocol/scenario/names.hpp"

#include <fmt/format.h>

#include "core/model/ids.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/scenario/text.hpp"

namespace despatch::scenario {

std::string advice(const std::string& given, const std::vector<std::string>& names) {
  constexpr std::size_t most_listed = 20;
  if (const auto meant = nearest(given, names)) return fmt::format("; did you mean \"{}\"?", *meant);
  if (names.empty() || names.size() > most_listed) return "";
  return fmt::format("; use one of {}", fmt::join(names, ", "));
}

void Names::define(const std::string& unit, std::string& id, int line, const std::string& path) {
  id = folded(id);
  const auto [first, is_new] = lines_[unit].emplace(id, line);
  if (!is_valid_id(id) || id == dummy_id) {
    findings_->replace(
        {line, path, codec::excerpt(id) + " is no id: use 1 to 31 letters a to z, digits or underscores"});
    id = dummy_id;
  } else if (!is_new) {
    findings_->replace({line, path, fmt::format("the {} id \"{}\" is taken, on line {}", unit, id, first->second)});
  }
}

void Names::use(const std::string& unit, std::string& id, int line, const std::string& path) {
  id = folded(id);
  uses_.push_back({unit, &id, line, path});
}

void Names::resolve() {
  // Each guess compares the slip with every id of its kind, so a file with hundreds of slips gets only the first.
  std::size_t comparisons_left = 10'000;
  for (const auto& [unit, id, line, path] : uses_) {
    if (const auto& defined = lines_[unit]; !defined.contains(*id)) {
      std::vector<std::string> known;
      if (defined.size() <= comparisons_left) {
        comparisons_left -= defined.size();
        for (const auto& each : defined) {
          if (is_valid_id(each.first)) known.push_back(each.first);
        }
      }
      findings_->replace(
          {line, path, fmt::format("there is no {} {}{}", unit, codec::excerpt(*id), advice(*id, known))});
      *id = nearest(*id, known).value_or(dummy_id);
    }
    if (!is_valid_id(*id)) *id = dummy_id;
  }
}

}  // namespace despatch::scenario
