#include "protocol/stored/scenarios.hpp"

#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/stored/upgrades/scenario_upgrader.hpp"

namespace despatch::protocol {

Scenario read_scenario(std::string_view text) {
  const codec::Document document{text, codec::Missing::defaulted};
  const codec::Node format = document.root().at("format");
  if (codec::read<int>(format) > scenario_format) format.fail("a newer program wrote it. Use a newer despatchbox");
  if (format.integer(1, scenario_format) == scenario_format) return codec::read<Scenario>(document.root());
  scenario::Findings findings;
  scenario::Value older = scenario::parse(text, findings);
  upgrade_scenario(older);
  return codec::decode_stored<Scenario>(to_json(older));
}

std::string write_scenario(const Scenario& scenario) { return codec::encode(scenario); }

Settings read_settings(std::string_view text) { return codec::decode_stored<Settings>(text); }

std::string write_settings(const Settings& settings) { return codec::encode(settings); }

}  // namespace despatch::protocol
