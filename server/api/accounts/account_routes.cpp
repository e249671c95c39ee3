#include "protocol/http/people.hpp"
#include "protocol/names/names.hpp"
#include "server/api/campaigns/applying.hpp"
#include "server/api/campaigns/joining.hpp"
#include "server/api/campaigns/leaving.hpp"
#include "server/api/routes.hpp"
#include "server/auth/credentials.hpp"
#include "server/auth/names.hpp"
#include "server/auth/owner_phrase.hpp"
#include "server/auth/passwords.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/club_links.hpp"

namespace despatch::api {
namespace {

// What lets a newcomer make an account.
struct Entrance {
  enum class Kind : std::uint8_t { owner, invitation, club_link };

  Kind kind = Kind::invitation;
  store::TokenHash token;
};

Entrance entrance_of(const RequestContext& context, const std::string& given) {
  store::Connection& db = context.db();
  const store::TokenHash token = store::hash_pasted_token(given);
  if (!store::has_owner(db)) {
    for (const store::TokenHash& key : {token, auth::hash_owner_phrase(given)}) {
      if (store::is_owner_link(db, key)) return {Entrance::Kind::owner, key};
    }
    throw net::HttpError{net::Status::not_found, "bad_token",
                         "That is neither the phrase in this server's settings nor the link that it last printed."};
  }
  if (store::find_club_link(db, token)) return {Entrance::Kind::club_link, token};
  invitation_of(context, token);
  return {Entrance::Kind::invitation, token};
}

std::string sign_up(RequestContext& context) {
  store::Connection& db = context.db();
  const auto form = context.body<lobby::SignUp>();
  const Entrance entrance = entrance_of(context, form.token);
  const bool owner = entrance.kind == Entrance::Kind::owner;
  lobby::SignedUp signed_up{{store::random_id(), auth::checked_name(form.name, auth::max_member_name), owner, owner}};
  lobby::Account& account = signed_up.account;
  if (entrance.kind == Entrance::Kind::club_link) account.provisional = true;
  const store::Credentials credentials{account, auth::new_password_hash(form.password)};
  db.transaction([&] {
    if (owner && !store::spend_owner_link(db, entrance.token)) throw dead_link();
    auth::claim_name(db, account.name);
    store::add_account(db, credentials, names::key(account.name));
    if (account.provisional) {
      signed_up.campaign = apply_by_link(context, entrance.token, account).campaign;
    } else if (!owner) {
      signed_up.campaign = take_seat(context, entrance.token, account).campaign;
    }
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
