#include "server/notify/outbox_sender.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <utility>

#include "server/host/clock.hpp"
#include "server/host/compute_pool.hpp"
#include "server/log/log.hpp"
#include "server/net/url.hpp"
#include "server/notify/delivery.hpp"
#include "server/notify/freshness.hpp"
#include "server/notify/push.hpp"
#include "server/notify/quiet_hours.hpp"
#include "server/store/hosting.hpp"
#include "server/store/notices/channels.hpp"
#include "server/store/notices/shown_pushes.hpp"

namespace despatch::notify {
namespace {

using namespace std::chrono_literals;

// Mail has only a share, so that a dead mail server leaves room for the webhooks.
constexpr std::size_t most_deliveries = 64;
constexpr std::ptrdiff_t most_mails = 16;
// A mail may take longer than its channel's lease.
constexpr auto between_renewals = 20s;
// A withdrawal waits as long again, since a browser that is in use takes the notice down by itself.
constexpr std::int64_t seconds_between_sweeps = 20;

std::atomic<bool> has_mail_server = false;

// A minute, then twice as long each time, up to about an hour.
std::int64_t backoff_seconds(int failures) { return std::int64_t{60} << std::min(failures, 6); }

// Each has a thread, because libcurl's multi interface blocks while a mail server thinks about a message.
struct Delivery {
  store::OutboxBatch batch;
  Message message;
  std::shared_future<Attempt> attempt;
  std::jthread thread;
};

store::DeliveryResult result_of(const Delivery& delivery, const Attempt& attempt, std::int64_t now) {
  const store::OutboxBatch& batch = delivery.batch;
  store::DeliveryResult result{
      .channel = batch.channel,
      .at = now,
      .stop = attempt.status == DeliveryStatus::channel_closed || attempt.status == DeliveryStatus::channel_gone,
      .rest_seconds = delivery.message.rest_seconds};
  for (std::size_t index = 0; index < delivery.message.notices; ++index)
    result.notices.push_back(batch.notices.at(index).id);
  if (attempt.status != DeliveryStatus::delivered) result.failure = attempt.failure;
  // A service's own word is taken at first, but one that keeps saying "in a second" is not asked every second.
  const bool as_asked = attempt.wait_seconds > 0 && batch.failures < 3;
  if (attempt.status == DeliveryStatus::delayed)
    result.retry_at = now + std::max(attempt.wait_seconds, as_asked ? 0 : backoff_seconds(batch.failures));
  return result;
}

// That a letter came stays true when it has been read.
bool may_be_withdrawn(const store::Notice& notice) {
  return notice.matter && !notice.withdraws && notice.occasion != "letter" && notice.occasion != "mention";
}

class SendLoop {
 public:
  SendLoop(const std::string& database_url, const Settings& settings, const std::string& origin, bool is_fixed,
           std::stop_token stop)
      : db_(database_url),
        settings_(&settings),
        sender_{origin, settings.mail_from},
        origin_is_fixed_(is_fixed),
        stop_(std::move(stop)) {}

  void run() {
    host::give_way_to_play();  // The deliveries' threads inherit it.
    while (!stop_.stop_requested()) {
      guarded([&] {
        collect(0s);
        renew_leases();
        sweep();
        dispatch();
      });
      std::unique_lock lock{mutex_};
      const bool poll_quickly = !failing_ && host::is_clock_injected();
      pause_.wait_for(lock, stop_, poll_quickly ? 20ms : 1000ms, [this] { return std::exchange(one_ended_, false); });
    }
    guarded([&] { collect(2s); });
  }

 private:
  void guarded(const std::function<void()>& work) {
    try {
      work();
      failing_ = false;
    } catch (const std::exception& fault) {
      if (!std::exchange(failing_, true)) logging::warn("Notices must wait: {}", fault.what());
    }
  }

  // A delivery is forgotten only once its end is stored, so a database that is away does not have it sent twice.
  void collect(std::chrono::seconds timeout) {
    for (auto each = deliveries_.begin(); each != deliveries_.end();) {
      if (each->attempt.wait_for(timeout) != std::future_status::ready) {
        ++each;
        continue;
      }
      record_attempt(*each, each->attempt.get());
      each = deliveries_.erase(each);
    }
  }

  void record_attempt(const Delivery& delivery, const Attempt& attempt) {
    const store::OutboxBatch& batch = delivery.batch;
    if (attempt.status == DeliveryStatus::cancelled) return store::release(db_, batch.channel);
    if (attempt.status == DeliveryStatus::channel_gone && batch.keys) return store::remove_channel(db_, batch.channel);
    if (attempt.status == DeliveryStatus::delivered && batch.keys && may_be_withdrawn(batch.notices.front()))
      store::note_shown(db_, batch.channel, batch.notices.front());
    store::record(db_, result_of(delivery, attempt, host::now().time));
    if (attempt.for_the_operator) {
      logging::error("Mail is held up, and will be tried again for a day. {} Check the mail settings and the quota.",
                     attempt.failure);
    } else if (attempt.status != DeliveryStatus::delivered) {
      logging::warn("A notice by {} to channel {} failed. {}", batch.service, batch.channel, attempt.failure);
    }
  }

