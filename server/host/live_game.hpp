#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/host/game_store.hpp"
#include "server/host/history_cache.hpp"
#include "server/host/seat_quotas.hpp"
#include "server/host/subscribers.hpp"
#include "server/host/task_queue.hpp"
#include "server/host/versions_in_memory.hpp"
#include "server/host/worker_pools.hpp"

namespace despatch::host {

// The server stopped before it could learn whether a commit was stored, so its command must get no answer.
class Unresolved : public std::exception {};

// One campaign or one-off battle in memory. Each task waits for its turn, and throws store::Unavailable if it should be
// tried again later. Arguments must outlive the task. All but `join`, `refresh` and `run_due` are for seats that have
// joined.
class LiveGame {
 public:
  // `check_grants` runs before subscribers are shown anything that was stored from outside the queue.
  LiveGame(std::string id, WorkerPools& pools, std::int64_t seat_quota_bytes, std::function<net::Task<>()> check_grants,
           bool is_paced);

  net::Task<std::optional<protocol::Refused>> join(const std::shared_ptr<Subscriber>& subscriber);
  // Shows the subscribers what has been stored from outside the queue.
  net::Task<> refresh();
  // Does what has fallen due: deadlines, standing orders and a rewind. False if that was to delete the campaign.
  net::Task<bool> run_due(const games::Now& as_of);
  // When this ends without a refusal the command is stored, and every subscriber has been sent his update.
  net::Task<std::optional<protocol::Refused>> command(const Subscriber& sender, const store::CommandKey& key,
                                                      const std::string& json);
  net::Task<std::variant<std::string, protocol::Refused>> answer(const Subscriber& asker, const std::string& json);
  net::Task<frames::Entries> log(const Subscriber& subscriber, std::optional<std::int64_t> before);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const games::Game& game() const { return *current_.game; }
  // Whether that is a commit of which it has not heard, and will not hear through what it is doing.
  [[nodiscard]] bool lags_behind(store::Sequence latest) const;
  // Whether somebody else has lately written to it.
  [[nodiscard]] bool is_shared() const { return std::chrono::steady_clock::now() < shared_until_; }

  // Lets the present turn end, and gives no more.
  void close();
  [[nodiscard]] bool is_busy() const { return queue_.is_busy(); }

 private:
  struct PreparedCommit {
    std::shared_ptr<const games::Game> game;
    store::Commit commit;
    Subscribers::ChangesBySeat changes;
  };

  // Runs rules on another thread, once the campaign has its share of the processor back. Returns the cost.
  net::Task<ProcessorTime> compute(const std::function<void()>& job);
  // These two run there.
  [[nodiscard]] PreparedCommit prepare(const games::Step& step, std::optional<store::CommandKey> key) const;
  [[nodiscard]] std::variant<PreparedCommit, protocol::Refused> decide(const store::CommandKey& key,
                                                                       const std::string& json) const;
  net::Task<bool> commit_and_publish(const PreparedCommit& prepared, const Payer* payer);
  net::Task<bool> append(const store::Commit& commit);
  // These two return their cost.
  ProcessorTime publish(const Subscribers::ChangesBySeat& changes, const std::vector<store::Entry>& entries);
  net::Task<ProcessorTime> load();
  net::Task<> catch_up();
  net::Task<frames::Entries> read_log(const Subscriber& subscriber, std::optional<std::int64_t> before);
  void adopt(GameVersion version);
  void snapshot_if_due();

  std::string id_;
  WorkerPools* pools_;
  std::function<net::Task<>()> check_grants_;
  SeatQuotas quotas_;
  TaskQueue queue_;
  TaskQueue query_queue_;  // So that the threads which answer queries take campaigns in rotation.
  TokenBucket play_share_;
  TokenBucket query_share_;
  int writes_ = 0;
  int refreshes_ = 0;
  std::chrono::steady_clock::time_point shared_until_;
  GameVersion current_;
  VersionInMemory lent_{id_};
  std::chrono::steady_clock::time_point index_due_;
  int snapshots_since_index_ = 0;
  std::shared_ptr<HistoryCache> history_ = std::make_shared<HistoryCache>(id_);  // For the one history worker alone.
  Subscribers subscribers_;
};

}  // namespace despatch::host
