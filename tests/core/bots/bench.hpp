#pragma once

#include <doctest/doctest.h>

#include <map>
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

  // The motions that the bots would move first, each as if the others had moved none.
  std::vector<Motion> agenda() {
    std::vector<Motion> motions;
    for (const SeatId seat : (*this)->club.bots) {
      for (const Command& move : runtime::moves_of(**this, seat, dice(), {})) {
        if (const auto* tabled = get_if<command::TableMotion>(&move))
          motions.push_back({.mover = seat, .measures = tabled->measures, .grounds = tabled->reason});
        if (const auto* proposed = get_if<command::ProposeMotion>(&move))
          motions.push_back({.mover = seat, .measures = proposed->measures, .grounds = proposed->reason});
      }
    }
    return motions;
  }

  // The measures of one kind among them.
  template <class Kind>
  std::vector<Kind> programme() {
    std::vector<Kind> found;
    for (const Motion& motion : agenda()) {
      for (const Measure& measure : motion.measures) {
        if (const auto* kind = get_if<Kind>(&measure)) found.push_back(*kind);
      }
    }
    return found;
  }

  // Puts a motion to a vote, whoever its mover, and gives the bots' votes as each would cast his.
  std::map<std::string, command::CastVote> votes_on(const char* mover, const Measure& measure, Pounds cost = {}) {
    return votes_on_all(mover, {measure}, cost);
  }
  std::map<std::string, command::CastVote> votes_on_all(const char* mover, const std::vector<Measure>& measures,
                                                        Pounds cost = {}) {
    Campaign house = **this;
    house.session.window = Window::division;
    for (const Member& member : house.members) house.club.bots.insert(member.seat);
    evolve(house, event::MotionMoved{{.id = house.club.last_motion.next(),
                                      .status = MotionStatus::open,
                                      .mover = SeatId{mover},
                                      .measures = measures,
                                      .cost = cost}});
    std::map<std::string, command::CastVote> votes;
    for (const SeatId seat : house.club.bots)
      votes[std::string{seat.text()}] = get<command::CastVote>(runtime::moves_of(house, seat, dice(), {}).at(0));
    return votes;
  }

  // The orders that an officer gives in a sitting in which he has already had his say.
  void give_orders(const char* seat) {
    evolve(**this,
           event::MotionMoved{
               {.id = (*this)->club.last_motion.next(), .status = MotionStatus::withdrawn, .mover = SeatId{seat}}});
    while (!moves(seat).empty()) act(seat);
  }

  // Gives every bot the one temperament.
  void all_are(Temperament temperament) {
    setup.scenario.bots.emplace(setup.scenario.posts.size(), BotCharacter{"A bot", temperament});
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
