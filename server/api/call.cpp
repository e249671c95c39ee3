#include "server/api/call.hpp"

#include <fmt/format.h>

#include "server/auth/devices.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {
namespace {

constexpr std::string_view cookie_name = "despatchbox_session";
constexpr std::chrono::seconds session_life = std::chrono::days{365};

}  // namespace

std::optional<store::TokenHash> session_of(const net::Request& request) {
  const auto token = request.cookie(cookie_name);
  if (!token) return std::nullopt;
  return store::hash_token(*token);
}

std::optional<lobby::Account> Call::visitor() const {
  const auto token = session();
  return token ? store::find_session(*db_, *token) : std::nullopt;
}

std::optional<store::TokenHash> Call::seat_token() const {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request_->header("authorization");
  if (net::lower_case(header.substr(0, scheme.size())) != scheme) return std::nullopt;
  return store::hash_token(std::string{header.substr(scheme.size())});
}

lobby::Account Call::member() const {
  auto account = visitor();
  if (!account) throw Rejection{net::Status::unauthorized, "signed_out", "Sign in first."};
  return std::move(*account);
}

lobby::Account Call::locked_member() const {
  store::lock_account(*db_, member().id);
  return member();
}

void Call::require_owner() const {
  if (!member().owner) throw Rejection{net::Status::forbidden, "forbidden", "Only the server's owner may do this."};
}

std::string Call::link(const std::string& fragment) const { return site_->origin_for(*request_) + "/#" + fragment; }

void Call::sign_in(const lobby::Account& account) {
  const std::string token = store::random_token();
  store::add_session(*db_, store::hash_token(token), account.id, device_in_words(request_->header("user-agent")),
                     session_life);
  sign_out();
  set_cookie(token, session_life);
}

void Call::sign_out() {
  if (const auto token = session()) store::remove_session(*db_, *token);
  set_cookie("", {});
}

void Call::set_cookie(const std::string& token, std::chrono::seconds life) {
  cookie_ = fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name, token, life.count(),
                        site_->is_secure() ? "; Secure" : "");
}

Outcome Call::outcome(std::string json) const {
  Outcome outcome{net::json_response(net::Status::ok, std::move(json)), effects_};
  if (cookie_) outcome.response.headers["set-cookie"] = *cookie_;
  return outcome;
}

}  // namespace despatch::accounts
