#include "server/host/socket_session.hpp"

#include <boost/asio/steady_timer.hpp>

#include "protocol/codec/writer.hpp"
#include "server/host/errors.hpp"
#include "server/host/live_game.hpp"
#include "server/host/offload.hpp"

namespace despatch::host {
namespace {

using protocol::Refused;

constexpr std::chrono::seconds hello_timeout{10};
constexpr std::chrono::milliseconds longest_pause{5000};
constexpr int most_unanswered = 64;
constexpr ProcessorTime cost_of_reading = std::chrono::microseconds{20};
constexpr ProcessorTime cost_of_a_hello = std::chrono::milliseconds{3};
constexpr ProcessorTime cost_of_a_byte = std::chrono::nanoseconds{20};
// PostgreSQL's, when it counts a log's entries or passes over them to an old page.
constexpr ProcessorTime cost_of_a_row = std::chrono::microseconds{1};

frames::Incoming read_frame(const net::Message& message) {
  if (message.is_text) return frames::decode(message.bytes);
  return {.body = Refused{"bad_frame", "Send JSON in text frames, not binary ones."}};
}

}  // namespace

SocketSession::SocketSession(Host& host, Handshake handshake, std::shared_ptr<net::Socket> socket)
    : host_(&host),
      handshake_(std::move(handshake)),
      socket_(std::move(socket)),
      rate_limit_(host.commands_per_second(), host.commands_per_second()),
      payer_{&host.budgets(), "address " + handshake_.client_address} {}

net::Task<> SocketSession::run() {
  const net::Executor executor = co_await boost::asio::this_coro::executor;
  boost::asio::steady_timer hello_timer{executor, hello_timeout};
  hello_timer.async_wait([self = shared_from_this()](const boost::system::error_code& cancelled) {
    if (!cancelled && !self->subscriber_) self->socket_->close(net::CloseCode::policy);
  });
  while (true) {
    const std::optional<net::Message> message = co_await socket_->read();
    if (!message) co_return;
    frames::Incoming frame = read_frame(*message);
    payer_.charge(cost_of_reading + cost_of_a_byte * message->bytes.size());
    if (const auto refusal = check_frame(frame)) {
      socket_->send(refusal_of(frame.id, *refusal));
      co_await pause_if_overdrawn();
      continue;
    }
    net::Task<> handling = handle(shared_from_this(), std::move(frame));
    // Waiting stops the reading: what follows a hello needs its outcome, and the campaign's queue stays bounded.
    if (++unanswered_ >= most_unanswered || !subscriber_) {
      co_await std::move(handling);
    } else {
      net::spawn(executor, std::move(handling));
    }
  }
}

// Even a refusal is work, so nothing more is read until he can pay for it.
net::Task<> SocketSession::pause_if_overdrawn() const {
  if (payer_.is_overdrawn()) co_await net::sleep_for(std::min(payer_.time_to_recover(), longest_pause));
}

void SocketSession::confirm(std::int64_t mark) {
  if (auth_) auth_->checked_at = mark;
}

void SocketSession::revoke() {
  disconnect("You have signed out or lost this seat, this token was revoked, or the game was deleted.");
}

bool SocketSession::is_former_umpire() const {
  return auth_ && subscriber_ && subscriber_->reader.seat == store::umpires_chair &&
         !games::is_named_umpire(game_->game(), auth_->name.value());
}

void SocketSession::close_if_in(const std::string& game, const std::string& reason) {
  if (auth_ && auth_->grant.place.campaign == game) disconnect(reason);
}

void SocketSession::tell(const Refused& news) { socket_->send(frames::refused(std::nullopt, news)); }

std::string SocketSession::command_key(const std::string& id) const {
  return game_->id() + ' ' + subscriber_->reader.seat + ' ' + id;
}

void SocketSession::disconnect(const std::string& reason) {
  auth_.reset();
  if (subscriber_) subscriber_->revoked = true;
  socket_->send(frames::refused(std::nullopt, {"bad_token", reason}));
  socket_->close(net::CloseCode::policy);
}

std::string SocketSession::refusal_of(const std::optional<std::string>& id, const Refused& refusal) {
  host_->metrics().refusals->Add({{"code", refusal.code}}).Increment();
  return frames::refused(id, refusal);
}

std::optional<Refused> SocketSession::check_frame(const frames::Incoming& frame) {
  if (!rate_limit_.try_take_one()) return Refused{"rate_limited", "Too many frames at once. Try again in a second."};
  if (const auto* unreadable = std::get_if<Refused>(&frame.body)) return *unreadable;
  const bool is_hello = std::holds_alternative<frames::Hello>(frame.body);
  if (is_hello && subscriber_) return Refused{"bad_frame", "This socket has its seat already. Open another to change."};
  if (!is_hello && !subscriber_) return Refused{"bad_frame", "Send a hello first."};
  const Readiness& readiness = host_->readiness();
  if (readiness.state() == Readiness::State::hung &&
      (is_hello || !readiness.may_yet_store(command_key(frame.id.value()))))
    return cannot_store();
  if (!is_hello && payer_.is_overdrawn()) return over_budget();
  return std::nullopt;
}

net::Task<> SocketSession::handle(std::shared_ptr<SocketSession> self, frames::Incoming frame) {
  try {
    if (const auto* hello = std::get_if<frames::Hello>(&frame.body)) {
      const std::optional<Refused> refusal = co_await self->handle_hello(*hello);
      if (refusal) {
        self->socket_->send(self->refusal_of(std::nullopt, *refusal));
        co_await self->pause_if_overdrawn();
      }
    } else {
      std::string reply = co_await self->reply_to(frame);
      self->socket_->send(std::move(reply));
    }
  } catch (const Unresolved&) {
    self->socket_->close(net::CloseCode::going_away);
  } catch (const std::exception& fault) {
    self->socket_->send(self->refusal_of(frame.id, refusal_for(fault)));
  }
  --self->unanswered_;
}

net::Task<std::optional<Refused>> SocketSession::handle_hello(const frames::Hello& hello) {
  const auto check = [&](store::Connection& db) { return authorise(db, handshake_, hello); };
  const auto auth = co_await offload(host_->workers(), check);
  if (const auto* refusal = std::get_if<Refused>(&auth)) {
    payer_.charge(cost_of_a_hello);
    co_return *refusal;
  }
  const SocketAuth& admitted = std::get<SocketAuth>(auth);
  payer_ = {&host_->budgets(), hello.campaign + " " + admitted.grant.place.seat, admitted.budget};
  payer_.charge(cost_of_a_hello);
  if (payer_.is_overdrawn()) co_return over_budget();
  auth_ = admitted;
  game_ = host_->live_game(hello.campaign);
  const std::string seat = hello.public_only ? std::string{store::spectators_gallery} : auth_->grant.place.seat;
  // Outside the House no letter is shown, even a former member's own.
  const bool in_the_house = seat != store::spectators_gallery && seat != store::umpires_chair;
  const auto subscriber = std::make_shared<Subscriber>(
      Subscriber{{seat, in_the_house ? auth_->account : std::nullopt}, socket_, payer_, hello.takes_patches});
  const std::optional<Refused> refusal = co_await game_->join(subscriber);
  if (refusal) co_return refusal;
  subscriber_ = subscriber;
  payer_.charge(cost_of_a_row * subscriber->latest_entry);
  rate_limit_.refill();
  co_return std::nullopt;
}

net::Task<std::string> SocketSession::reply_to(const frames::Incoming& request) {
  const std::string& id = request.id.value();
  payer_.charge(request_overhead);
  if (const auto* command = std::get_if<frames::Command>(&request.body)) {
    const store::CommandKey key{.seat = subscriber_->reader.seat, .id = codec::quoted(id)};
    const auto unanswered = host_->readiness().begin_command(command_key(id));
    const auto began = std::chrono::steady_clock::now();
    const std::optional<Refused> refusal = co_await game_->command(*subscriber_, key, command->json);
    if (refusal) co_return refusal_of(id, *refusal);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    host_->metrics().command_seconds->Observe(taken.count());
    co_return frames::accepted(id);
  }
  if (const auto* log = std::get_if<frames::LogQuery>(&request.body)) {
    // Beforehand, because the campaign's commands wait behind every page that is let in.
    if (log->before > 1)
      payer_.charge(cost_of_a_row * std::max<std::int64_t>(0, subscriber_->latest_entry - *log->before));
    const frames::Entries entries = co_await game_->log(*subscriber_, log->before);
    co_return frames::answer(id, frames::log_page(entries));
  }
  const auto result = co_await game_->answer(*subscriber_, std::get<frames::Query>(request.body).json);
  if (const auto* refusal = std::get_if<Refused>(&result)) co_return refusal_of(id, *refusal);
  co_return frames::answer(id, std::get<std::string>(result));
}

}  // namespace despatch::host
