#include "server/api/request_context.hpp"

#include "server/auth/devices.hpp"
#include "server/auth/known_devices.hpp"
#include "server/store/accounts.hpp"
#include "server/store/hosting.hpp"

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

lobby::Account RequestContext::admitted_member() const {
  lobby::Account account = member();
  if (!account.provisional) return account;
  throw net::HttpError{net::Status::forbidden, "forbidden", "You can do this once an organiser has admitted you."};
}

lobby::Account RequestContext::organiser() const {
  lobby::Account account = member();
  if (account.may_organise) return account;
  throw net::HttpError{net::Status::forbidden, "forbidden", "Ask the server's owner for leave to organise campaigns."};
}

void RequestContext::require_owner() const {
  if (!member().owner)
    throw net::HttpError{net::Status::forbidden, "forbidden", "Only the server's owner may do this."};
}

std::string RequestContext::link(const std::string& fragment) const { return origin() + "/#" + fragment; }

void RequestContext::note_origin_of(const lobby::Account& account) const {
  // Without an Origin header, the server cannot be sure whether a proxy in front of it speaks HTTPS.
  if (const auto learnt = public_origin_->worth_noting(*request_))
    store::note_origin(*db_, account.id, *learnt, request_->header("origin").empty());
}

void RequestContext::sign_in(const lobby::Account& account) {
  const std::string token = store::random_token();
  store::add_session(*db_, store::hash_token(token), account.id, auth::device_in_words(request_->header("user-agent")),
                     auth::session_life);
  end_session();
  cookies_ = {auth::session_cookie(token, auth::session_life, public_origin_->is_secure())};
  remember_device(account);
  note_origin_of(account);
}

void RequestContext::sign_out() {
  cookies_ = {auth::session_cookie("", {}, public_origin_->is_secure())};
  // The cookie that came with the sign-in may be close to its end.
  if (const auto account = visitor()) remember_device(*account);
  end_session();
}

void RequestContext::end_session() {
  if (const auto token = session()) store::remove_session(*db_, *token);
}

void RequestContext::remember_device(const lobby::Account& account) {
  cookies_.push_back(auth::KnownDevices{*db_}.cookie_for(account.name, public_origin_->is_secure()));
}

Outcome RequestContext::outcome(std::string json) const {
  Outcome outcome{net::json_response(net::Status::ok, std::move(json)), effects_};
  outcome.response.cookies = cookies_;
  for (const auto& [name, value] : headers_) outcome.response.headers[name] = value;
  return outcome;
}

}  // namespace despatch::api
