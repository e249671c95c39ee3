#pragma once

#include "server/store/connection.hpp"

namespace despatch::store {

// Brings the database up to this program's schema, all or nothing. Throws, having changed nothing, if it is newer.
void migrate(Connection& db);

}  // namespace despatch::store
