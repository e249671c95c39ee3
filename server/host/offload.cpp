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

net::Task<> suspend(const std::function<void(Resume)>& start) {
  const auto begin = [&start]<class Handler>(Handler handler) {
    start([waiter = std::make_shared<Waiter<Handler>>(std::move(handler))](std::exception_ptr thrown) {
      waiter->resume(std::move(thrown));
    });
  };
  return asio::async_initiate<const asio::use_awaitable_t<>, void(std::exception_ptr)>(begin, asio::use_awaitable);
}

std::exception_ptr thrown_by(const std::function<void()>& job) {
  try {
    job();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

net::Task<> offload_job(store::Workers& workers, const store::Workers::Job& job) {
  const std::function<void(Resume)> start = [&](const Resume& resume) {
    const bool posted = workers.post([&job, resume](store::Connection& db) { resume(thrown_by([&] { job(db); })); });
    if (!posted) resume(std::make_exception_ptr(store::Unavailable("Too much work is waiting")));
  };
  co_await suspend(start);
}

}  // namespace despatch::host
