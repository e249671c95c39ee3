#pragma once

#include <exception>

#include "protocol/frames/refused.hpp"

namespace despatch::host {

// Logs a fault, and words it for a client, who learns nothing of its details: `try_again` or `internal_error`.
protocol::Refused refusal_for(const std::exception& fault);

}  // namespace despatch::host
