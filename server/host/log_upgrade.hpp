#pragma once

#include <string>

#include "server/store/connection.hpp"

namespace despatch::host {

// Tells anew the log entries that an older program stored. It does the work once for each campaign, and blocks.
void upgrade_log(store::Connection& db, const std::string& campaign);

}  // namespace despatch::host
