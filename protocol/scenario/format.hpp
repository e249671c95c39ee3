#pragma once

#include "protocol/http/scenarios.hpp"

namespace despatch::scenario {

// Every field with its limits, from which an editor can draw its forms.
lobby::ScenarioFormat describe_format();

}  // namespace despatch::scenario
