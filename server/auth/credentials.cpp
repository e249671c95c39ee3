#include "server/auth/credentials.hpp"
#include "server/auth/names.hpp"
#include "server/auth/passwords.hpp"
#include "server/net/http_error.hpp"

namespace despatch::auth {

std::optional<store::Credentials> credentials_named(store::Connection& db, const std::string& name) {
  return name.find('\0') == std::string::npos ? store::find_credentials(db, name_key(name)) : std::nullopt;
}

void confirm_password(store::Connection& db, const lobby::Account& account, const std::string& password) {
  const auto own = credentials_named(db, account.name);
  if (own && password_matches(own->password_hash, password)) return;
  throw net::HttpError{net::Status::forbidden, "bad_credentials", "That is not your present password."};
}

}  // namespace despatch::auth
