#include "server/cli/serving/metrics.hpp"

#include <fmt/format.h>
#include <unistd.h>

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
  std::string text;
  std::string_view family;
  const auto begin = [&](std::string_view name, std::string_view type, std::string_view help) {
    family = name;
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  };
  const auto sample = [&](std::string_view suffix, auto value) {
    text += fmt::format("{}{} {}\n", family, suffix, value);
  };
  const host::Metrics& metrics = host.metrics();
  begin("despatchbox_campaigns_in_memory", "gauge", "Campaigns that somebody has open.");
  sample("", host.live_games().size());
  begin("despatchbox_sockets", "gauge", "Open WebSockets.");
  sample("", host.sockets());
  begin("despatchbox_connections", "gauge", "Open connections of any kind.");
  sample("", connections);
  begin("despatchbox_refusals_total", "counter", "Frames refused, by code.");
  for (const auto& [code, count] : metrics.refusals) sample(fmt::format(R"({{code="{}"}})", code), count);
  begin("despatchbox_command_seconds", "histogram", "Time from reading a command to accepting it.");
  for (std::size_t index = 0; index < metrics.within.size(); ++index)
    sample(fmt::format(R"(_bucket{{le="{}"}})", host::Metrics::bounds.at(index)), metrics.within.at(index));
  sample(R"(_bucket{le="+Inf"})", metrics.accepted);
  sample("_sum", metrics.seconds);
  sample("_count", metrics.accepted);
  begin("process_resident_memory_bytes", "gauge", "Memory in use.");
  sample("", resident_bytes());
  begin("process_cpu_seconds_total", "counter", "Processor time used.");
  sample("", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  return {.headers = {{"content-type", "text/plain; version=0.0.4; charset=utf-8"}, {"cache-control", "no-store"}},
          .body = std::move(text)};
}

}  // namespace despatch::cli
