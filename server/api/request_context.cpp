#include "server/api/request_context.hpp"

#include "server/auth/devices.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {

std::optional<lobby::Account> RequestContext::visitor() const {
  const auto token = session();
  return token ? store::find_session(*db_, *token) : std::nullopt;
}

std::optional<store::TokenHash> RequestContext::seat_token() const {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request_->header("authorization");
  if (net::lower_case(header.substr(0, scheme.size())) != scheme) return std::nullopt;
  return store::hash_token(std::string{header.substr(scheme.size())});
}

lobby::Account RequestContext::member() const {
  auto account = visitor();
  if (!account) throw net::HttpError{net::Status::unauthorized, "signed_out", "Sign in first."};
  return std::move(*account);
}

lobby::Account RequestContext::locked_member() const {
  store::lock_account(*db_, member().id);
  return member();
}

void RequestContext::require_owner() const {
  if (!member().owner)
    throw net::HttpError{net::Status::forbidden, "forbidden", "Only the server's owner may do this."};
}

std::string RequestContext::link(const std::string& fragment) const { return origin() + "/#" + fragment; }

void RequestContext::sign_in(const lobby::Account& account) {
  const std::string token = store::random_token();
  store::add_session(*db_, store::hash_token(token), account.id, auth::device_in_words(request_->header("user-agent")),
                     auth::session_life);
  sign_out();
  cookie_ = auth::session_cookie(token, auth::session_life, public_origin_->is_secure());
}

void RequestContext::sign_out() {
  if (const auto token = session()) store::remove_session(*db_, *token);
  cookie_ = auth::session_cookie("", {}, public_origin_->is_secure());
}

Outcome RequestContext::outcome(std::string json) const {
  Outcome outcome{net::json_response(net::Status::ok, std::move(json)), effects_};
  if (cookie_) outcome.response.headers["set-cookie"] = *cookie_;
  return outcome;
}

}  // namespace despatch::api
