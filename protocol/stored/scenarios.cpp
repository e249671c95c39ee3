#include "protocol/stored/scenarios.hpp"
#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"

namespace despatch::protocol {

Scenario read_scenario(std::string_view text) {
  const codec::Document document{text};
  const codec::Node format = document.root().at("format");
  if (codec::read<int>(format) != scenario_format)
    format.fail("this program reads format " + std::to_string(scenario_format));
  return codec::read<Scenario>(document.root());
}

std::string write_scenario(const Scenario& scenario) { return codec::encode(scenario); }

Settings read_settings(std::string_view text) { return codec::decode<Settings>(text); }

std::string write_settings(const Settings& settings) { return codec::encode(settings); }

}  // namespace despatch::protocol
