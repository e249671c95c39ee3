#pragma once

#include <stdexcept>
#include <string>

#include "protocol/codec/encode.hpp"
#include "protocol/http/lobby.hpp"
#include "server/net/message.hpp"

namespace despatch::net {

// Ends a request with a lobby::Failure. Being thrown, it also rolls back the transaction that it leaves.
class HttpError : public std::runtime_error {
 public:
  HttpError(Status status, const char* code, const std::string& message,
            std::optional<std::vector<std::string>> faults = {})
      : std::runtime_error(message), status_(status), code_(code), faults_(std::move(faults)) {}

  [[nodiscard]] Response response() const {
    return json_response(status_, codec::encode(lobby::Failure{code_, what(), faults_}));
  }

 private:
  Status status_;
  const char* code_;
  std::optional<std::vector<std::string>> faults_;
};

}  // namespace despatch::net
