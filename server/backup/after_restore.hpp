#pragma once

#include "server/store/connection.hpp"

namespace despatch::backup {

// Ends the sign-ins that a backup brings back, and tells each club which of its links work again. Call it inside the
// restore's transaction.
void settle_after_restore(store::Connection& db);

}  // namespace despatch::backup
