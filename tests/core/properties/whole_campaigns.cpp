#include <doctest/doctest.h>

#include "core/rules/engine/decide.hpp"
#include "core/rules/engine/windows.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/runtime/bot_turns.hpp"
#include "core/view/actions.hpp"
#include "core/view/dossier.hpp"
#include "core/view/log/log.hpp"
#include "tests/core/properties/auditor.hpp"
#include "tests/core/properties/trials.hpp"

namespace despatch::test {
namespace {

Settings settings_for(int seed) {
  return {.months = from_environment("MONTHS", slow_build ? 3 : 14),
          .fog = seed % 3 == 0 ? Fog::counters : Fog::hidden,
          .spies_per_area = seed % 5 == 0 ? std::optional{2} : std::nullopt,
          .extra_budget = Pounds{seed % 4 == 0 ? 0 : 300'000},
          .members = 2 + (seed % 19),
          .paid_raising = seed % 7 == 0};
}

class Trial {
 public:
  explicit Trial(int seed)
      : dice_(seed_text(seed)), campaign_(blank_campaign(printed_scenario(), settings_for(seed))), replay_(campaign_) {
    const bots::Style style = seed % 2 == 0 ? bots::Style::random : bots::Style::sensible;
    styles_ = {style, style};
    for (const Area& area : campaign_.scenario().areas) officers_.emplace_back(area.id);
    apply(opening(campaign_, dice_, false));
  }

  void play() {
    const int most_rounds = 200 * campaign_.settings().months;
    for (int round = 0; campaign_.window() != Window::ended; ++round) {
      REQUIRE_MESSAGE(round < most_rounds, "the campaign does not end");
      const std::vector<SeatId> seats = rules::all_seats(campaign_);
      check_somebody_is_asked();
      check_actions(seats[round % seats.size()]);
      for (const SeatId seat : seats) {
        for (const Command& command : runtime::moves_of(campaign_, seat, dice_, styles_)) send(seat, command);
      }
    }
    REQUIRE(campaign_.outcome.has_value());
    REQUIRE(protocol::write_snapshot(replay_) == protocol::write_snapshot(campaign_));
  }

  Auditor auditor;
  int offers_tried = 0;
  int refusals = 0;

 private:
  void apply(const std::vector<Event>& events) {
    for (const Event& event : events) {
      auditor.see(campaign_, event);
      if (const auto notice = view::narrate(campaign_, event)) REQUIRE_FALSE(notice->entry.text.empty());
      for (view::DossierBuilder& officer : officers_) officer.see(campaign_, event);
      evolve(campaign_, event);
      evolve(replay_, protocol::read_event(protocol::write_event(event)));
    }
    auditor.check_armies(campaign_);
    check_dossiers();
  }

  void check_dossiers() const {
    for (const view::DossierBuilder& officer : officers_) {
      const view::Dossier& dossier = officer.dossier();
      REQUIRE(dossier.range.has_value() == campaign_.in_arms(dossier.area));
      if (!dossier.range) continue;
      const Army& army = campaign_.outbreak(dossier.area).army;
      Figures truth = total(army.levy);
      for (const Force& force : army.forces) truth += total(force.strength);
      REQUIRE(truth.value >= dossier.range->least.value);
      REQUIRE(truth.value <= dossier.range->most.value);
    }
  }

  void send(SeatId seat, const Command& command) {
    try_out_of_place(seat, command);
    const rules::Decision decision = rules::decide(campaign_, seat, command, dice_);
    if (const auto* events = std::get_if<std::vector<Event>>(&decision)) apply(*events);
  }

  // An old command from another seat is mostly refused. The replay at the end shows that it left no trace.
  void try_out_of_place(SeatId seat, const Command& command) {
    const Command& old = history_.empty() ? command : history_[(history_.size() * 7) / 8];
    const rules::Decision decision = rules::decide(campaign_, seat, old, dice_);
    if (const auto* refusal = std::get_if<Refusal>(&decision)) {
      REQUIRE(refusal->message.ends_with('.'));
      ++refusals;
    }
    history_.push_back(command);
  }

  void check_somebody_is_asked() const {
    const auto has_a_task = [&](SeatId seat) {
      return std::ranges::any_of(view::actions(campaign_, seat, dice_), &view::Action::awaited);
    };
    REQUIRE_MESSAGE(std::ranges::any_of(rules::waiting_on(campaign_), has_a_task), "the window waits on nobody");
  }

  void check_accepted(SeatId seat, const Command& command) {
    const std::string sent = protocol::write_command(command);
    const rules::Decision decision = rules::decide(campaign_, seat, protocol::read_command(sent), dice_);
    if (const auto* refusal = std::get_if<Refusal>(&decision))
      FAIL(sent, " was offered and refused: ", refusal->message);
    ++offers_tried;
  }

  void check_actions(SeatId seat) {
    for (const view::Action& action : view::actions(campaign_, seat, dice_)) {
      if (action.awaited) REQUIRE(rules::is_awaited(campaign_, seat));
      check_accepted(seat, action.suggestion);
      for (const auto& offer : action.offers.value_or(view::Offers{})) {
        const bool tabled = holds_alternative<command::TableMotion>(action.suggestion);
        check_accepted(seat, tabled ? Command{command::TableMotion{campaign_.club.window, {offer->suggestion}}}
                                    : Command{command::ProposeMotion{campaign_.club.window, {offer->suggestion}}});
      }
    }
  }

  protocol::KeyedDice dice_;
  bots::Styles styles_;
  Campaign campaign_;
  Campaign replay_;
  std::vector<Command> history_;
  std::vector<view::DossierBuilder> officers_;
};

}  // namespace

// 38 seeds in a row give every club size to both kinds of player.
TEST_CASE("every campaign ends, with its books balanced, its offers honoured and its events replayable") {
  const int campaigns = from_environment("CAMPAIGNS", 38);
  int sheets = 0;
  int battles = 0;
  int offers = 0;
  int refusals = 0;
  for (int seed = first_seed(); seed < first_seed() + campaigns; ++seed) {
    INFO("repeat with FIRST_SEED=", seed, " CAMPAIGNS=1");
    Trial trial{seed};
    REQUIRE_NOTHROW(trial.play());
    sheets += trial.auditor.sheets;
    battles += trial.auditor.battles;
    offers += trial.offers_tried;
    refusals += trial.refusals;
  }
  MESSAGE(campaigns, " campaigns: ", sheets, " months, ", battles, " battles, ", offers, " offers, ", refusals,
          " refusals");
}

}  // namespace despatch::test
