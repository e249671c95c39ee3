#include "server/api/routes.hpp"
#include "server/auth/names.hpp"
#include "server/store/accounts.hpp"

namespace despatch::accounts {
namespace {

store::Credentials credentials_for(const lobby::SignUp& form, bool owner) {
  const lobby::Account account{store::random_id(), checked_name(form.name, max_member_name), owner, owner};
  return {account, new_password_hash(form.password)};
}

}  // namespace

std::string sign_up(Call& call) {
  store::Connection& db = call.db();
  const auto form = call.body<lobby::SignUp>();
  const store::TokenHash token = store::hash_token(form.token);
  const bool owner = store::is_owner_link(db, token);
  if (!owner && !store::find_invitation(db, token)) throw dead_link();

  const store::Credentials credentials = credentials_for(form, owner);
  lobby::SignedUp signed_up{credentials.account};
  const lobby::Account& account = signed_up.account;
  db.transaction([&] {
    if (owner && !store::spend_owner_link(db, token)) throw dead_link();
    if (!store::add_account(db, credentials, name_key(account.name))) {
      throw Rejection{net::Status::conflict, "name_taken", "Somebody has that name already. Choose another."};
    }
    if (!owner) signed_up.campaign = take_seat(call, token, account).campaign;
    call.sign_in(account);
  });
  return codec::encode(signed_up);
}

std::string list_accounts(Call& call) {
  call.require_owner();
  return codec::encode(lobby::Accounts{store::all_accounts(call.db())});
}

std::string set_permission(Call& call) {
  call.require_owner();
  const auto account = store::permit(call.db(), call.id(0), call.body<lobby::Permission>().may_organise);
  if (!account) throw not_found("account");
  return codec::encode(*account);
}

}  // namespace despatch::accounts
