#include "server/host/host.hpp"

#include <algorithm>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/host/live_game.hpp"
#include "server/host/membership.hpp"
#include "server/host/offload.hpp"
#include "server/host/socket_session.hpp"
#include "server/log/log.hpp"

namespace despatch::host {
namespace {

constexpr std::chrono::milliseconds between_sweeps{500};

}  // namespace

net::Task<> Host::serve_socket(Handshake handshake, std::shared_ptr<net::Socket> socket) {
  if (!sweep_timer_) {
    const net::Executor executor = co_await boost::asio::this_coro::executor;
    sweep_timer_.emplace(executor);
    net::spawn(executor, sweep_periodically());
  }
  const auto session = std::make_shared<SocketSession>(*this, std::move(handshake), socket);
  sessions_.insert(session);
  try {
    co_await session->run();
  } catch (const std::exception& fault) {
    logging::error("A connection failed: {}", fault.what());
    socket->close(net::CloseCode::going_away);
  }
  sessions_.erase(session);
}

net::Task<> Host::refresh(std::string id) {
  const std::shared_ptr<LiveGame> held = live_game(id);
  try {
    co_await held->refresh();
  } catch (const std::exception& fault) {
    logging::warn("Campaign {} has yet to catch up: {}", id, fault.what());
  }
}

net::Task<> Host::check_grants() {
  if (sessions_.empty()) co_return;
  const auto read_mark = [](store::Connection& db) { return store::revocation_mark(db); };
  const std::int64_t mark = co_await offload(workers(), read_mark);
  std::vector<std::shared_ptr<SocketSession>> unchecked;
  std::vector<store::Grant> grants;
  for (const auto& session : sessions_) {
    const std::optional<SocketAuth>& auth = session->auth();
    if (!auth || auth->checked_at == mark) continue;
    unchecked.push_back(session);
    grants.push_back(auth->grant);
  }
  if (grants.empty()) co_return;
  const auto check = [&](store::Connection& db) { return store::revoked_grants(db, grants); };
  const std::vector<std::size_t> lapsed = co_await offload(workers(), check);
  for (const std::size_t index : lapsed) unchecked.at(index)->revoke();
  for (const auto& session : unchecked) session->confirm(mark);
}

net::Task<> Host::review_umpires() {
  std::set<std::string> ids;
  for (const auto& session : sessions_) {
    if (session->is_former_umpire()) ids.insert(session->auth().value().grant.place.campaign);
  }
  for (const std::string& id : ids) {
    const store::Workers::Job review = [&](store::Connection& db) { review_umpire(db, id); };
    co_await offload_job(workers(), review);
    co_await refresh(id);
  }
}

net::Task<> Host::sweep() {
  try {
    co_await check_grants();
    co_await review_umpires();
  } catch (const store::Unavailable& fault) {
    logging::debug("Sockets will be checked when the database is back: {}", fault.what());
  } catch (const std::exception& fault) {
    logging::error("Sockets could not be checked: {}", fault.what());
  }
}

net::Task<> Host::sweep_periodically() {
  boost::asio::steady_timer& timer = sweep_timer_.value();
  while (!stopping_) {
    boost::system::error_code cancelled;
    timer.expires_after(between_sweeps);
    co_await timer.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
    if (!cancelled) co_await sweep();
  }
}

void Host::close_sockets_of(const std::string& id, protocol::GameKind kind) {
  const char* reason =
      kind == protocol::GameKind::one_off ? "This battle has been deleted." : "This campaign has been deleted.";
  for (const auto& session : sessions_) session->close_if_in(id, reason);
}

void Host::tell_everyone(const protocol::Refused& news) {
  for (const auto& session : sessions_) session->tell(news);
}

std::shared_ptr<LiveGame> Host::live_game(const std::string& id) {
  if (auto live = games_[id].lock()) return live;
  std::shared_ptr<LiveGame> opened{
      new LiveGame{id, *pools_, seat_quota_bytes_, [this] { return check_grants(); }, budgets_.is_enforced()},
      [this, id](LiveGame* idle) {
        const std::unique_ptr<LiveGame> owned{idle};
        games_.erase(id);
      }};
  if (stopping_) opened->close();
  games_[id] = opened;
  return opened;
}

void Host::stop() {
  stopping_ = true;
  if (sweep_timer_) sweep_timer_->cancel();
  for (const auto& [id, live] : games_) live.lock()->close();
}

bool Host::is_busy() const {
  return std::ranges::any_of(games_, [](const auto& live) { return live.second.lock()->is_busy(); });
}

}  // namespace despatch::host
