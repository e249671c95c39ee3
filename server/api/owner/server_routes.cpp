#include "core/model/ids.hpp"
#include "protocol/http/owner.hpp"
#include "server/api/routes.hpp"
#include "server/auth/credentials.hpp"
#include "server/auth/recovery.hpp"
#include "server/log/log.hpp"
#include "server/store/accounts.hpp"
#include "server/store/hosting.hpp"

namespace despatch::api {
namespace {

std::string show_server(RequestContext& context) {
  context.require_owner();
  return codec::encode(lobby::ServerReport{context.check_server(), store::hosted_campaigns(context.db())});
}

// It asks for his password, or a phone left on the table would open every account.
std::string make_password_link(RequestContext& context) {
  context.require_owner();
  store::Connection& db = context.db();
  const auto form = context.body<lobby::PasswordLinkOrder>();
  auth::confirm_password(db, context.member(), form.password);
  lobby::PasswordLink made;
  db.transaction([&] {
    if (!is_valid_id(form.account) || !store::lock_account(db, form.account)) throw not_found("account");
    made.link = context.link(auth::recovery_fragment(db, {form.account, true}));
  });
  logging::info("The owner has made a password link for account {}", form.account);
  return codec::encode(made);
}

}  // namespace

std::vector<Route> server_routes() {
  return {
      Route{"GET", "/api/server", show_server},
      Route{"POST", "/api/server/password-links", make_password_link, Cost::hashes_a_password},
  };
}

}  // namespace despatch::api
