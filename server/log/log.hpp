#pragma once

#include <fmt/core.h>
#include <cstdint>
#include <string_view>
#include <utility>

// The operator's log, on stderr. It hides spdlog, whose headers add seconds to each layer that includes them.
namespace despatch::logging {

enum class Level : std::uint8_t { debug, info, warn, error };

void start();
// From now on each line is a JSON object with `time`, `level` and `message`.
void use_json();

void write(Level level, std::string_view message);

template <Level Severity>
struct Writer {
  template <class... Values>
  void operator()(fmt::format_string<Values...> format, Values&&... values) const {
    write(Severity, fmt::format(format, std::forward<Values>(values)...));
  }
};

inline constexpr Writer<Level::debug> debug;
inline constexpr Writer<Level::info> info;
inline constexpr Writer<Level::warn> warn;
inline constexpr Writer<Level::error> error;

}  // namespace despatch::logging
