#pragma once

// Boost 1.81's awaitable.hpp uses std::exchange without including this.
#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/awaitable.hpp>
#include <chrono>
#include <utility>

// All coroutines run on the one network thread, so what they share needs no locks.
//
// g++ 12 destroys a capturing lambda or a braced temporary twice if it is written inside a co_await expression.
// Give it a name first.
namespace despatch::net {

template <class T = void>
using Task = boost::asio::awaitable<T>;
using Executor = boost::asio::any_io_executor;

// Starts a task and does not wait for it. What it throws is logged.
void spawn(const Executor& executor, Task<> task);

Task<> sleep_for(std::chrono::milliseconds time);

}  // namespace despatch::net
