#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/audit/refights.hpp"
#include "core/model/dice.hpp"
#include "core/model/events.hpp"

namespace despatch::audit {

// Follows a campaign's events, and compares each roll, and each die that another event shows, with the seed.
// It applies no event, so a forged one cannot upset it.
//
// It calls no rule, and must pass every record that a release has written. If a rule comes to label or read a die in
// another way, its event gains a field whose default means the old way, and the audit checks whichever the event names.
class Audit {
 public:
  Audit(const Scenario& scenario, const Settings& settings, const Dice& dice)
      : scenario_(&scenario),
        settings_(&settings),
        dice_(&dice),
        month_(scenario.start),
        refights_(scenario, settings) {}

  // What is wrong with the next event.
  std::vector<std::string> examine(const Event& event);

  [[nodiscard]] bool has_ended() const { return ended_; }
  [[nodiscard]] int rolls() const { return rolls_; }
  [[nodiscard]] int results() const { return results_; }
  [[nodiscard]] int battles() const { return refights_.battles(); }
  [[nodiscard]] int battles_on_trust() const { return refights_.battles_on_trust(); }

 private:
  void see(const auto& /*event*/) {}
  void see(const event::Rolled& rolled);
  void see(const event::Founded& founded);
  void see(const event::MemberAdmitted& admitted);
  void see(const event::PositionSet& set);
  void see(const event::MonthBegan& began);
  void see(const event::WindowOpened& opened);
  void see(const event::Rewound& rewound);
  void see(const event::CampaignEnded& ended);
  void see(const event::PostTaken& taken);
  void see(const event::BudgetSet& set);
  void see(const event::DeckReshuffled& reshuffled);
  void see(const event::CardChosen& chosen);
  void see(const event::CardDrawn& drawn);
  void see(const event::LevelSet& set);
  void see(const event::EnvoyAttacked& attacked);
  void see(const event::LevyRaised& levy);
  void see(const event::ForceDwindled& dwindled);
  void see(const event::SuccessRolled& rolled);
  void see(const event::Searched& searched);
  void see(const event::BattleBegan& began);
  void see(const event::PlanSent& sent);
  void see(const event::BattleReported& reported);
  void see(const event::CompanionOpened& opened);
  void see(const event::OnlineBattleBegan& began);
  void see(const event::RoundFought& fought);
  void see(const event::BattleDecided& decided);

  [[nodiscard]] std::string label_of(const std::string& purpose) const;
  // The true face of this month's roll for a purpose, which must be in the record.
  int face_of(const std::string& purpose, int sides = 6);
  // The same, having checked that it is the one shown.
  int compare(const std::string& purpose, int shown);
  void check_fall(const event::CardDrawn& drawn);
  void check_draw(CardId drawn);
  void require_follows(bool follows, const std::string& purpose, const char* result);
  // Null, and a problem, if it never began.
  const Engagement* engagement_of(BattleId battle);
  Meeting meeting_in(BattleId battle);
  int seed_of(const Engagement& engagement, const std::string& purpose);
  void note(Refights::Problem problem);

  const Scenario* scenario_;
  const Settings* settings_;
  const Dice* dice_;
  Month month_;
  Refights refights_;
  std::vector<Month> rewinds_;        // See `dice_label`.
  std::map<std::string, int> sides_;  // Of this month's rolls, by label. A table's may be rolled again.
  std::string last_roll_;             // Its label, until a battle is decided.
  std::map<BattleId, Engagement> engagements_;
  std::map<BattleId, std::map<Party, Plan>> plans_;  // Those that were sent.
  std::set<CardId> discards_;
  std::set<CardId> announced_;  // By an umpire, at any time.
  std::vector<SeatId> seats_;
  std::map<SeatId, int> commissions_;                                  // The years that the opening gives.
  std::map<WindowId, std::pair<Month, std::set<CardId>>> at_opening_;  // The month and the discards, for a rewind.
  std::vector<std::string> problems_;
  bool under_way_ = false;
  bool ended_ = false;
  bool compared_ = false;
  int rolls_ = 0;
  int results_ = 0;
};

}  // namespace despatch::audit
