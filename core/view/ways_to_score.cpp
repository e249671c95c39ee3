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
  explicit WayFinder(const Campaign& campaign) : campaign_(&campaign), scoring_(&rules::scoring_of(campaign)) {}

  std::vector<PointsOnOffer> ways() && {
    for (const RunningObjective& objective : campaign_->cards.objectives) in_objective(objective);
    for (const AreaId area : campaign_->areas_in_arms()) {
      for (const Party party : {Party::imperial, Party::native}) {
        in_war(area, party);
        in_battle(area, party);
        at_capital(area, party);
      }
    }
    in_peace();
    in_credit();
    return std::move(ways_);
  }

 private:
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  [[nodiscard]] bool is_in_time(Month month) const { return month <= rules::last_month(*campaign_); }

  void add(rules::Award award, WayToScore way, std::optional<rules::Award> most = {}) {
    ways_.push_back({std::move(way), std::move(award), std::move(most)});
  }

  void in_objective(const RunningObjective& objective) {
    const effect::Objective terms = rules::terms_of(world(), objective);
    const std::string goal = rules::wording(world(), terms.goal);
    const std::string& title = world().card(objective.card).title;
    for (const bool met : {true, false}) {
      if ((terms.at_deadline || !met) && !is_in_time(objective.due)) continue;
      add(rules::for_objective(*campaign_, objective, met),
          {.source = PointSource::objective,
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
    add(rules::for_winning_war(*campaign_, area, party),
        {.source = PointSource::war_won,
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
    const rules::Award even = rules::award_to(*campaign_, area, party, *scoring_->battle, "");
    rules::Award longest = even;
    longest.points *= 2;
    const std::optional<Figures> least = scoring_->smallest_battle;
    add(even,
        {.source = PointSource::battle,
         .area = area,
         .text = fmt::format("Beat {}{} on new ground in {}. Longer odds pay more.",
                             least ? fmt::format("{} or more figures of ", least->value) : "",
                             rules::party_name(world(), area, other(party)), world().area(area).name)},
        std::move(longest));
  }

  void at_capital(AreaId area, Party party) {
    const std::string capital = world().place_name(world().area(area).capital);
    const std::optional<Party> holder = campaign_->outbreak(area).capital;
    const std::string side = rules::party_name(world(), area, party);
    add(rules::for_winning_capital(*campaign_, area, party),
        {.source = PointSource::capital_won,
         .area = area,
         .text = holder == other(party) ? fmt::format("Take {} for {}, or win a battle there.", capital, side)
                                        : fmt::format("Win a battle at {} for {}.", capital, side)});
    if (!scoring_->capital_held) return;
    const int months = scoring_->capital_held->months;
    const std::optional<Month> due = holder == party ? rules::capital_held_by(*campaign_, area) : std::nullopt;
    if (!is_in_time(due.value_or(campaign_->month + (months - 1)))) return;
    add(rules::for_holding_capital(*campaign_, area, party),
        {.source = PointSource::capital_held,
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
      add(rules::for_quiet(*campaign_, theatre),
          {.source = PointSource::quiet,
           .due = due,
           .text = fmt::format("Keep {} free of uprising and war.", theatre.name)});
    }
  }

  void in_credit() {
    const Month due = rules::end_of_round(*campaign_, months_in_year);
    if (!is_in_time(due)) return;
    add(rules::for_solvency(*campaign_),
        {.source = PointSource::solvent_year,
         .due = due,
         .text = campaign_->treasury.loan ? "Pay off the loan." : "Stay out of debt."});
  }

  const Campaign* campaign_;
  const Scoring* scoring_;
  std::vector<PointsOnOffer> ways_;
};

std::optional<WayToScore> in_office(const Campaign& campaign, SeatId viewer) {
  const int points = campaign.rule_tables().premiership_points_a_year;
  if (campaign.outcome || points <= 0 || !rules::holds_rank(campaign, viewer, Rank::premier)) return {};
  const int served = campaign.member(viewer).months_as_premier % months_in_year;
  const Month due = campaign.month + (months_in_year - 1 - served);
  if (due > rules::last_month(campaign)) return {};
  return WayToScore{.source = PointSource::premiership,
                    .points = points,
                    .due = due,
                    .text = "Complete a year in office. It is paid when the campaign ends."};
}

}  // namespace

std::vector<PointsOnOffer> points_on_offer(const Campaign& campaign) {
  if (campaign.outcome || !rules::prime_minister(campaign)) return {};
  return WayFinder{campaign}.ways();
}

std::vector<WayToScore> ways_to_score(const Campaign& campaign, const std::vector<PointsOnOffer>& on_offer,
                                      SeatId viewer) {
  if (campaign.find_member(viewer) == nullptr) return {};
  std::vector<WayToScore> ways;
  for (const auto& [way, award, most] : on_offer) {
    const int points = rules::take_of(campaign, award, viewer);
    const auto at_best = most ? std::optional{rules::take_of(campaign, *most, viewer)} : std::nullopt;
    if (at_best.value_or(points) <= 0) continue;
    WayToScore& his = ways.emplace_back(way);
    his.points = points;
    his.most = at_best;
  }
  if (auto office = in_office(campaign, viewer)) ways.push_back(std::move(*office));
  std::ranges::stable_sort(ways, std::greater{}, &WayToScore::points);
  return ways;
}

}  // namespace despatch::view
