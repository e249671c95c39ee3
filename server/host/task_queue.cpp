#include "server/host/task_queue.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "server/store/errors.hpp"

namespace despatch::host {

namespace asio = boost::asio;

struct TaskQueue::Waiter {
  asio::steady_timer wakeup;
  bool admitted = false;
};

net::Task<TaskQueue::Turn> TaskQueue::enter() {
  bool admitted = !closed_ && !suspended_;
  if (admitted && busy_) {
    const net::Executor executor = co_await asio::this_coro::executor;
    Waiter waiter{asio::steady_timer{executor, asio::steady_timer::time_point::max()}};
    waiters_.push_back(&waiter);
    boost::system::error_code cancelled;
    co_await waiter.wakeup.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
    admitted = waiter.admitted;
  }
  if (!admitted) throw store::Unavailable(closed_ ? "The server is stopping" : "A commit is in doubt");
  busy_ = true;
  co_return Turn{this};
}

void TaskQueue::suspend() {
  suspended_ = true;
  for (Waiter* waiter : std::exchange(waiters_, {})) waiter->wakeup.cancel();
}

void TaskQueue::close() {
  closed_ = true;
  suspend();
}

void TaskQueue::pass_on() {
  suspended_ = false;
  busy_ = !waiters_.empty();
  if (!busy_) return;
  waiters_.front()->admitted = true;
  waiters_.front()->wakeup.cancel();
  waiters_.pop_front();
}

}  // namespace despatch::host
