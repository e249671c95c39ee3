#include "protocol/stored/scenario_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "protocol/scenario/conform.hpp"
#include "protocol/scenario/soundness.hpp"
#include "protocol/stored/scenarios.hpp"
#include "protocol/stored/upgrades/scenario_upgrader.hpp"

namespace despatch::scenario {
namespace {

// Its new fields would each be called a fault.
void refuse_newer_format(Value& root, Findings& findings) {
  const Value* const format = find_field(root, "format");
  if (format == nullptr) return;
  int number = 0;
  std::from_chars(format->text.data(), std::to_address(format->text.end()), number);
  if (number <= scenario_format) return;
  findings.give_up({format->line, "format",
                    fmt::format("expected {}, but found {}; use a newer despatchbox", scenario_format, number)});
}

}  // namespace

Reading read(std::string_view bytes) {
  if (bytes.size() > most_file_bytes) return {.faults = {{1, "", "a scenario file may hold 1 MiB at most"}}};
  Findings findings;
  std::optional<Scenario> scenario;
  try {
    Value root = parse(bytes, findings);
    protocol::upgrade_scenario(root);
    refuse_newer_format(root, findings);
    conform(root, findings);
    scenario = protocol::read_scenario(to_json(root));
    check_map(*scenario, findings);
    check_rules(*scenario, findings);
    check_tactics(*scenario, findings);
    check_given_names(*scenario, findings);
    check_opening(*scenario, findings);
  } catch (const Unreadable&) {
    scenario.reset();
  }
  Faults faults = findings.faults();
  std::ranges::stable_sort(faults, {}, &Fault::line);
  return {std::move(scenario), std::move(faults)};
}

std::variant<Scenario, Faults> load(std::string_view bytes) {
  Reading reading = read(bytes);
  if (reading.scenario && reading.faults.empty()) return std::move(*reading.scenario);
  return std::move(reading.faults);
}

}  // namespace despatch::scenario
