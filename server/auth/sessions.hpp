#pragma once

#include <chrono>
#include <optional>
#include <string>
#include "server/net/message.hpp"
#include "server/store/tokens.hpp"

// The cookie that holds a sign-in.
namespace despatch::auth {

inline constexpr std::chrono::seconds session_life = std::chrono::days{365};

std::optional<store::TokenHash> session_of(const net::Request& request);
// The value of a Set-Cookie header.
std::string session_cookie(const std::string& token, std::chrono::seconds life, bool secure);

}  // namespace despatch::auth
