#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include "protocol/stored/built_in.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "server/cli/file_bytes.hpp"

namespace despatch::cli {

// Passes a built-in scenario's id, or a file.
inline CLI::Validator names_a_scenario() {
  const auto fault = [](const std::string& given) -> std::string {
    if (scenario::built_in_text(given)) return "";
    const std::string missing = CLI::ExistingFile(given);
    if (missing.empty()) return "";
    return fmt::format("{}. The built-in scenarios are {}.", missing, fmt::join(scenario::built_in_ids(), ", "));
  };
  return {fault, ""};
}

// From a built-in scenario's id, or else a file's path. Nothing gives the standard one.
inline Scenario scenario_from(const std::string& path) {
  const auto built_in = scenario::built_in_text(path.empty() ? scenario::standard_id : path);
  auto loaded = scenario::load(built_in ? std::string{*built_in} : file_bytes(path));
  if (auto* const sound = std::get_if<Scenario>(&loaded)) return std::move(*sound);
  std::string message = path + " cannot be played:";
  for (const scenario::Fault& fault : std::get<scenario::Faults>(loaded)) message += "\n  " + scenario::describe(fault);
  throw std::runtime_error(message);
}

}  // namespace despatch::cli
