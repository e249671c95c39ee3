#pragma once

#include <optional>
#include <string>
#include "server/store/accounts.hpp"

namespace despatch::auth {

std::optional<store::Credentials> credentials_named(store::Connection& db, const std::string& name);
// Throws an HttpError unless that is the account's password.
void confirm_password(store::Connection& db, const lobby::Account& account, const std::string& password);

}  // namespace despatch::auth
