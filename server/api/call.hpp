#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/http/lobby.hpp"
#include "server/api/api.hpp"
#include "server/auth/rejection.hpp"

namespace despatch::accounts {

// One request to a route under /api, on a worker thread.
class Call {
 public:
  Call(store::Connection& db, const net::Site& site, const net::Request& request, std::vector<std::string> ids)
      : db_(&db), site_(&site), request_(&request), ids_(std::move(ids)) {}

  [[nodiscard]] store::Connection& db() const { return *db_; }
  // What stood for a `*` in the route's path.
  [[nodiscard]] const std::string& id(std::size_t index) const { return ids_.at(index); }
  template <class Body>
  [[nodiscard]] Body body() const {
    try {
      return codec::decode<Body>(request_->body);
    } catch (const codec::DecodeError& error) {
      throw Rejection{net::Status::bad_request, "bad_request", error.what()};
    }
  }

  [[nodiscard]] std::optional<store::TokenHash> session() const { return session_of(*request_); }
  [[nodiscard]] std::optional<lobby::Account> visitor() const;
  // From an `Authorization: Bearer` header.
  [[nodiscard]] std::optional<store::TokenHash> seat_token() const;
  // These reject anyone else.
  [[nodiscard]] lobby::Account member() const;
  // Inside a transaction: until it ends, his account is neither deleted nor recovered.
  [[nodiscard]] lobby::Account locked_member() const;
  void require_owner() const;

  [[nodiscard]] std::string link(const std::string& fragment) const;
  // Both end the session that the request came with.
  void sign_in(const lobby::Account& account);
  void sign_out();

  Effects& effects() { return effects_; }
  [[nodiscard]] Outcome outcome(std::string json) const;

 private:
  void set_cookie(const std::string& token, std::chrono::seconds life);

  store::Connection* db_;
  const net::Site* site_;
  const net::Request* request_;
  std::vector<std::string> ids_;
  std::optional<std::string> cookie_;
  Effects effects_;
};

// The body of an answer that has nothing to say.
inline constexpr const char* nothing = "{}";

}  // namespace despatch::accounts
