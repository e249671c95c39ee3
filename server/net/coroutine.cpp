#include "server/net/coroutine.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include "server/log/log.hpp"

namespace despatch::net {

void spawn(const Executor& executor, Task<> task) {
  boost::asio::co_spawn(executor, std::move(task), [](const std::exception_ptr& thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
      logging::error("A task failed: {}", error.what());
    }
  });
}

Task<> sleep_for(std::chrono::milliseconds time) {
  const Executor executor = co_await boost::asio::this_coro::executor;
  boost::asio::steady_timer timer{executor, time};
  co_await timer.async_wait(boost::asio::use_awaitable);
}

}  // namespace despatch::net
