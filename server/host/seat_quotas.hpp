#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/frames/refused.hpp"
#include "server/store/usage.hpp"

namespace despatch::host {

// How much each seat of one game may store. A seat is charged only for the bytes that it sent, and never for what they
// led to, so its quota tells it nothing of what others do in secret.
class SeatQuotas {
 public:
  // Other commands may take twice as much as talk. Zero allows everything.
  explicit SeatQuotas(std::int64_t talk_bytes) : talk_bytes_(talk_bytes) {}

  // Writes a command's charge on its commit. Beyond its quota talk is refused, and any other command only slowed.
  [[nodiscard]] std::optional<protocol::Refused> charge(store::Commit& commit, const std::string& command,
                                                        bool is_talk) const;

  // Each stored commit must be counted once, by either of these.
  void count(const store::Commit& commit);
  void count(const std::vector<store::Usage>& stored);

 private:
  std::int64_t talk_bytes_;
  std::map<std::string, store::Usage> by_seat_;
};

}  // namespace despatch::host
