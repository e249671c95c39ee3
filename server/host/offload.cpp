#include "server/host/offload.hpp"

#include <boost/asio/append.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <memory>

namespace despatch::host {
namespace {

namespace asio = boost::asio;

// A suspended coroutine, which keeps the network thread's loop running until it is resumed there.
template <class Handler>
class Waiter {
 public:
  explicit Waiter(Handler handler) : work_(asio::get_associated_executor(handler)), handler_(std::move(handler)) {}

  void resume(std::exception_ptr thrown) { asio::post(asio::append(std::move(handler_), std::move(thrown))); }

 private:
  asio::executor_work_guard<net::Executor> work_;
  Handler handler_;
};

}  // namespace

net::Task<> offload_job(store::Workers& workers, const store::Workers::Job& job) {
  const auto begin = [&workers, &job]<class Handler>(Handler handler) {
    const auto waiter = std::make_shared<Waiter<Handler>>(std::move(handler));
    const bool posted = workers.post([waiter, &job](store::Connection& db) {
      std::exception_ptr thrown;
      try {
        job(db);
      } catch (...) {
        thrown = std::current_exception();
      }
      waiter->resume(std::move(thrown));
    });
    if (!posted) waiter->resume(std::make_exception_ptr(store::Unavailable("Too much work is waiting")));
  };
  return asio::async_initiate<const asio::use_awaitable_t<>, void(std::exception_ptr)>(begin, asio::use_awaitable);
}

}  // namespace despatch::host
