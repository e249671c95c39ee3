#include "server/host/conversation.hpp"

#include <boost/asio/steady_timer.hpp>

#include "protocol/codec/node.hpp"
#include "server/host/ask.hpp"
#include "server/host/campaign.hpp"
#include "server/host/faults.hpp"

namespace despatch::host {
namespace {

using protocol::Refused;

constexpr std::chrono::seconds hello_timeout{10};
constexpr int most_unanswered = 64;

frames::Incoming read_frame(const net::Message& message) {
  if (message.is_text) return frames::decode(message.bytes);
  return {.body = Refused{"bad_frame", "Send JSON in text frames, not binary ones."}};
}

}  // namespace

Conversation::Conversation(Host& host, Caller caller, std::shared_ptr<net::Socket> socket)
    : host_(&host), caller_(std::move(caller)), socket_(std::move(socket)), rate_limit_(host.commands_per_second()) {}

net::Task<> Conversation::run() {
  const net::Executor executor = co_await boost::asio::this_coro::executor;
  boost::asio::steady_timer hello_timer{executor, hello_timeout};
  hello_timer.async_wait([self = shared_from_this()](const boost::system::error_code& cancelled) {
    if (!cancelled && !self->viewer_) self->socket_->close(net::CloseCode::policy);
  });
  while (true) {
    const std::optional<net::Message> message = co_await socket_->read();
    if (!message) co_return;
    frames::Incoming frame = read_frame(*message);
    if (const auto objection = objection_to(frame)) {
      socket_->send(refusal_of(frame.id, *objection));
      continue;
    }
    net::Task<> handling = handle(shared_from_this(), std::move(frame));
    // Waiting stops the reading: what follows a hello needs its outcome, and the campaign's queue stays bounded.
    if (++unanswered_ >= most_unanswered || !viewer_) {
      co_await std::move(handling);
    } else {
      net::spawn(executor, std::move(handling));
    }
  }
}

void Conversation::confirm(std::int64_t mark) {
  if (admission_) admission_->checked_at = mark;
}

void Conversation::revoke() { turn_away("You have signed out or lost this seat, or this token was revoked."); }

bool Conversation::outstays_the_chair() const {
  return admission_ && viewer_ && viewer_->seat == store::umpires_chair &&
         games::umpire_named(campaign_->game()) != admission_->name;
}

void Conversation::dismiss(const std::string& game) {
  if (admission_ && admission_->pass.place.campaign == game) turn_away("This battle has been deleted.");
}

void Conversation::turn_away(const std::string& reason) {
  admission_.reset();
  if (viewer_) viewer_->turned_away = true;
  socket_->send(frames::refused(std::nullopt, {"bad_token", reason}));
  socket_->close(net::CloseCode::policy);
}

std::string Conversation::refusal_of(const std::optional<std::string>& id, const Refused& refusal) {
  ++host_->tally().refusals[refusal.code];
  return frames::refused(id, refusal);
}

std::optional<Refused> Conversation::objection_to(const frames::Incoming& frame) {
  if (!rate_limit_.allows_one()) return Refused{"rate_limited", "Too many frames at once. Try again in a second."};
  if (const auto* unreadable = std::get_if<Refused>(&frame.body)) return *unreadable;
  const bool is_hello = std::holds_alternative<frames::Hello>(frame.body);
  if (is_hello && viewer_) return Refused{"bad_frame", "This socket has its seat already. Open another to change."};
  if (!is_hello && !viewer_) return Refused{"bad_frame", "Send a hello first."};
  return std::nullopt;
}

net::Task<> Conversation::handle(std::shared_ptr<Conversation> self, frames::Incoming frame) {
  try {
    if (const auto* hello = std::get_if<frames::Hello>(&frame.body)) {
      co_await self->greet(*hello);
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

net::Task<> Conversation::greet(const frames::Hello& hello) {
  const auto check = [&](store::Connection& db) { return admit(db, caller_, hello); };
  const auto admission = co_await ask(host_->workers(), check);
  if (const auto* refusal = std::get_if<Refused>(&admission)) {
    socket_->send(refusal_of(std::nullopt, *refusal));
    co_return;
  }
  admission_ = std::get<Admission>(admission);
  campaign_ = host_->campaign(hello.campaign);
  const std::string seat = hello.public_only ? std::string{store::spectators_gallery} : admission_->pass.place.seat;
  const auto viewer = std::make_shared<Viewer>(Viewer{seat, socket_});
  co_await campaign_->join(viewer);
  viewer_ = viewer;
  rate_limit_.refill();
}

net::Task<std::string> Conversation::reply_to(const frames::Incoming& request) {
  const std::string& id = request.id.value();
  if (const auto* command = std::get_if<frames::Command>(&request.body)) {
    store::CommandKey key{.seat = viewer_->seat};
    codec::write_string(key.id, id);
    const auto began = std::chrono::steady_clock::now();
    const std::optional<Refused> refusal = co_await campaign_->command(*viewer_, key, command->json);
    if (refusal) co_return refusal_of(id, *refusal);
    host_->tally().accept(std::chrono::steady_clock::now() - began);
    co_return frames::accepted(id);
  }
  if (const auto* log = std::get_if<frames::LogQuery>(&request.body)) {
    const frames::Entries entries = co_await campaign_->log(viewer_->seat, log->before);
    co_return frames::answer(id, frames::log_page(entries));
  }
  const auto result = co_await campaign_->answer(viewer_->seat, std::get<frames::Query>(request.body).json);
  if (const auto* refusal = std::get_if<Refused>(&result)) co_return refusal_of(id, *refusal);
  co_return frames::answer(id, std::get<std::string>(result));
}

}  // namespace despatch::host
