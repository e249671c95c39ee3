#include "server/api/routes.hpp"
#include "server/auth/passwords.hpp"
#include "server/store/access.hpp"

namespace despatch::accounts {

std::string show_session(Call& call) {
  return codec::encode(lobby::Session{call.visitor(), store::has_owner(call.db())});
}

std::string sign_in(Call& call) {
  store::Connection& db = call.db();
  const auto form = call.body<lobby::SignIn>();
  const auto wrong = [] {
    return Rejection{net::Status::unauthorized, "bad_credentials", "The name or the password is wrong."};
  };
  const auto found = credentials_named(db, form.name);
  // An unknown name takes as long as a wrong password, so the delay does not tell who has an account.
  if (!found) hash_password(form.password);
  if (!found || !password_matches(found->password_hash, form.password)) throw wrong();
  db.transaction([&] {
    // The password may have been changed, through another server, while this one was being checked.
    store::lock_account(db, found->account.id);
    const auto latest = credentials_named(db, form.name);
    if (!latest || latest->password_hash != found->password_hash) throw wrong();
    call.sign_in(found->account);
  });
  return codec::encode(lobby::Session{found->account, store::has_owner(call.db())});
}

std::string sign_out(Call& call) {
  call.sign_out();
  return nothing;
}

std::string list_sign_ins(Call& call) {
  const lobby::Account account = call.member();
  return codec::encode(lobby::Devices{store::sign_ins_of(call.db(), account.id, call.session().value())});
}

std::string end_sign_in(Call& call) {
  if (!store::end_sign_in(call.db(), call.member().id, call.id(0))) throw not_found("sign-in of yours");
  return nothing;
}

}  // namespace despatch::accounts
