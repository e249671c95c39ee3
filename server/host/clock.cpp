#include "server/host/clock.hpp"

#include <atomic>
#include <chrono>
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <utility>
#include "server/log/log.hpp"

namespace despatch::host {
namespace {

struct ClockState {
  std::string file;
  std::atomic<std::int64_t> correction_ms = 0;
  std::mutex mutex;
  protocol::UnixTime last_read = 0;
  std::vector<games::Outage> outages;
};

ClockState& state() {
  static ClockState only;
  return only;
}

std::int64_t machine_milliseconds() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

}  // namespace

std::int64_t unix_milliseconds() {
  if (!is_clock_injected()) return machine_milliseconds() + state().correction_ms;
  const std::scoped_lock lock{state().mutex};
  // A file caught half written holds too few digits, and must not turn the clock back.
  if (protocol::UnixTime read = 0; std::ifstream{state().file} >> read && read > state().last_read / 2)
    state().last_read = read;
  return state().last_read * 1000;
}

games::Now now() {
  const protocol::UnixTime time = unix_milliseconds() / 1000;
  const std::scoped_lock lock{state().mutex};
  return {time, state().outages};
}

void read_clock_from(const std::string& file) {
  state().file = file;
  if (unix_milliseconds() == 0) throw std::runtime_error("The clock file " + file + " holds no number of seconds");
}

bool is_clock_injected() { return !state().file.empty(); }

void sync_clock_to(const std::function<std::int64_t()>& read) {
  constexpr std::int64_t tolerance_ms = 1000;
  const std::int64_t asked = machine_milliseconds();
  const std::int64_t told = read();
  const std::int64_t answered = machine_milliseconds();
  const bool agrees = told >= asked - tolerance_ms && told <= answered + tolerance_ms;
  if (state().correction_ms.exchange(agrees ? 0 : told - answered) == 0 && !agrees)
    logging::warn("This machine's clock is {} s from the database's, which will be followed", (answered - told) / 1000);
}

void set_outages(std::vector<games::Outage> outages) {
  const std::scoped_lock lock{state().mutex};
  state().outages = std::move(outages);
}

std::int64_t today() { return std::chrono::floor<std::chrono::days>(std::chrono::seconds{now().time}).count(); }

}  // namespace despatch::host
