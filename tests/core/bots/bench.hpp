#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "core/rules/engine/decide.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/runtime/bot_turns.hpp"
#include "protocol/stored/keyed_dice.hpp"
#include "tools/cases/scripted_campaign.hpp"

namespace despatch::test {

// A made-up position in 1876, played by sensible bots in every seat but those of `people`.
class Bench {
 public:
  explicit Bench(Window window, int month = 2) {
    setup.month = Month{1876, month};
    setup.window = window;
  }

  void war(const char* area, const char* force) {
    setup.levels[AreaId{area}] = war_level;
    setup.place_force(AreaId{area}, force);
  }

  Campaign& operator*() {
    if (campaign_) return *campaign_;
    campaign_ = cases::ScriptedCampaign{setup, {}}.campaign();
    for (const Member& member : campaign_->members) {
      if (!has(people, member.seat.text())) campaign_->club.bots.insert(member.seat);
    }
    return *campaign_;
  }
  Campaign* operator->() { return &**this; }
  WindowId window() { return (*this)->club.window; }

  std::vector<Command> moves(const char* seat) { return runtime::moves_of(**this, SeatId{seat}, dice(), {}); }
  void send(const char* seat, const Command& command) {
    const rules::Decision decision = rules::decide(**this, SeatId{seat}, command, dice());
    if (const auto* refusal = std::get_if<Refusal>(&decision)) FAIL(refusal->message);
    for (const Event& event : std::get<std::vector<Event>>(decision)) evolve(**this, event);
  }
  void act(const char* seat) {
    for (const Command& command : moves(seat)) send(seat, command);
  }
  void let_bots_play() {
    runtime::play_on(**this, dice(), {}, 2000, [](const Campaign&, const Event&) {});
  }

  // The measures of one kind in the motion that the Prime Minister would table.
  template <class Kind>
  std::vector<Kind> programme() {
    std::vector<Kind> found;
    const Command first = moves("prime_minister").at(0);
    if (!holds_alternative<command::TableMotion>(first)) return found;
    for (const Measure& measure : get<command::TableMotion>(first).measures) {
      if (const auto* kind = get_if<Kind>(&measure)) found.push_back(*kind);
    }
    return found;
  }

  cases::Setup setup;
  std::vector<std::string> people;
  char seed = '1';

 private:
  const Dice& dice() { return dice_.emplace(std::string(64, seed)); }

  std::optional<Campaign> campaign_;
  std::optional<protocol::KeyedDice> dice_;
};

}  // namespace despatch::test
