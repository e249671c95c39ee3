#include "server/auth/sessions.hpp"
#include <fmt/format.h>

namespace despatch::auth {
namespace {

constexpr std::string_view cookie_name = "despatchbox_session";

}  // namespace

std::optional<store::TokenHash> session_of(const net::Request& request) {
  const auto token = request.cookie(cookie_name);
  if (!token) return std::nullopt;
  return store::hash_token(*token);
}

std::string session_cookie(const std::string& token, std::chrono::seconds life, bool secure) {
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name, token, life.count(),
                     secure ? "; Secure" : "");
}

}  // namespace despatch::auth
