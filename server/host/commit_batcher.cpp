#include "server/host/commit_batcher.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <exception>
#include <optional>

#include "server/host/offload.hpp"
#include "server/log/log.hpp"

namespace despatch::host {

struct CommitBatcher::PendingCommit {
  store::CampaignCommit campaign_commit;
  boost::asio::steady_timer wakeup;
  std::optional<bool> stored;  // Absent if its batch failed.
  std::exception_ptr doubt;
};

CommitBatcher::CommitBatcher(const std::string& database_url, store::Workers& workers)
    : workers_(&workers), writer_(database_url, {.threads = 1, .backlog = 1}) {}

net::Task<bool> CommitBatcher::append(const std::string& campaign, const store::Commit& commit) {
  const net::Executor executor = co_await boost::asio::this_coro::executor;
  PendingCommit pending{{&campaign, &commit}, {executor, boost::asio::steady_timer::time_point::max()}};
  waiting_.push_back(&pending);
  write_next(executor);
  boost::system::error_code cancelled;
  co_await pending.wakeup.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  if (pending.doubt) std::rethrow_exception(pending.doubt);
  if (pending.stored) co_return *pending.stored;
  const auto write_alone = [&](store::Connection& db) { return store::append(db, campaign, commit); };
  co_return co_await offload(*workers_, write_alone);
}

void CommitBatcher::write(store::Connection& db, const Batch& batch) {
  try {
    std::vector<store::CampaignCommit> campaign_commits;
    campaign_commits.reserve(batch.size());
    for (const PendingCommit* pending : batch) campaign_commits.push_back(pending->campaign_commit);
    const std::set<std::string> written = store::append_all(db, std::move(campaign_commits));
    for (PendingCommit* pending : batch) pending->stored = written.contains(*pending->campaign_commit.campaign);
  } catch (const store::InDoubt& fault) {
    for (PendingCommit* pending : batch) pending->doubt = std::make_exception_ptr(fault);
  } catch (const std::exception& fault) {
    // Nothing was written. Each now goes alone, so that only the one at fault fails or waits.
    logging::debug("A batch of commits failed: {}", fault.what());
  }
}

// While more are waiting to be told than to be written, a write would only lengthen that queue, and a later and larger
// one costs PostgreSQL less.
void CommitBatcher::write_next(const net::Executor& executor) {
  if (!writing_.empty() || waiting_.empty() || untold_.size() > waiting_.size()) return;
  writing_.swap(waiting_);
  writer_.post([this, executor](store::Connection& db) {
    write(db, writing_);
    boost::asio::post(executor, [this, executor] {
      const bool is_telling = !untold_.empty();
      untold_.insert(untold_.end(), writing_.begin(), writing_.end());
      writing_.clear();
      write_next(executor);
      if (!is_telling) tell_next(executor);
    });
  });
}

// One at a time, so that the sockets are read between them and the other cores have work.
void CommitBatcher::tell_next(const net::Executor& executor) {
  untold_.front()->wakeup.cancel();
  untold_.pop_front();
  write_next(executor);
  if (!untold_.empty()) boost::asio::post(executor, [this, executor] { tell_next(executor); });
}

}  // namespace despatch::host
