#pragma once

#include <string>
#include "server/store/access.hpp"

namespace despatch::auth {

// Stores a new recovery link, and returns what follows its "#".
std::string recovery_fragment(store::Connection& db, const store::Recovery& recovery);

// The operator's link, good once and for a day. Throws if no account has that name.
std::string operators_recovery_link(store::Connection& db, const std::string& origin, const std::string& name);

}  // namespace despatch::auth
