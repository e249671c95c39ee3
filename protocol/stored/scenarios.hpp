#pragma once

#include <string>
#include <string_view>

#include "core/model/scenario.hpp"
#include "core/model/settings.hpp"

// A campaign's scenario and settings as JSON. Every `read_` throws codec::DecodeError.
namespace despatch::protocol {

Scenario read_scenario(std::string_view text);
std::string write_scenario(const Scenario& scenario);
Settings read_settings(std::string_view text);
std::string write_settings(const Settings& settings);

}  // namespace despatch::protocol
