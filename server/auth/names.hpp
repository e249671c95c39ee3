#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include "server/store/connection.hpp"

// Which new names are allowed. Each refuses by throwing an HttpError.
namespace despatch::auth {

inline constexpr std::size_t max_member_name = 40;
inline constexpr std::size_t max_campaign_name = 80;

// The name, tidied. Refuses one that is empty or too long, or has characters that cannot be seen.
std::string checked_name(std::string_view name, std::size_t most_characters);

// Refuses a name that could be taken for an account's. Until the transaction ends, other sign-ups wait.
void claim_name(store::Connection& db, const std::string& name);

}  // namespace despatch::auth
