#pragma once

#include <string>
#include <vector>
#include "server/store/accounts.hpp"

namespace despatch::auth {

// Closest spelling first. There can be several only among accounts that were made when fewer names counted as the same.
std::vector<store::Credentials> credentials_named(store::Connection& db, const std::string& name);
// For the command line. Throws, in words for the operator, unless the name picks out one account.
lobby::Account account_named(store::Connection& db, const std::string& name);

// Throws an HttpError unless that is the account's password.
void confirm_password(store::Connection& db, const lobby::Account& account, const std::string& password);

// Brings the stored keys of accounts' names up to date, since they depend on the versions of this program and of ICU.
void refresh_name_keys(store::Connection& db);

}  // namespace despatch::auth
