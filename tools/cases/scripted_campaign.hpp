#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/model/commands.hpp"
#include "core/model/events.hpp"
#include "core/model/refusal.hpp"
#include "core/rules/club/club_calendar.hpp"
#include "core/runtime/bot_turns.hpp"
#include "core/view/log/alerts.hpp"
#include "core/view/log/log.hpp"
#include "tools/cases/scripted_dice.hpp"
#include "tools/cases/setup.hpp"

namespace despatch::cases {

// A campaign played from a made-up position with scripted dice. Once it is open, only commands move it on. Whatever
// cannot be done as asked throws, with a sentence that says why.
class ScriptedCampaign {
 public:
  // `adjust` has the last word on the position before it opens.
  ScriptedCampaign(const Setup& setup, Script script, const std::function<void(Campaign&)>& adjust = {});

  Objection send(SeatId seat, const Command& command);
  // The Prime Minister tables a motion, and the members vote for it until the division closes.
  Objection carry(const std::vector<Measure>& measures);
  // The first undecided battle.
  [[nodiscard]] const Battle& next_battle() const;
  // The natives report a result of the next battle, and the Imperial commander confirms it.
  Objection fight(const BattleResult& result);
  // The members call time on this window, and on each later one that is not in the month and of the kind given.
  void play_until(std::optional<Month> month, std::optional<Window> window);
  // Moves the clock on, and does each thing as it falls due.
  void wait_until(Instant time);
  // Moves it on with no server running.
  void stay_down_until(Instant time);
  [[nodiscard]] Instant now() const;

  [[nodiscard]] Campaign& campaign() { return campaign_; }
  [[nodiscard]] const Campaign& campaign() const { return campaign_; }
  [[nodiscard]] const Dice& dice() const { return dice_; }
  [[nodiscard]] const std::set<std::string>& rolled() const { return rolled_; }
  [[nodiscard]] std::vector<std::string> dice_left_over() const { return dice_.unused(rolled_); }

  // What has happened since the page was last turned.
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }
  [[nodiscard]] const std::vector<view::Notice>& notices() const { return notices_; }
  [[nodiscard]] const std::vector<view::Alert>& alerts() const { return alerts_; }
  void turn_page();

  // The JSON of the latest answer to a query.
  std::string answer = "null";

 private:
  void appoint(std::vector<Event> founding);
  void seat_everybody(const Setup& setup);
  void lay_out(const Setup& setup);
  void open(const Setup& setup);
  void call_time();
  void apply(const Event& event);
  void note(const Event& event);
  // One commit of the server's: the work, then the bots' moves, the clocks and the alerts.
  void commit(const std::function<void(const runtime::EventObserver&)>& work);

  ScriptedDice dice_;
  Campaign campaign_;
  std::set<std::string> rolled_;
  std::set<std::string> spent_;  // Those labels that may not come again.
  std::vector<Event> events_;
  std::vector<view::Notice> notices_;
  std::vector<view::Alert> alerts_;
  std::optional<rules::RealTime> real_time_;
};

// Losses spread over a battle's Imperial units, the first taking all that it can.
std::vector<UnitLosses> spread_losses(const Engagement& engagement, Figures losses);

}  // namespace despatch::cases
