#include "server/cli/serving/metrics.hpp"

#include <unistd.h>

#include <prometheus/text_serializer.h>
#include <ctime>
#include <fstream>

namespace despatch::cli {
namespace {

std::int64_t resident_bytes() {
  std::int64_t size = 0;
  std::int64_t resident = 0;
  std::ifstream{"/proc/self/statm"} >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

net::Response metrics_of(host::Host& host, int connections) {
  using enum prometheus::MetricType;
  std::vector<prometheus::MetricFamily> families = host.metrics().registry.Collect();
  const auto add = [&](const char* name, prometheus::MetricType type, const char* help, auto reading) {
    const auto value = static_cast<double>(reading);
    families.push_back({name, help, type, {{.counter = {value}, .gauge = {value}}}});
  };
  add("despatchbox_campaigns_in_memory", Gauge, "Campaigns that somebody has open.", host.live_games().size());
  add("despatchbox_sockets", Gauge, "Open WebSockets.", host.sockets());
  add("despatchbox_connections", Gauge, "Open connections of any kind.", connections);
  add("process_resident_memory_bytes", Gauge, "Memory in use.", resident_bytes());
  add("process_cpu_seconds_total", Counter, "Processor time used.", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  return {.headers = {{"content-type", "text/plain; version=0.0.4; charset=utf-8"}, {"cache-control", "no-store"}},
          .body = prometheus::TextSerializer{}.Serialize(families)};
}

}  // namespace despatch::cli
