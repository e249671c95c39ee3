#pragma once

#include <string>
#include <vector>

namespace despatch::net {

struct ConnectionLimits {
  int max_connections = 20'000;
  int connections_per_address = 200;
  std::vector<std::string> trusted_proxies;
};

}  // namespace despatch::net
