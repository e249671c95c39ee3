#include "core/view/ways_to_score.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/politics/conditions.hpp"
#include "core/rules/scoring/objectives.hpp"
#include "core/rules/scoring/sources.hpp"
#include "core/text/words.hpp"

namespace despatch::view {
namespace {

class WayFinder {
 public:
  WayFinder(const Campaign& campaign, SeatId viewer)
      : campaign_(&campaign), scoring_(&rules::scoring_of(campaign)), viewer_(viewer) {}

  std::vector<WayToScore> ways() && {
    for (const RunningObjective& objective : campaign_->cards.objectives) in_objective(objective);
    for (const AreaId area : campaign_->areas_in_arms()) {
      for (const Party party : {Party::imperial, Party::native}) {
        in_war(area, party);
        in_battle(area, party);
        at_capital(area, party);
      }
    }
    in_peace();
    in_office();
    std::ranges::stable_sort(ways_, std::greater{}, &WayToScore::points);
    return std::move(ways_);
  }

 private:
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  [[nodiscard]] int take(const rules::Award& award) const { return rules::take_of(*campaign_, award, viewer_); }
  [[nodiscard]] bool is_in_time(Month month) const { return month <= rules::last_month(*campaign_); }

  void add(WayToScore way) {
    if (way.most.value_or(way.points) > 0) ways_.push_back(std::move(way));
  }

  void in_objective(const RunningObjective& objective) {
    const effect::Objective terms = rules::terms_of(world(), objective);
    const std::string goal = rules::wording(world(), terms.goal);
    const std::string& title = world().card(objective.card).title;
    for (const bool met : {true, false}) {
      if ((terms.at_deadline || !met) && !is_in_time(objective.due)) continue;
      add({.source = PointSource::objective,
           .points = take(rules::for_objective(*campaign_, objective, met)),
           .area = objective.area,
           .due = objective.due,
           .text = fmt::format("{}: yours {} {}.", title, met ? "if" : "unless", goal)});
    }
  }

  void in_war(AreaId area, Party party) {
    const Month earliest = rules::earliest_peace(*campaign_, area);
    if (!is_in_time(earliest)) return;
    const Area& land = world().area(area);
    const Outbreak& tracks = campaign_->outbreak(area);
    const bool native = party == Party::native;
    add({.source = PointSource::war_won,
         .points = take(rules::for_winning_war(*campaign_, area, party)),
         .area = area,
         .text = fmt::format("Win the war in {} for {}: reach {} with a lead of {}{}. It stands at {} to {}.",
                             land.name, rules::party_name(world(), area, party),
                             native ? land.independence : land.domination, campaign_->rule_tables().winning_lead,
                             earliest > campaign_->month ? ", in " + earliest.name() + " or later" : "",
                             native ? tracks.independence : tracks.domination,
                             native ? tracks.domination : tracks.independence)});
  }

  void in_battle(AreaId area, Party party) {
    if (!scoring_->battle) return;
    const auto at = [&](int points) { return take(rules::award_to(*campaign_, area, party, points, "")); };
    const std::optional<Figures> least = scoring_->smallest_battle;
    add({.source = PointSource::battle,
         .points = at(*scoring_->battle),
         .most = at(2 * *scoring_->battle),
         .area = area,
         .text = fmt::format("Beat {}{} on new ground in {}. Longer odds pay more.",
                             least ? fmt::format("{} or more figures of ", least->value) : "",
                             rules::party_name(world(), area, other(party)), world().area(area).name)});
  }

  void at_capital(AreaId area, Party party) {
    const std::string capital = world().place_name(world().area(area).capital);
    const std::optional<Party> holder = campaign_->outbreak(area).capital;
    const std::string side = rules::party_name(world(), area, party);
    add({.source = PointSource::capital_won,
         .points = take(rules::for_winning_capital(*campaign_, area, party)),
         .area = area,
         .text = holder == other(party) ? fmt::format("Take {} for {}, or win a battle there.", capital, side)
                                        : fmt::format("Win a battle at {} for {}.", capital, side)});
    if (!scoring_->capital_held) return;
    const int months = scoring_->capital_held->months;
    const std::optional<Month> due = holder == party ? rules::capital_held_by(*campaign_, area) : std::nullopt;
    if (!is_in_time(due.value_or(campaign_->month + (months - 1)))) return;
    add({.source = PointSource::capital_held,
         .points = take(rules::for_holding_capital(*campaign_, area, party)),
         .area = area,
         .due = due ? std::optional{std::max(*due, campaign_->month)} : std::nullopt,
         .text = due ? fmt::format("Hold {} for {}.", capital, side)
                     : fmt::format("Enter {} for {}, and hold it for {}.", capital, side,
                                   words::counted(months, "month"))});
  }

  void in_peace() {
    if (!scoring_->quiet) return;
    const Month due = rules::end_of_round(*campaign_, scoring_->quiet->months);
    if (!is_in_time(due)) return;
    for (const Theatre& theatre : campaign_->scenario().map.theatres) {
      add({.source = PointSource::quiet,
           .points = take(rules::for_quiet(*campaign_, theatre)),
           .due = due,
           .text = fmt::format("Keep {} free of uprising and war.", theatre.name)});
    }
  }

  void in_office() {
    if (const Month due = rules::end_of_round(*campaign_, months_in_year); is_in_time(due)) {
      add({.source = PointSource::solvent_year,
           .points = take(rules::for_solvency(*campaign_)),
           .due = due,
           .text = campaign_->treasury.loan ? "Pay off the loan." : "Stay out of debt."});
    }
    const int served = campaign_->member(viewer_).months_as_premier % months_in_year;
    const Month due = campaign_->month + (months_in_year - 1 - served);
    if (!rules::holds_rank(*campaign_, viewer_, Rank::premier) || !is_in_time(due)) return;
    add({.source = PointSource::premiership,
         .points = campaign_->rule_tables().premiership_points_a_year,
         .due = due,
         .text = "Complete a year in office. It is paid when the campaign ends."});
  }

  const Campaign* campaign_;
  const Scoring* scoring_;
  SeatId viewer_;
  std::vector<WayToScore> ways_;
};

}  // namespace

std::vector<WayToScore> ways_to_score(const Campaign& campaign, SeatId viewer) {
  if (campaign.find_member(viewer) == nullptr || campaign.outcome || !rules::prime_minister(campaign)) return {};
  return WayFinder{campaign, viewer}.ways();
}

}  // namespace despatch::view
