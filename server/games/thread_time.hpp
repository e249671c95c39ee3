#pragma once

#include <chrono>

namespace despatch::games {

using ProcessorTime = std::chrono::duration<double>;

// Of the calling thread, since it began.
ProcessorTime thread_time();

}  // namespace despatch::games
