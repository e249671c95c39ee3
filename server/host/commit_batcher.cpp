#include "server/host/commit_batcher.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/host/offload.hpp"
#include "server/log/log.hpp"

namespace despatch::host {

struct CommitBatcher::PendingCommit {
  store::CampaignCommit campaign_commit;
  net::Executor executor;
  boost::asio::steady_timer wakeup;
  std::optional<bool> stored;  // Absent if its batch failed.
  std::exception_ptr doubt;
};

CommitBatcher::CommitBatcher(const std::string& database_url, store::Workers& workers)
    : workers_(&workers), writer_(database_url, {.threads = 1, .backlog = 1}) {}

net::Task<bool> CommitBatcher::append(const std::string& campaign, const store::Commit& commit) {
  const net::Executor executor = co_await boost::asio::this_coro::executor;
  PendingCommit pending{{&campaign, &commit}, executor, {executor, boost::asio::steady_timer::time_point::max()}};
  {
    const std::scoped_lock lock{mutex_};
    waiting_.push_back(&pending);
    if (!is_writing_) is_writing_ = writer_.post([this](store::Connection& db) { write_all(db); });
  }
  boost::system::error_code cancelled;
  co_await pending.wakeup.async_wait(boost::asio::redirect_error(boost::asio::use_awaitable, cancelled));
  if (pending.doubt) std::rethrow_exception(pending.doubt);
  if (pending.stored) co_return *pending.stored;
  const auto write_alone = [&](store::Connection& db) { return store::append(db, campaign, commit); };
  co_return co_await offload(*workers_, write_alone);
}

void CommitBatcher::write_all(store::Connection& db) {
  while (true) {
    std::vector<PendingCommit*> batch;
    {
      const std::scoped_lock lock{mutex_};
      batch.swap(waiting_);
      is_writing_ = !batch.empty();
    }
    if (batch.empty()) return;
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
    const net::Executor executor = batch.front()->executor;
    boost::asio::post(executor, [batch = std::move(batch)] {
      for (PendingCommit* pending : batch) pending->wakeup.cancel();
    });
  }
}

}  // namespace despatch::host
