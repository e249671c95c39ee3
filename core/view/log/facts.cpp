#include "core/view/log/facts.hpp"

#include "core/tactics/battle/story.hpp"

namespace despatch::view {
namespace {

class FactFinder {
 public:
  using Found = std::optional<EntryFacts>;
  using enum Happening;

  explicit FactFinder(const Campaign& before) : campaign_(&before) {}

  template <class Kind>
  Found operator()(const Kind& /*e*/) const {
    return {};
  }

  Found operator()(const event::MonthBegan& /*e*/) const { return EntryFacts{month_began}; }
  Found operator()(const event::WindowOpened& /*e*/) const { return EntryFacts{window_opened}; }
  Found operator()(const event::TimeCalled& e) const { return of(time_called, e.seat); }
  Found operator()(const event::Seated& e) const { return of(seated, e.seat); }
  Found operator()(const event::Elected& e) const { return of(elected, e.seat); }
  Found operator()(const event::PostTaken& e) const { return of(appointed, e.seat); }
  Found operator()(const event::SidesTaken& e) const { return of(appointed, e.seat); }
  Found operator()(const event::Appointed& e) const { return of(appointed, e.seat); }
  Found operator()(const event::PremierReplaced& e) const {
    return EntryFacts{premier_replaced, std::vector{e.incoming, e.outgoing}};
  }
  Found operator()(const event::VoteGiven& e) const { return of(vote_given, e.seat); }
  Found operator()(const event::AbsenceSet& e) const { return of(absence, e.seat); }
  Found operator()(const event::PointsScored& e) const { return EntryFacts{points_scored, e.seats}; }
  Found operator()(const event::CampaignEnded& e) const { return EntryFacts{campaign_ended, e.outcome.winners}; }
  Found operator()(const event::ArticleWritten& e) const { return EntryFacts{.what = article, .month = e.month}; }
  Found operator()(const event::ArticleWithdrawn& e) const { return EntryFacts{.what = article, .month = e.month}; }

  Found operator()(const event::MotionMoved& e) const {
    return EntryFacts{.what = motion_moved, .motion = e.motion.id, .status = e.motion.status};
  }
  Found operator()(const event::MotionCalled& e) const {
    return EntryFacts{.what = motion_called, .motion = e.motion, .status = MotionStatus::open};
  }
  Found operator()(const event::MotionSettled& e) const {
    return EntryFacts{.what = motion_settled, .motion = e.motion, .status = e.status};
  }

  Found operator()(const event::CardDrawn& e) const { return EntryFacts{.what = card_drawn, .card = e.card}; }
  Found operator()(const event::BudgetSet& e) const { return of(budget_set, e.budget); }
  Found operator()(const event::Received& e) const { return of(money_received, e.receipt.amount); }
  Found operator()(const event::AccountsClosed& e) const { return of(accounts_closed, e.sheet.balance); }

  Found operator()(const event::LevelSet& e) const {
    return EntryFacts{.what = e.roll ? level_rolled : level_set, .area = e.area, .level = e.level};
  }
  Found operator()(const event::EnvoyAttacked& e) const { return of(envoy, e.area); }
  Found operator()(const event::EnvoyLost& e) const { return of(envoy, e.area); }
  Found operator()(const event::EnvoyHeld& e) const { return of(envoy, e.area); }
  Found operator()(const event::EnvoyArrived& e) const { return of(envoy, e.area); }
  Found operator()(const event::Annexed& e) const { return of(annexed, e.area); }
  Found operator()(const event::OutbreakBegan& e) const { return of(outbreak_began, e.area); }
  Found operator()(const event::CapitalOccupied& e) const { return of(capital_held, e.area, e.party); }
  Found operator()(const event::SuccessRolled& e) const {
    return EntryFacts{.what = success_rolled, .area = e.area, .level = e.level, .party = e.party};
  }
  Found operator()(const event::OutbreakEnded& e) const { return of(outbreak_ended, e.area, e.victor); }

