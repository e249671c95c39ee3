#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/http/lobby.hpp"
#include "server/api/errors.hpp"
#include "server/api/router.hpp"
#include "server/auth/sessions.hpp"

namespace despatch::api {

// One request to a route under /api, on a worker thread.
class RequestContext {
 public:
  RequestContext(store::Connection& db, const net::PublicOrigin& public_origin, const ServerChecks& checks,
                 const net::Request& request, std::vector<std::string> ids)
      : db_(&db), public_origin_(&public_origin), checks_(&checks), request_(&request), ids_(std::move(ids)) {}

  [[nodiscard]] store::Connection& db() const { return *db_; }
  // What stood for a `*` in the route's path.
  [[nodiscard]] const std::string& id(std::size_t index) const { return ids_.at(index); }
  template <class Body>
  [[nodiscard]] Body body() const {
    try {
      return codec::decode<Body>(request_->body);
    } catch (const codec::DecodeError& error) {
      throw net::HttpError{net::Status::bad_request, "bad_request", error.what()};
    }
  }

  [[nodiscard]] std::optional<store::TokenHash> session() const { return auth::session_of(*request_); }
  [[nodiscard]] std::optional<lobby::Account> visitor() const;
  // From an `Authorization: Bearer` header.
  [[nodiscard]] std::optional<store::TokenHash> seat_token() const;
  // These reject anyone else.
  [[nodiscard]] lobby::Account member() const;
  // Inside a transaction: until it ends, his account is neither deleted nor recovered.
  [[nodiscard]] lobby::Account locked_member() const;
  // Not one whose account is provisional, who may be anybody.
  [[nodiscard]] lobby::Account admitted_member() const;
  [[nodiscard]] lobby::Account organiser() const;
  void require_owner() const;

  [[nodiscard]] std::string origin() const { return public_origin_->origin_for(*request_); }
  [[nodiscard]] std::string link(const std::string& fragment) const;
  // Without a public URL, his notices will link to the address at which this request came.
  void note_origin_of(const lobby::Account& account) const;
  [[nodiscard]] std::vector<lobby::ServerCheck> check_server() const { return (*checks_)(*db_, *request_); }
  // Both end the session that the request came with.
  void sign_in(const lobby::Account& account);
  void sign_out();

  // For an answer that is not JSON, or may be cached. The name is in small letters.
  void set_header(const std::string& name, const std::string& value) { headers_[name] = value; }
  Effects& effects() { return effects_; }
  [[nodiscard]] Outcome outcome(std::string json) const;

 private:
  void end_session();
  void remember_device(const lobby::Account& account);

  store::Connection* db_;
  const net::PublicOrigin* public_origin_;
  const ServerChecks* checks_;
  const net::Request* request_;
  std::vector<std::string> ids_;
  std::vector<std::string> cookies_;
  net::Headers headers_;
  Effects effects_;
};

// The body of an answer that has nothing to say.
inline constexpr const char* empty_object = "{}";

}  // namespace despatch::api
