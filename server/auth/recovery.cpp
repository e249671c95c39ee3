#include "server/auth/recovery.hpp"
#include "server/auth/credentials.hpp"

namespace despatch::auth {
namespace {

constexpr std::chrono::hours mailed_link_life{1};
constexpr std::chrono::hours operators_link_life{24};

}  // namespace

std::string recovery_fragment(store::Connection& db, const store::Recovery& recovery) {
  const std::string token = store::random_token();
  store::add_recovery(db, store::hash_token(token), recovery,
                      recovery.by_operator ? operators_link_life : mailed_link_life);
  return "recover=" + token;
}

std::string operators_recovery_link(store::Connection& db, const std::string& origin, const std::string& name) {
  return origin + "/#" + recovery_fragment(db, {account_named(db, name).id, true});
}

}  // namespace despatch::auth
