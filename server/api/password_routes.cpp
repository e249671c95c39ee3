#include <fmt/format.h>

#include "server/api/recovery.hpp"
#include "server/api/routes.hpp"
#include "server/auth/names.hpp"
#include "server/auth/passwords.hpp"
#include "server/host/clock.hpp"
#include "server/host/membership.hpp"
#include "server/store/access.hpp"
#include "server/store/accounts.hpp"
#include "server/store/campaigns.hpp"
#include "server/store/outbox.hpp"

namespace despatch::accounts {
namespace {

constexpr std::size_t min_password = 8;
constexpr int most_mailed_links = 3;
constexpr std::chrono::hours mailed_link_life{1};
constexpr std::chrono::hours operators_link_life{24};

std::string recovery_fragment(store::Connection& db, const store::Recovery& recovery) {
  const std::string token = store::random_token();
  store::add_recovery(db, store::hash_token(token), recovery,
                      recovery.by_operator ? operators_link_life : mailed_link_life);
  return "recover=" + token;
}

store::Recovery recovery_of(const Call& call, const std::string& token) {
  auto recovery = store::find_recovery(call.db(), store::hash_token(token));
  if (!recovery) {
    throw Rejection{net::Status::not_found, "bad_token", "This link has been used or has expired. Ask for a new one."};
  }
  return std::move(*recovery);
}

// A mailed link is announced too, since the operator can read the mail that his server sends.
void tell_clubs(Call& call, const lobby::Account& account, bool by_operator) {
  const std::string text = fmt::format("The password of {} has been reset with a link {}.", account.name,
                                       by_operator ? "from the server's operator" : "sent by mail");
  for (const lobby::Listing& listing : store::campaigns_of(call.db(), account.id)) {
    host::tell_club(call.db(), listing.campaign, text);
    call.effects().advanced.push_back(listing.campaign);
  }
}

}  // namespace

std::string new_password_hash(const std::string& password) {
  if (count_characters(password) >= min_password) return hash_password(password);
  throw Rejection{net::Status::bad_request, "bad_password",
                  fmt::format("A password has at least {} characters.", min_password)};
}

std::optional<store::Credentials> credentials_named(store::Connection& db, const std::string& name) {
  return name.find('\0') == std::string::npos ? store::find_credentials(db, name_key(name)) : std::nullopt;
}

void confirm_password(const Call& call, const std::string& password) {
  const auto own = credentials_named(call.db(), call.member().name);
  if (own && password_matches(own->password_hash, password)) return;
  throw Rejection{net::Status::forbidden, "bad_credentials", "That is not your present password."};
}

std::string change_password(Call& call) {
  const auto form = call.body<lobby::NewPassword>();
  confirm_password(call, form.old_password);
  const std::string hash = new_password_hash(form.password);
  call.db().transaction([&] { store::set_password(call.db(), call.locked_member().id, hash, call.session()); });
  return nothing;
}

std::string ask_for_recovery(Call& call) {
  store::Connection& db = call.db();
  const auto found = credentials_named(db, call.body<lobby::Forgotten>().name);
  if (!found) return nothing;
  const lobby::Account& account = found->account;
  db.transaction([&] {
    store::lock_account(db, account.id);
    if (store::mailed_recoveries(db, account.id) >= most_mailed_links) return;
    const store::OneOff mail{"Choose a new password",
                             fmt::format("Somebody has asked to reset the password of {}. The link works once, for an "
                                         "hour. If it was not you, do nothing.",
                                         account.name),
                             recovery_fragment(db, {account.id, false})};
    store::queue_mail(db, account.id, mail, host::now().time);
  });
  return nothing;
}

std::string recover(Call& call) {
  store::Connection& db = call.db();
  const auto form = call.body<lobby::Recovery>();
  const store::Recovery recovery = recovery_of(call, form.token);
  const std::string hash = new_password_hash(form.password);
  lobby::Session session{.has_owner = true};
  db.transaction([&] {
    session.account = store::lock_account(db, recovery.account);
    // Another request may have spent the link meanwhile.
    recovery_of(call, form.token);
    store::set_password(db, recovery.account, hash, std::nullopt);
    store::revoke_seat_tokens(db, recovery.account);
    tell_clubs(call, session.account.value(), recovery.by_operator);
    call.sign_in(session.account.value());
  });
  return codec::encode(session);
}

std::string operators_recovery_link(store::Connection& db, const std::string& origin, const std::string& name) {
  const auto found = credentials_named(db, name);
  if (!found) throw std::runtime_error("No account is named " + name + ".");
  return origin + "/#" + recovery_fragment(db, {found->account.id, true});
}

}  // namespace despatch::accounts
