#include "server/cli/serving/service.hpp"

#include "server/auth/sessions.hpp"
#include "server/cli/serving/metrics.hpp"
#include "server/host/clock.hpp"
#include "server/host/errors.hpp"
#include "server/host/offload.hpp"
#include "server/store/accounts.hpp"

namespace despatch::cli {
namespace {

using net::Status;

auth::KnownDevices known_devices(const std::string& database_url) {
  store::Connection db{database_url};
  return auth::KnownDevices{db};
}

// A cookie counts only if it opens an account, since anybody can make up a new one for each request.
std::string payer_of(store::Connection& db, const net::Request& request) {
  const auto session = auth::session_of(request);
  const auto account = session ? store::find_session(db, *session) : std::nullopt;
  return account ? host::budget_of_account(account->id) : "visitor " + request.client_address;
}

net::Response not_ready() {
  const protocol::Refused refusal = host::cannot_store();
  return net::failure(Status::unavailable, refusal.code, refusal.message);
}

net::Response over_budget() {
  const protocol::Refused refusal = host::over_budget();
  return net::failure(Status::too_many_requests, refusal.code, refusal.message);
}

net::Response response_to(const std::exception& fault) {
  const protocol::Refused refusal = host::refusal_for(fault);
  const Status status = refusal.code == "try_again" ? Status::unavailable : Status::internal_error;
  return net::failure(status, refusal.code, refusal.message);
}

}  // namespace

Service::Service(const std::string& database_url, net::PublicOrigin public_origin, api::ServerChecks checks,
                 const ServeOptions& options, const net::Listener& listener)
    : public_origin_(std::move(public_origin)),
      checks_(std::move(checks)),
      files_(embedded::client()),
      listener_(&listener),
      shows_metrics_(options.metrics),
      attempts_(known_devices(database_url)),
      pools_(database_url),
      lobby_workers_(database_url, {.threads = 2, .backlog = 256}),
      password_workers_(database_url, {.threads = 1, .backlog = 64}),
      photo_workers_(database_url, {.threads = 1, .backlog = 32}),
      site_worker_(database_url, {.threads = 1, .backlog = 256}),
      host_(pools_, options.commands_per_second, options.seat_quota_kb * std::int64_t{1000}) {}

net::Handlers Service::handlers() {
  return {
      .respond = [this](const net::Request& request) { return respond(request); },
      .serve_socket =
          [this](const net::Request& request, std::shared_ptr<net::Socket> socket) {
            return host_.serve_socket(
                {auth::session_of(request), public_origin_.allows(request), request.client_address}, std::move(socket));
          },
  };
}

net::Task<net::Response> Service::respond(const net::Request& request) {
  if (request.path.starts_with("/api/")) {
    if (host_.readiness().state() == host::Readiness::State::hung) co_return not_ready();
    if (api::hashes_a_password(request)) co_return co_await respond_to_password(request);
    co_return co_await respond_from_lobby(request, api::decodes_a_picture(request) ? photo_workers_ : lobby_workers_);
  }
  if (request.path.starts_with(api::public_sites_path)) co_return co_await respond_to_reader(request);
  if (request.path == "/metrics" && shows_metrics_)
    co_return request.method == "GET" ? metrics_of(host_, listener_->connections()) : net::wrong_method("GET");
  if (request.path == "/ws") co_return net::failure(Status::bad_request, "bad_request", "Open a WebSocket here.");
  if (request.path == "/readyz") co_return request.method == "GET" ? readiness() : net::wrong_method("GET");
  if (request.path != "/healthz") co_return files_.respond(request);
  co_return request.method == "GET" ? net::json_response(Status::ok, R"({"status":"ok"})") : net::wrong_method("GET");
}

net::Response Service::readiness() {
  host_.readiness().watch();
  if (host_.readiness().state() != host::Readiness::State::ready) return not_ready();
  return net::json_response(Status::ok, R"({"status":"ok"})");
}

net::Task<net::Response> Service::respond_to_password(const net::Request& request) {
  if (auto refusal = attempts_.begin(request, host::now().time)) co_return std::move(*refusal);
  net::Response response = co_await respond_from_lobby(request, password_workers_);
  attempts_.end(request, response);
  co_return response;
}

// The budget is looked at only when the request's turn has come, or a crowd of them would all pass before one had paid.
api::Outcome Service::respond_within_budget(store::Connection& db, const net::Request& request) {
  const host::ProcessorTime began = host::thread_time();
  const host::Payer payer{&host_.budgets(), payer_of(db, request)};
  if (payer.is_overdrawn()) return {over_budget()};
  api::Outcome outcome = api::respond(db, public_origin_, checks_, changes_, request);
  payer.charge(host::thread_time() - began + host::request_overhead * 2);
  return outcome;
}

net::Task<net::Response> Service::respond_from_lobby(const net::Request& request, store::Workers& workers) {
  const net::Executor executor = co_await boost::asio::this_coro::executor;
  const auto job = [&](store::Connection& db) {
    host::give_way_to_play();
    // Passwords have limits of their own, and a stranger must not be able to spend a member's way in.
    return &workers == &password_workers_ ? api::respond(db, public_origin_, checks_, changes_, request)
                                          : respond_within_budget(db, request);
  };
  try {
    api::Outcome outcome = co_await host::offload(workers, job);
    if (outcome.effects.trial) co_return co_await trials_.play(*outcome.effects.trial);
    for (const auto& [id, kind] : outcome.effects.deleted) host_.close_sockets_of(id, kind);
    if (request.method != "GET" && outcome.response.status == Status::ok) co_await host_.sweep();
    for (const std::string& id : outcome.effects.advanced) net::spawn(executor, host_.refresh(id));
    co_return std::move(outcome.response);
  } catch (const std::exception& fault) {
    co_return response_to(fault);
  }
}

// Strangers have a thread and budgets of their own, so that no crowd of them delays play or the lobby.
net::Task<net::Response> Service::respond_to_reader(const net::Request& request) {
  if (host_.readiness().state() == host::Readiness::State::hung) co_return not_ready();
  const auto job = [&](store::Connection& db) {
    host::give_way_to_play();
    const host::ProcessorTime began = host::thread_time();
    const host::Payer payer{&host_.budgets(), "reader " + request.client_address};
    if (payer.is_overdrawn()) return over_budget();
    net::Response response = sites_.respond(db, public_origin_.origin_for(request), request);
    payer.charge(host::thread_time() - began + host::request_overhead * 2);
    return response;
  };
  try {
    co_return co_await host::offload(site_worker_, job);
  } catch (const std::exception& fault) {
    co_return response_to(fault);
  }
}

}  // namespace despatch::cli
