#pragma once

#include <deque>
#include <memory>

#include "server/net/coroutine.hpp"

namespace despatch::host {

// Gives coroutines their turns one at a time, in the order in which they came.
class TaskQueue {
  struct Leave {
    void operator()(TaskQueue* queue) const { queue->pass_on(); }
  };

 public:
  // Lasts until it is destroyed.
  using Turn = std::unique_ptr<TaskQueue, Leave>;

  // Throws store::Unavailable if the queue is closed or suspended before the turn comes.
  net::Task<Turn> enter();
  // Turns everyone else away until the present turn ends.
  void suspend();
  // Turns everyone else away for good.
  void close();

  [[nodiscard]] bool is_closed() const { return closed_; }
  [[nodiscard]] bool is_busy() const { return busy_; }

 private:
  struct Waiter;
  void pass_on();

  std::deque<Waiter*> waiters_;
  bool busy_ = false;
  bool suspended_ = false;
  bool closed_ = false;
};

}  // namespace despatch::host