  Found operator()(const event::FortBuilt& e) const { return EntryFacts{.what = fort_built, .box = e.box}; }
  Found operator()(const event::UnitsRaised& e) const {
    std::set<UnitId> units;
    for (const Unit& unit : e.units) units.insert(unit.id);
    return EntryFacts{.what = units_raised, .box = e.units.at(0).position.box, .units = std::move(units)};
  }
  Found operator()(const event::UnitsRemoved& e) const { return EntryFacts{.what = units_removed, .units = e.units}; }
  Found operator()(const event::UnitsMoved& e) const {
    EntryFacts facts{.what = units_moved, .units = e.units};
    if (!e.position.voyage) facts.box = e.position.box;
    return facts;
  }

  Found operator()(const event::LevyRaised& e) const { return of(natives, e.area); }
  Found operator()(const event::ForceNamed& e) const { return of(natives, e.area); }
  Found operator()(const event::ArmyMoved& e) const { return of(natives, e.area); }
  Found operator()(const event::ForceDwindled& e) const { return of(natives, e.area); }
  Found operator()(const event::SheetWritten& e) const { return of(orders_given, e.area); }
  Found operator()(const event::AttacksOrdered& e) const { return of(orders_given, e.area); }
  Found operator()(const event::SearchesOrdered& e) const { return of(orders_given, e.area); }
  Found operator()(const event::QuestionAsked& e) const { return of(spy, e.enquiry.area); }
  Found operator()(const event::QuestionAnswered& e) const { return of(e.question); }
  Found operator()(const event::QuestionRefunded& e) const { return of(e.question); }
  Found operator()(const event::Searched& e) const { return EntryFacts{.what = searched, .box = e.box}; }
  Found operator()(const event::Sighted& e) const {
    return EntryFacts{.what = sighted, .area = e.area, .box = e.sighting.box};
  }

  Found operator()(const event::BattleBegan& e) const {
    const Engagement& field = e.engagement;
    return EntryFacts{
        .what = battle_began, .battle = e.id, .area = field.area, .box = field.box, .party = field.attacker};
  }
  Found operator()(const event::BattleReported& e) const {
    return of(battle_reported, e.battle, winner(e.report.result.victor));
  }
  Found operator()(const event::ReportDisputed& e) const { return of(report_disputed, e.battle); }
  Found operator()(const event::DisputeWithdrawn& e) const { return of(dispute_withdrawn, e.battle); }
  Found operator()(const event::CompanionOpened& e) const { return of(table_opened, e.battle); }
  Found operator()(const event::OnlineOffered& e) const {
    return of(online_offer, e.battle, e.offer ? std::optional{e.offer->by} : std::nullopt);
  }
  Found operator()(const event::OnlineBattleBegan& e) const { return of(online_began, e.battle); }
  Found operator()(const event::BattleDecided& e) const {
    EntryFacts facts = of(battle_decided, e.battle, winner(e.result.victor));
    if (!e.story.empty()) facts.paragraphs = tactics::paragraphs_of(e.story);
    if (e.replay) facts.replay = true;
    return facts;
  }

 private:
  static EntryFacts of(Happening what, SeatId seat) { return {what, std::vector{seat}}; }
  static EntryFacts of(Happening what, Pounds sum) { return {.what = what, .sum = sum}; }
  static EntryFacts of(Happening what, AreaId area, std::optional<Party> party = {}) {
    return {.what = what, .area = area, .party = party};
  }
  [[nodiscard]] EntryFacts of(QuestionId question) const { return of(spy, by_id(campaign_->enquiries, question).area); }
  [[nodiscard]] EntryFacts of(Happening what, BattleId battle, std::optional<Party> party = {}) const {
    const Engagement& field = by_id(campaign_->battles, battle).engagement;
    return {.what = what, .battle = battle, .area = field.area, .box = field.box, .party = party};
  }

  const Campaign* campaign_;
};

}  // namespace

std::optional<EntryFacts> facts_about(const Campaign& before, const Event& event) {
  return visit(FactFinder{before}, event);
}

}  // namespace despatch::view
