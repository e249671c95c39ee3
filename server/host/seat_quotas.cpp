#include "server/host/seat_quotas.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "server/host/clock.hpp"

namespace despatch::host {
namespace {

// About what a commit takes that holds nothing.
constexpr std::int64_t bytes_of_a_row = 200;
constexpr std::int64_t seconds_between_slowed_commands = 5;

protocol::UnixTime seconds_now() { return unix_milliseconds() / 1000; }

}  // namespace

std::optional<protocol::Refused> SeatQuotas::charge(store::Commit& commit, const std::string& command,
                                                    bool is_talk) const {
  const store::CommandKey& key = commit.command.value();
  commit.charge = {bytes_of_a_row + std::ssize(key.id) + std::ssize(command), is_talk};
  const auto found = by_seat_.find(key.seat);
  if (talk_bytes_ == 0 || found == by_seat_.end()) return std::nullopt;
  const store::Usage& used = found->second;
  if (commit.charge.is_talk) {
    if (used.talk_bytes < talk_bytes_) return std::nullopt;
    return protocol::Refused{
        "quota_exceeded",
        fmt::format(
            "This seat has used its {} kB for talk and minutes in this campaign. You can still make every move.",
            talk_bytes_ / 1000)};
  }
  if (used.other_bytes < 2 * talk_bytes_ || std::abs(seconds_now() - used.latest) >= seconds_between_slowed_commands)
    return std::nullopt;
  return protocol::Refused{
      "rate_limited",
      fmt::format("This seat has used its {} kB for commands in this game, and may now send one every {} seconds.",
                  2 * talk_bytes_ / 1000, seconds_between_slowed_commands)};
}

void SeatQuotas::count(const store::Commit& commit) {
  if (!commit.command) return;
  store::Usage& used = by_seat_[commit.command->seat];
  (commit.charge.is_talk ? used.talk_bytes : used.other_bytes) += commit.charge.bytes;
  used.latest = seconds_now();
}

void SeatQuotas::count(const std::vector<store::Usage>& stored) {
  for (const store::Usage& more : stored) {
    store::Usage& used = by_seat_[more.seat];
    used.talk_bytes += more.talk_bytes;
    used.other_bytes += more.other_bytes;
    used.latest = more.latest;
  }
}

}  // namespace despatch::host
