#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "protocol/frames/incoming.hpp"
#include "server/store/access.hpp"

namespace despatch::host {

// What came with the request that opened a socket.
struct Handshake {
  std::optional<store::TokenHash> session;
  bool origin_allowed = false;
  std::string client_address;
};

struct SocketAuth {
  store::Grant grant;
  std::optional<std::string> name;  // Of the account that sits there.
  std::optional<std::string> account;
  std::int64_t checked_at = 0;  // The revocation mark under which the grant was last found good.
  std::string budget;           // That its work is charged to, besides the seat's own. Empty if there is none.
};

// An account's own seat or, if it organises the game and has none, the organiser's chair. It blocks.
std::optional<store::Occupant> seat_by_cookie(store::Connection& db, const std::string& id, const std::string& account);

// The one seat that a hello opens. It blocks.
std::variant<SocketAuth, protocol::Refused> authorise(store::Connection& db, const Handshake& handshake,
                                                      const frames::Hello& hello);

}  // namespace despatch::host
