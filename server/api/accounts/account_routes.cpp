#include "protocol/http/people.hpp"
#include "protocol/names/names.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/campaigns/leaving.hpp"
#include "server/api/routes.hpp"
#include "server/auth/credentials.hpp"
#include "server/auth/names.hpp"
#include "server/auth/passwords.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"

namespace despatch::api {
namespace {

store::Credentials credentials_for(const lobby::SignUp& form, bool owner) {
  const lobby::Account account{store::random_id(), auth::checked_name(form.name, auth::max_member_name), owner, owner};
  return {account, auth::new_password_hash(form.password)};
}

std::string sign_up(RequestContext& context) {
  store::Connection& db = context.db();
  const auto form = context.body<lobby::SignUp>();
  const store::TokenHash token = store::hash_pasted_token(form.token);
  const bool owner = store::is_owner_link(db, token);
  if (!owner) invitation_of(context, token);

  const store::Credentials credentials = credentials_for(form, owner);
  lobby::SignedUp signed_up{credentials.account};
  const lobby::Account& account = signed_up.account;
  db.transaction([&] {
    if (owner && !store::spend_owner_link(db, token)) throw dead_link();
    auth::claim_name(db, account.name);
    store::add_account(db, credentials, names::key(account.name));
    if (!owner) signed_up.campaign = take_seat(context, token, account).campaign;
    context.sign_in(account);
  });
  return codec::encode(signed_up);
}

std::string list_accounts(RequestContext& context) {
  context.require_owner();
  return codec::encode(lobby::Accounts{store::all_accounts(context.db())});
}

std::string set_permission(RequestContext& context) {
  context.require_owner();
  const auto account = store::permit(context.db(), context.id(0), context.body<lobby::Permission>().may_organise);
  if (!account) throw not_found("account");
  return codec::encode(*account);
}

std::string delete_account(RequestContext& context) {
  store::Connection& db = context.db();
  auth::confirm_password(context.db(), context.member(), context.body<lobby::DeleteAccount>().password);
  db.transaction([&] {
    const lobby::Account account = context.locked_member();
    if (account.owner) {
      throw net::HttpError{net::Status::conflict, "only_owner",
                           "You own this server, so your account cannot be deleted."};
    }
    for (const lobby::Listing& listing : store::campaigns_of(db, account.id)) {
      withdraw_from(context, listing.campaign, account);
    }
    for (const lobby::TableListing& listing : store::one_offs_of(db, account.id))
      delete_game(context, listing.table, protocol::GameKind::one_off);
    store::remove_account(db, account.id);
  });
  context.sign_out();
  return empty_object;
}

}  // namespace

std::vector<Route> account_routes() {
  return {
      Route{"POST", "/api/accounts", sign_up, Cost::hashes_a_password},
      Route{"GET", "/api/accounts", list_accounts},
      Route{"PUT", "/api/accounts/*/permission", set_permission},
      Route{"POST", "/api/account/deletion", delete_account, Cost::hashes_a_password},
  };
}

}  // namespace despatch::api
