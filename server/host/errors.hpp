#pragma once

#include <cstdint>
#include <exception>

#include "protocol/frames/refused.hpp"

namespace despatch::host {

// Logs a fault, and words it for a client, who learns nothing of its details: `try_again` or `internal_error`.
protocol::Refused refusal_for(const std::exception& fault);

// What players are told while the database does not answer.
protocol::Refused cannot_store();

// A count of the work that has failed, which `refusal_for` adds to. Any failure may mean that nothing can be stored.
void count_fault();
std::uint64_t faults_so_far();

}  // namespace despatch::host
