#pragma once

#include <stdexcept>
#include <string>

#include "server/net/message.hpp"

namespace despatch::accounts {

// Ends a request with a lobby::Failure. Being thrown, it also rolls back the transaction that it leaves.
class Rejection : public std::runtime_error {
 public:
  Rejection(net::Status status, const char* code, const std::string& message)
      : std::runtime_error(message), status_(status), code_(code) {}

  [[nodiscard]] net::Response response() const { return net::failure(status_, code_, what()); }

 private:
  net::Status status_;
  const char* code_;
};

inline Rejection dead_link() {
  return {net::Status::not_found, "bad_token", "This link has been used, replaced or revoked. Ask for a new one."};
}

inline Rejection not_found(const std::string& what) {
  return {net::Status::not_found, "not_found", "There is no such " + what + "."};
}

}  // namespace despatch::accounts
