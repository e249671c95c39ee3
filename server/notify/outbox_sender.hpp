#pragma once

#include <future>
#include <string>
#include <thread>

#include "server/notify/settings.hpp"

namespace despatch::notify {

// Empties the outbox, on threads and a database connection of its own. Several servers may each run one.
class OutboxSender {
 public:
  // Throws if the settings cannot work.
  explicit OutboxSender(Settings settings);

  // `origin` begins every link if it is fixed, and otherwise those for people whose own address is not known.
  void start(const std::string& database_url, const std::string& origin, bool is_fixed);
  // Calls off what is under way, to be sent again later. False if it is stuck, and so cannot be destroyed.
  [[nodiscard]] bool stop();

 private:
  Settings settings_;
  std::future<void> finished_;
  std::jthread thread_;
};

// Whether this process has a mail server.
bool sends_mail();

}  // namespace despatch::notify
