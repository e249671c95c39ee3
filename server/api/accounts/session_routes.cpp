#include <algorithm>
#include <tuple>
#include "protocol/http/notices.hpp"
#include "server/api/routes.hpp"
#include "server/auth/credentials.hpp"
#include "server/auth/passwords.hpp"
#include "server/store/access.hpp"
#include "server/store/accounts.hpp"

namespace despatch::api {
namespace {

std::string show_session(RequestContext& context) {
  const std::optional<lobby::Account> account = context.visitor();
  if (account) context.note_origin_of(*account);
  return codec::encode(lobby::Session{account, store::has_owner(context.db())});
}

std::string sign_in(RequestContext& context) {
  store::Connection& db = context.db();
  const auto form = context.body<lobby::SignIn>();
  const auto wrong = [] {
    return net::HttpError{net::Status::unauthorized, "bad_credentials", "The name or the password is wrong."};
  };
  const std::vector<store::Credentials> named = auth::credentials_named(db, form.name);
  // An unknown name takes as long as a wrong password, so the delay does not tell who has an account.
  if (named.empty()) auth::hash_password(form.password);
  const auto found = std::ranges::find_if(
      named, [&](const auto& each) { return auth::password_matches(each.password_hash, form.password); });
  if (found == named.end()) throw wrong();
  db.transaction([&] {
    // The password may have been changed, through another server, while this one was being checked.
    store::lock_account(db, found->account.id);
    if (store::password_hash_of(db, found->account.id) != found->password_hash) throw wrong();
    context.sign_in(found->account);
  });
  return codec::encode(lobby::Session{found->account, store::has_owner(context.db())});
}

// A page on an iPhone's home screen has cookies of its own, so its owner carries a code to it from Safari.
std::string make_sign_in_code(RequestContext& context) {
  std::ignore = context.member();
  const std::string code = store::random_token();
  store::set_sign_in_code(context.db(), context.session().value(), store::hash_token(code), std::chrono::minutes{15});
  return codec::encode(notices::SignInCode{code});
}

std::string sign_in_by_code(RequestContext& context) {
  store::Connection& db = context.db();
  const auto maker = store::spend_sign_in_code(db, store::hash_pasted_token(context.body<notices::SignInCode>().code));
  const auto makers_account = [&] {
    if (auto account = maker ? store::find_session(db, *maker) : std::nullopt) return *std::move(account);
    throw net::HttpError{net::Status::not_found, "bad_token",
                         "That code is used or out of date. Copy a new one, or give your name and password."};
  };
  const lobby::Account account = makers_account();
  db.transaction([&] {
    // A change of password may have ended that sign-in meanwhile.
    store::lock_account(db, account.id);
    context.sign_in(makers_account());
  });
  return codec::encode(lobby::Session{account, store::has_owner(db)});
}

std::string sign_out(RequestContext& context) {
  context.sign_out();
  return empty_object;
}

std::string list_sign_ins(RequestContext& context) {
  const lobby::Account account = context.member();
  return codec::encode(lobby::Devices{store::sign_ins_of(context.db(), account.id, context.session().value())});
}

std::string end_sign_in(RequestContext& context) {
  if (!store::end_sign_in(context.db(), context.member().id, context.id(0))) throw not_found("sign-in of yours");
  return empty_object;
}

}  // namespace

std::vector<Route> session_routes() {
  return {
      Route{"GET", "/api/session", show_session},
      Route{"POST", "/api/session", sign_in, Cost::hashes_a_password},
      Route{"POST", "/api/session/code", make_sign_in_code},
      Route{"POST", "/api/session/code/accept", sign_in_by_code, Cost::stores_nothing},
      Route{"DELETE", "/api/session", sign_out},
      Route{"GET", "/api/account/sign-ins", list_sign_ins},
      Route{"DELETE", "/api/account/sign-ins/*", end_sign_in},
  };
}

}  // namespace despatch::api
