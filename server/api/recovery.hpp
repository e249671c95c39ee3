#pragma once

#include <string>

#include "server/store/connection.hpp"

namespace despatch::accounts {

// The operator's link, good once and for a day. Throws if no account has that name.
std::string operators_recovery_link(store::Connection& db, const std::string& origin, const std::string& name);

}  // namespace despatch::accounts
