#include "server/auth/names.hpp"
#include <algorithm>
#include "protocol/names/names.hpp"
#include "server/net/http_error.hpp"
#include "server/store/accounts.hpp"

namespace despatch::auth {

std::string checked_name(std::string_view name, std::size_t most_characters) {
  std::string tidied = names::tidy(name);
  if (const auto fault = names::fault_in(tidied, most_characters))
    throw net::HttpError{net::Status::bad_request, "bad_name", *fault};
  return tidied;
}

void claim_name(store::Connection& db, const std::string& name) {
  const auto taken = [](const char* why) { return net::HttpError{net::Status::conflict, "name_taken", why}; };
  store::exclude_other_sign_ups(db);
  if (!store::find_credentials(db, names::key(name)).empty())
    throw taken("Somebody has that name already. Choose another.");
  const names::Likeness likeness{name};
  const auto looks_alike = [&](const lobby::Account& account) { return likeness.matches(account.name); };
  if (std::ranges::any_of(store::all_accounts(db), looks_alike))
    throw taken("That name looks too much like somebody else's. Choose another.");
}

}  // namespace despatch::auth
