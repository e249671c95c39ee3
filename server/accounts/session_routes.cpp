#include "server/accounts/names.hpp"
#include "server/accounts/passwords.hpp"
#include "server/accounts/routes.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {

std::string show_session(Call& call) {
  return codec::encode(lobby::Session{call.visitor(), store::has_owner(call.db())});
}

std::string sign_in(Call& call) {
  const auto [name, password] = call.body<lobby::SignIn>();
  const bool plausible = name.find('\0') == std::string::npos;
  const auto found = plausible ? store::find_credentials(call.db(), name_key(name)) : std::nullopt;
  // An unknown name takes as long as a wrong password, so the delay does not tell who has an account.
  if (!found) hash_password(password);
  if (!found || !password_matches(found->password_hash, password)) {
    throw Rejection{net::Status::unauthorized, "bad_credentials", "The name or the password is wrong."};
  }
  call.sign_in(found->account);
  return codec::encode(lobby::Session{found->account, store::has_owner(call.db())});
}

std::string sign_out(Call& call) {
  call.sign_out();
  return nothing;
}

}  // namespace despatch::accounts
