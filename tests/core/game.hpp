#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "tools/cases/scripted_campaign.hpp"

namespace despatch::test {

// A position is described first, and opens when it is first played or looked at. A die that is not given shows 1, and
// one that is given must be rolled.
class Game {
 public:
  Game(int year, int month, std::optional<Window> window = {}) {
    setup.month = Month{year, month};
    setup.window = window;
  }
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() {
    if (!play_) return;
    for (const std::string& label : play_->dice_left_over()) FAIL_CHECK("never rolled: ", label);
  }

  void die(const std::string& label, int face) { script_[label] = face; }
  void dice(const std::string& label, const std::vector<int>& faces) {
    for (std::size_t at = 0; at < faces.size(); ++at) die(label + "/" + std::to_string(at + 1), faces[at]);
  }

  cases::ScriptedCampaign& play() { return play_ ? *play_ : play_.emplace(setup, script_); }
  Campaign* operator->() { return &play().campaign(); }
  void until(Window window) { play().play_until({}, window); }
  void next_month() { play().play_until((*this)->month + 1, {}); }
  WindowId window() { return (*this)->club.window; }
  void send(const char* seat, const Command& command) { accepted(play().send(SeatId{seat}, command)); }
  void carry(const Measure& measure) { accepted(play().carry({measure})); }
  void fight(const BattleResult& result) { accepted(play().fight(result)); }

  cases::Setup setup;

 private:
  static void accepted(const Objection& objection) {
    if (objection) FAIL(objection->message);
  }

  cases::Script script_;
  std::optional<cases::ScriptedCampaign> play_;
};

inline Strength men(int infantry, int cavalry = 0) {
  return plus({}, {{ArmId{"infantry"}, {infantry}}, {ArmId{"cavalry"}, {cavalry}}});
}

}  // namespace despatch::test
