#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/frames/refused.hpp"

// The WebSocket frames that a client sends.
namespace despatch::frames {

inline constexpr int protocol_version = 1;
inline constexpr std::size_t max_frame_bytes = std::size_t{64} * 1024;
inline constexpr std::size_t max_request_id_bytes = 128;

struct Hello {
  std::string campaign;
  std::optional<std::string> token;
  bool public_only = false;  // He asks for no more than a spectator sees.
  bool takes_patches = false;
};

struct Command {
  std::string json;
};

struct Query {
  std::string json;
};

// The one query that the host answers itself.
struct LogQuery {
  std::optional<std::int64_t> before;
};

struct Incoming {
  std::optional<std::string> id;  // Always there for a command or a query, and for a bad frame if it can be read.
  std::variant<protocol::Refused, Hello, Command, Query, LogQuery> body;
};

Incoming decode(std::string_view text);

}  // namespace despatch::frames
