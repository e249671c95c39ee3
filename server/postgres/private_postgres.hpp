#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <thread>

#include "server/postgres/data_folder.hpp"

namespace despatch::postgres {

// A PostgreSQL that runs for as long as this object lives, on a Unix socket in the data folder. One that a crashed
// server left running is adopted, and one that dies is started again.
class PrivatePostgres {
 public:
  explicit PrivatePostgres(const std::filesystem::path& data_folder);
  PrivatePostgres(const PrivatePostgres&) = delete;
  PrivatePostgres(PrivatePostgres&&) = delete;
  PrivatePostgres& operator=(const PrivatePostgres&) = delete;
  PrivatePostgres& operator=(PrivatePostgres&&) = delete;
  ~PrivatePostgres();

  // Good in this process only.
  [[nodiscard]] std::string url() const;

 private:
  void bring_up(const std::stop_token& stop);
  void watch(const std::stop_token& stop);
  void shut_down() const;
  [[nodiscard]] bool answers() const;

  DataFolder folder_;
  pid_t postmaster_ = 0;
  std::jthread watcher_;
};

// Calls `use` with the URL of an existing data folder's database: the running one, or else one started for the purpose.
void with_database(const std::filesystem::path& data_folder, const std::function<void(const std::string&)>& use);

}  // namespace despatch::postgres
