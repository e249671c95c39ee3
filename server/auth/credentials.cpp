#include "server/auth/credentials.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "protocol/names/names.hpp"
#include "server/auth/passwords.hpp"
#include "server/net/http_error.hpp"

namespace despatch::auth {

std::vector<store::Credentials> credentials_named(store::Connection& db, const std::string& name) {
  if (name.find('\0') != std::string::npos) return {};
  std::vector<store::Credentials> found = store::find_credentials(db, names::key(name));
  std::ranges::stable_partition(found,
                                [&](const auto& each) { return names::same_but_for_case(each.account.name, name); });
  return found;
}

lobby::Account account_named(store::Connection& db, const std::string& name) {
  const std::vector<store::Credentials> found = credentials_named(db, name);
  if (found.empty()) throw std::runtime_error(fmt::format("No account is named {}.", name));
  if (found.size() == 1 || names::same_but_for_case(found.front().account.name, name)) return found.front().account;
  std::string message = "Several accounts have names like that. Copy one exactly:";
  for (const store::Credentials& each : found) message += "\n  " + each.account.name;
  throw std::runtime_error(message);
}

void confirm_password(store::Connection& db, const lobby::Account& account, const std::string& password) {
  const std::optional<std::string> hash = store::password_hash_of(db, account.id);
  if (hash && password_matches(*hash, password)) return;
  throw net::HttpError{net::Status::forbidden, "bad_credentials", "That is not your present password."};
}

void refresh_name_keys(store::Connection& db) {
  for (const auto& [account, name, stored_key] : store::all_name_keys(db)) {
    if (const std::string key = names::key(name); key != stored_key) store::set_name_key(db, account, key);
  }
}

}  // namespace despatch::auth
