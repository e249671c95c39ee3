#pragma once

#include <string>

#include "server/api/gazette/public_sites.hpp"
#include "server/api/router.hpp"
#include "server/auth/password_attempts.hpp"
#include "server/cli/serving/serving.hpp"
#include "server/cli/serving/trials.hpp"
#include "server/host/host.hpp"
#include "server/net/listener.hpp"
#include "server/net/public_origin.hpp"
#include "server/net/static_files.hpp"

namespace despatch::embedded {
Files client();
}  // namespace despatch::embedded

namespace despatch::cli {

// Joins the client's files, the lobby and the host behind one port.
class Service {
 public:
  Service(const std::string& database_url, net::PublicOrigin public_origin, api::ServerChecks checks,
          const ServeOptions& options, const net::Listener& listener);

  net::Handlers handlers();
  host::Host& host() { return host_; }

 private:
  net::Task<net::Response> respond(const net::Request& request);
  net::Response readiness();
  net::Task<net::Response> respond_to_password(const net::Request& request);
  net::Task<net::Response> respond_from_lobby(const net::Request& request, store::Workers& workers);
  net::Task<net::Response> respond_to_reader(const net::Request& request);
  api::Outcome respond_within_budget(store::Connection& db, const net::Request& request);

  net::PublicOrigin public_origin_;
  api::ServerChecks checks_;
  net::StaticFiles files_;
  const net::Listener* listener_;
  bool shows_metrics_;
  auth::PasswordAttempts attempts_;
  api::DailyChanges changes_;
  // Apart, so that no crowd in the lobby delays play and no run of sign-ins or photographs delays the lobby.
  host::WorkerPools pools_;
  store::Workers lobby_workers_;
  store::Workers password_workers_;
  store::Workers photo_workers_;
  api::PublicSites sites_;  // For the one site worker alone.
  store::Workers site_worker_;
  Trials trials_;
  host::Host host_;
};

}  // namespace despatch::cli
