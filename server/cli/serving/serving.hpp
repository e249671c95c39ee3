#pragma once

#include <string>

#include "server/net/connection_limits.hpp"
#include "server/notify/settings.hpp"

namespace despatch::cli {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data_dir = "data";
  std::string database_url;
  std::string public_url;
  std::string owner_phrase;
  std::string clock_file;
  std::string dice_seed;
  std::string backup_dir;
  int demo = 0;
  int keep_backups = 7;
  int commands_per_second = 50;
  int seat_quota_kb = 10'000;
  bool metrics = false;
  std::string log_format = "text";
  net::ConnectionLimits limits;
  notify::Settings notices;
};

// Serves until SIGTERM or SIGINT. Throws if it cannot start.
void serve(const ServeOptions& options);

}  // namespace despatch::cli
