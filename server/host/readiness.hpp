#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>

namespace despatch::host {

// Whether commands can be stored, as the AlarmScheduler last found. It belongs to the network thread.
class Readiness {
 public:
  enum class State : std::uint8_t { ready, failing, hung };

  [[nodiscard]] State state() const { return state_; }
  void set(State state) { state_ = state; }

  // Whether anybody has asked for /readyz.
  [[nodiscard]] bool is_watched() const { return is_watched_; }
  void watch() { is_watched_ = true; }

  // Marks a command as one that may yet be stored, until the result is destroyed.
  [[nodiscard]] std::shared_ptr<void> begin_command(const std::string& key) {
    return {nullptr, [this, place = unanswered_.insert(key)](void*) { unanswered_.erase(place); }};
  }
  [[nodiscard]] bool may_yet_store(const std::string& key) const { return unanswered_.contains(key); }

 private:
  State state_ = State::ready;
  bool is_watched_ = false;
  std::multiset<std::string> unanswered_;
};

}  // namespace despatch::host