  void renew_leases() {
    const auto now = std::chrono::steady_clock::now();
    if (deliveries_.empty() || now < renewed_ + between_renewals) return;
    std::vector<std::string> channels;
    channels.reserve(deliveries_.size());
    for (const Delivery& delivery : deliveries_) channels.push_back(delivery.batch.channel);
    store::renew_leases(db_, channels);
    renewed_ = now;
  }

  // By the clock, so that when a withdrawal comes says nothing of when secret commands did.
  void sweep() {
    const std::int64_t now = host::now().time;
    if (std::abs(now - swept_) < seconds_between_sweeps) return;
    swept_ = now;
    stop_expired_pushes(db_, "Your sign-in on this device has run out.");
    withdraw_stale_pushes(db_, now + seconds_between_sweeps);
  }

  // A direct message is not held here: he has just asked for it, or its time was chosen as it was queued.
  std::optional<std::int64_t> held_until(const store::OutboxBatch& batch, std::int64_t now) {
    if (!batch.account || batch.notices.empty() || !batch.notices.front().campaign) return {};
    return quiet_until(db_, *batch.account, now);
  }

  void dispatch() {
    while (deliveries_.size() < most_deliveries && !stop_.stop_requested()) {
      const auto mails = std::ranges::count_if(deliveries_, [](const Delivery& each) { return each.message.is_mail; });
      const std::int64_t now = host::now().time;
      std::optional<store::OutboxBatch> batch = store::claim_batch(db_, now, sends_mail() && mails < most_mails);
      if (!batch) return;
      if (const auto until = held_until(*batch, now)) {
        store::hold(db_, batch->channel, *until);
        continue;
      }
      refresh(db_, *batch);
      if (batch->notices.empty()) {
        store::release(db_, batch->channel);
        continue;
      }
      if (batch->keys && sender_.vapid.private_key.empty()) sender_.vapid = vapid_keys(db_);
      Message message = message_for(*batch, now);
      std::packaged_task<Attempt()> sending{[this, message] { return send(message); }};
      deliveries_.push_back({std::move(*batch), std::move(message), sending.get_future().share(),
                             std::jthread{&SendLoop::run_and_wake, this, std::move(sending)}});
    }
  }

  // The server gives its own name to a mail server, which no member but the owner may choose.
  Message message_for(const store::OutboxBatch& batch, std::int64_t now) {
    if (origin_is_fixed_) return compose(batch, sender_, now);
    Sender sender = sender_;
    sender.origin = store::origin_for_channel(db_, batch.channel).value_or(sender_.origin);
    Message message = compose(batch, sender, now);
    if (message.is_mail)
      message.from_host = net::read_url(store::owners_origin(db_).value_or(sender_.origin)).value().host;
    return message;
  }

  void run_and_wake(std::packaged_task<Attempt()> sending) {
    sending();
    const std::scoped_lock lock{mutex_};
    one_ended_ = true;
    pause_.notify_one();
  }

  [[nodiscard]] Attempt send(const Message& message) const {
    try {
      return deliver(message, *settings_, stop_);
    } catch (const std::exception& fault) {
      logging::error("A notice could not be set off: {}", fault.what());
      return {DeliveryStatus::delayed, "This server could not send it."};
    }
  }

  store::Connection db_;
  const Settings* settings_;
  Sender sender_;
  bool origin_is_fixed_;
  std::stop_token stop_;
  std::mutex mutex_;
  std::condition_variable_any pause_;
  bool one_ended_ = false;  // Under the mutex.
  bool failing_ = false;
  std::int64_t swept_ = 0;
  std::chrono::steady_clock::time_point renewed_;
  std::list<Delivery> deliveries_;
};

}  // namespace

OutboxSender::OutboxSender(Settings settings) : settings_(std::move(settings)) {
  prepare_delivery(settings_);
  has_mail_server = !settings_.smtp_url.empty();
}

void OutboxSender::start(const std::string& database_url, const std::string& origin, bool is_fixed) {
  std::packaged_task<void(std::stop_token)> work{
      [=, this](std::stop_token stop) { SendLoop{database_url, settings_, origin, is_fixed, std::move(stop)}.run(); }};
  finished_ = work.get_future();
  thread_ = std::jthread{std::move(work)};
  if (sends_mail() && is_fixed) logging::info("Links in mail begin with {}", origin);
}

bool OutboxSender::stop() {
  thread_.request_stop();
  return finished_.wait_for(3s) == std::future_status::ready;
}

bool sends_mail() { return has_mail_server; }

}  // namespace despatch::notify
