#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "server/store/connection.hpp"

// How much one account may make the server store outside a game. Each throws an HttpError beyond its quota.
namespace despatch::api {

// Call these inside the transaction that gives the account another.
void check_room_for_campaign(store::Connection& db, const std::string& account);
void check_room_for_practice(store::Connection& db, const std::string& account);

// Requests that change something, many of which add a line to a campaign's log. Any thread may use it.
class DailyChanges {
 public:
  void count_one_by(const std::string& account);

 private:
  std::mutex mutex_;
  std::int64_t day_ = 0;
  std::map<std::string, int> counts_;
};

}  // namespace despatch::api
