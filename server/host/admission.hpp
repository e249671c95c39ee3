#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/frames/incoming.hpp"
#include "server/store/seats.hpp"

namespace despatch::host {

// What came with the request that opened a socket.
struct Caller {
  std::optional<store::TokenHash> session;
  bool origin_allowed = false;
};

// The token or session on which a hello relies.
std::optional<store::TokenHash> credential_of(const Caller& caller, const frames::Hello& hello);

// The one seat that a hello opens. It blocks.
std::variant<store::Occupant, protocol::Refused> admit(store::Connection& db, const Caller& caller,
                                                       const frames::Hello& hello);

}  // namespace despatch::host
