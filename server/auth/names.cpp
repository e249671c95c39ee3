#include "server/auth/names.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "server/names/names.hpp"
#include "server/net/http_error.hpp"
#include "server/store/accounts.hpp"

namespace despatch::auth {

std::string checked_name(std::string_view name, std::size_t most_characters) {
  const auto bad_name = [](const std::string& why) {
    return net::HttpError{net::Status::bad_request, "bad_name", why};
  };
  std::string tidied = names::tidy(name);
  if (const std::optional<char32_t> hidden = names::hidden_character(tidied)) {
    throw bad_name(
        fmt::format("That name has a character that cannot be seen (U+{:04X}). Type it afresh, without pasting.",
                    static_cast<std::uint32_t>(*hidden)));
  }
  if (!names::is_visible(tidied) || names::count_characters(tidied) > most_characters)
    throw bad_name(fmt::format("A name has 1 to {} characters that can be seen.", most_characters));
  return tidied;
}

void claim_name(store::Connection& db, const std::string& name) {
  const auto taken = [](const char* why) { return net::HttpError{net::Status::conflict, "name_taken", why}; };
  store::exclude_other_sign_ups(db);
  if (!store::find_credentials(db, names::key(name)).empty())
    throw taken("Somebody has that name already. Choose another.");
  const auto looks_alike = [&](const lobby::Account& account) { return names::look_alike(name, account.name); };
  if (std::ranges::any_of(store::all_accounts(db), looks_alike))
    throw taken("That name looks too much like somebody else's. Choose another.");
}

}  // namespace despatch::auth
