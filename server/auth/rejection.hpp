#pragma once

#include <stdexcept>
#include <string>

#include "protocol/codec/encode.hpp"
#include "protocol/http/lobby.hpp"
#include "server/net/message.hpp"

namespace despatch::accounts {

// Ends a request with a lobby::Failure. Being thrown, it also rolls back the transaction that it leaves.
class Rejection : public std::runtime_error {
 public:
  Rejection(net::Status status, const char* code, const std::string& message,
            std::optional<std::vector<std::string>> faults = {})
      : std::runtime_error(message), status_(status), code_(code), faults_(std::move(faults)) {}

  [[nodiscard]] net::Response response() const {
    return net::json_response(status_, codec::encode(lobby::Failure{code_, what(), faults_}));
  }

 private:
  net::Status status_;
  const char* code_;
  std::optional<std::vector<std::string>> faults_;
};

inline Rejection dead_link() {
  return {net::Status::not_found, "bad_token", "This link has been used, replaced or revoked. Ask for a new one."};
}

inline Rejection seat_taken() { return {net::Status::conflict, "seat_taken", "A member sits in that seat already."}; }

inline Rejection not_found(const std::string& what) {
  return {net::Status::not_found, "not_found", "There is no such " + what + "."};
}

}  // namespace despatch::accounts
