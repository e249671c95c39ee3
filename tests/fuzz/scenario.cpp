#include "core/model/world.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"
#include "tests/fuzz/target.hpp"

namespace despatch::fuzz {

void try_input(std::string_view bytes) {
  const auto loaded = scenario::load(bytes);
  if (const auto* faults = std::get_if<scenario::Faults>(&loaded)) {
    require(!faults->empty(), "a refused scenario has a fault");
    for (const scenario::Fault& fault : *faults) require_readable(describe(fault));
    return;
  }
  // A campaign stores what was accepted, and builds its world from that.
  const std::string stored = protocol::write_scenario(std::get<Scenario>(loaded));
  const World world{protocol::read_scenario(stored), {}};
  require(protocol::write_scenario(world.scenario()) == stored, "a stored scenario reads back the same");
}

}  // namespace despatch::fuzz
