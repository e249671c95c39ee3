#include <fmt/format.h>

#include <algorithm>

#include "protocol/names/names.hpp"
#include "server/api/routes.hpp"
#include "server/auth/credentials.hpp"
#include "server/auth/passwords.hpp"
#include "server/auth/recovery.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/store/access.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/notices/outbox.hpp"

namespace despatch::api {
namespace {

constexpr int most_mailed_links = 3;

store::Recovery recovery_of(const RequestContext& context, const std::string& token) {
  auto recovery = store::find_recovery(context.db(), store::hash_pasted_token(token));
  if (!recovery) throw dead_link();
  return std::move(*recovery);
}

// A mailed link is announced too, since the operator can read the mail that his server sends.
void tell_clubs(RequestContext& context, const lobby::Account& account, bool by_operator) {
  const std::string text = fmt::format("The password of {} has been reset with a link {}.", account.name,
                                       by_operator ? "from the server's operator" : "sent by mail");
  for (const lobby::Listing& listing : store::campaigns_of(context.db(), account.id)) {
    host::tell_club(context.db(), listing.campaign, text);
    context.effects().advanced.push_back(listing.campaign);
  }
}

std::string change_password(RequestContext& context) {
  const auto form = context.body<lobby::NewPassword>();
  auth::confirm_password(context.db(), context.member(), form.old_password);
  const std::string hash = auth::new_password_hash(form.password);
  context.db().transaction(
      [&] { store::set_password(context.db(), context.locked_member().id, hash, context.session()); });
  return empty_object;
}

void mail_recovery_link(store::Connection& db, const std::string& id) {
  const auto has_enough = [&] { return store::mailed_recoveries(db, id) >= most_mailed_links; };
  // A lock waits for the disk, and by timing that again and again a stranger could tell that the address is known.
  if (has_enough()) return;
  db.transaction([&] {
    const std::optional<lobby::Account> account = store::lock_account(db, id);
    if (!account || has_enough()) return;
    const store::DirectMessage mail{
        "Choose a new password",
        fmt::format("Somebody has asked to reset the password of {}. The link works once, for an "
                    "hour. If it was not you, do nothing.",
                    account->name),
        auth::recovery_fragment(db, {id, false})};
    store::queue_mail(db, id, mail, host::now().time);
  });
}

std::string ask_for_recovery(RequestContext& context) {
  const std::string typed = context.body<lobby::Forgotten>().name;
  std::vector<std::string> accounts = store::accounts_mailed_at(context.db(), names::tidy(typed));
  for (const store::Credentials& each : auth::credentials_named(context.db(), typed)) {
    if (std::ranges::find(accounts, each.account.id) == accounts.end()) accounts.push_back(each.account.id);
  }
  for (const std::string& account : accounts) mail_recovery_link(context.db(), account);
  return empty_object;
}

std::string preview_recovery(RequestContext& context) {
  const store::Recovery recovery = recovery_of(context, context.body<lobby::RecoveryLink>().token);
  const std::optional<lobby::Account> account = store::lock_account(context.db(), recovery.account);
  if (!account) throw dead_link();
  return codec::encode(lobby::Forgotten{account->name});
}

std::string recover(RequestContext& context) {
  store::Connection& db = context.db();
  const auto form = context.body<lobby::Recovery>();
  const store::Recovery recovery = recovery_of(context, form.token);
  const std::string hash = auth::new_password_hash(form.password);
  lobby::Session session{.has_owner = true};
  db.transaction([&] {
    session.account = store::lock_account(db, recovery.account);
    // Another request may have spent the link meanwhile.
    recovery_of(context, form.token);
    store::set_password(db, recovery.account, hash, std::nullopt);
    store::revoke_seat_tokens(db, recovery.account);
    tell_clubs(context, session.account.value(), recovery.by_operator);
    context.sign_in(session.account.value());
  });
  return codec::encode(session);
}

}  // namespace

std::vector<Route> password_routes() {
  return {
      Route{"PUT", "/api/account/password", change_password, Cost::hashes_a_password},
      Route{"POST", "/api/recoveries", ask_for_recovery},
      Route{"POST", "/api/recoveries/preview", preview_recovery, Cost::stores_nothing},
      Route{"POST", "/api/recoveries/accept", recover, Cost::hashes_a_password},
  };
}

}  // namespace despatch::api
