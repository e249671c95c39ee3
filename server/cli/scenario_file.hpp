#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "protocol/codec/embedded.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "server/cli/file_bytes.hpp"
#include "server/games/campaigns.hpp"

namespace despatch::cli {

// An empty path gives the built-in scenario.
inline Scenario scenario_from(const std::string& path) {
  const std::string built_in = fmt::format("{}.json", games::standard_scenario);
  auto loaded = scenario::load(path.empty() ? std::string{embedded::scenarios().at(built_in)} : file_bytes(path));
  if (auto* const sound = std::get_if<Scenario>(&loaded)) return std::move(*sound);
  std::string message = path + " cannot be played:";
  for (const scenario::Fault& fault : std::get<scenario::Faults>(loaded)) message += "\n  " + scenario::describe(fault);
  throw std::runtime_error(message);
}

}  // namespace despatch::cli
