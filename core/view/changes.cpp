#include "core/view/changes.hpp"

#include "core/rules/battles/battle_roles.hpp"
#include "core/rules/forces/commanders.hpp"

namespace despatch::view {
namespace {

constexpr SectionSet all_but_the_empire_and_talk =
    all_sections - SectionSet{Section::politics, Section::empire,  Section::motions, Section::accounts,
                              Section::cards,    Section::scoring, Section::talk};

}  // namespace

class Changes::Reader {
 public:
  Reader(Changes& changes, const Campaign& before) : changes_(&changes), before_(&before) {}

  void operator()(const event::Said& e) const {
    if (e.audience) return some(*e.audience, {Section::talk});
    all({Section::talk});
  }
  void operator()(const event::Read& e) const { some({e.seat}, {Section::talk}); }
  void operator()(const event::InstructionsSet& e) const { some({e.seat}, {Section::standing_orders}); }

  void operator()(const event::SetUpSaved& /*e*/) const {
    some({before_->club.organiser.value()}, {Section::set_up, Section::actions});
  }

  void operator()(const event::SaidDone& e) const { has_acted(e.seat); }
  void operator()(const event::SignedOff& e) const {
    all({Section::calendar, Section::set_up});
    some(rules::native_commanders(*before_, e.area), {Section::actions});
    some({umpires_chair}, {Section::actions});
  }
  void operator()(const event::TimeCalled& e) const { has_acted(e.seat); }
  void operator()(const event::VoteCast& e) const {
    has_acted(e.seat);
    all({Section::motions});
  }
  void operator()(const event::BallotCast& e) const {
    has_acted(e.seat);
    some({e.seat, umpires_chair}, {Section::ballot, Section::umpire});
  }

  void operator()(const event::HeadquartersSet& e) const {
    const Engagement met = rules::engagement_now(*before_, by_id(before_->battles, e.battle));
    all({Section::calendar, Section::fields});
    some(e.party == Party::imperial ? met.imperial_commanders : met.native_commanders, {Section::actions});
  }
  void operator()(const event::RoundFought& /*e*/) const {
    all({Section::calendar, Section::fields, Section::actions});
  }
  void operator()(const event::SheetWritten& e) const { orders_of_natives(e.area); }
  void operator()(const event::ForceNamed& e) const {
    orders_of_natives(e.area);
    changes_->lasting_ = true;
  }
  void operator()(const event::MonthBegan& /*e*/) const {
    course_of_the_month();
    all({Section::motions});
  }
  void operator()(const event::Appointed& /*e*/) const {
    business_of_the_club();
    all({Section::scoring});
  }
  void operator()(const event::UnitNamed& /*e*/) const {
    business_of_the_club();
    all({Section::empire});
  }
  void operator()(const event::AttacksOrdered& e) const { orders_of_natives(e.area); }
  void operator()(const event::FieldOrdersSet& e) const { orders_of_officers(e.area); }
  void operator()(const event::SearchesOrdered& e) const { orders_of_officers(e.area); }
  void operator()(const event::AskedAgain& /*e*/) const { all({Section::calendar, Section::set_up, Section::actions}); }
  void operator()(const event::ClockSet& e) const {
    business_of_the_house();
    // Only a deadline that exists can be extended.
    if (e.deadlines.closes.has_value() != before_->club.deadlines.closes.has_value()) changes_->lasting_ = true;
  }

  template <class Kind>
  void operator()(const Kind& /*e*/) const {
    if constexpr (is_one_of<Kind, event::MotionMoved, event::MotionCalled, event::MotionSettled>) {
      business_of_the_house();
    } else if constexpr (is_one_of<Kind, event::PlanSent, event::MergingChosen, event::OnlineOffered,
                                   event::CompanionEntryMade, event::CompanionEntryTakenBack>) {
      all({Section::calendar, Section::battles, Section::tables, Section::umpire, Section::actions});
    } else if constexpr (is_one_of<Kind, event::BattleReported, event::ReportAgreed, event::ReportDisputed,
                                   event::DisputeWithdrawn, event::PlansSetAside, event::CompanionOpened>) {
      all(all_but_the_empire_and_talk);
    } else if constexpr (is_one_of<Kind, event::PacingSet, event::PauseSet, event::PetitionOpened,
                                   event::PetitionAnswered, event::PetitionSettled, event::GeneralNamed>) {
      business_of_the_club();
    } else if constexpr (is_one_of<Kind, event::WindowOpened, event::TimeRanOut, event::MonthServed,
                                   event::PointsScored, event::PrizeClaimed, event::DeckReshuffled, event::CardDrawn,
                                   event::CardTold, event::CardPlayedOut, event::BudgetSet, event::Charged,
                                   event::Received, event::AccountsClosed, event::LevelSet, event::EnvoyAttacked,
                                   event::EnvoyArrived, event::EnvoyLost, event::Remembered, event::SuccessRolled,
                                   event::CapitalOccupied, event::LevyRaised, event::ArmyMoved, event::ForceFought,
                                   event::ForceDwindled, event::UnitsRaised, event::UnitsRemoved, event::MarchSet,
                                   event::UnitsMoved, event::UnitsPosted, event::UnitStrengthSet, event::FleetSet,
                                   event::WorkVoted, event::SpiesGranted, event::QuestionAsked, event::QuestionAnswered,
                                   event::Searched, event::Sighted, event::BattleBegan, event::BattleDecided>) {
      course_of_the_month();
    } else if constexpr (!is_one_of<Kind, event::Rolled, event::Annotated, event::ArticleWritten,
                                    event::ArticleWithdrawn, event::Announced, event::Lapsed, event::InPerson>) {
      *changes_ = everything();
    }
  }

 private:
  void all(SectionSet sections) const { changes_->for_all_ = changes_->for_all_ | sections; }

  void some(const std::vector<SeatId>& seats, SectionSet sections) const {
    for (const SeatId seat : seats) changes_->for_some_[seat] = changes_->for_some_[seat] | sections;
  }

  void business_of_the_house() const {
    all({Section::calendar, Section::motions, Section::clock, Section::affairs, Section::fields, Section::actions});
    changes_->offers_ = true;
  }

  void business_of_the_club() const {
    all(all_but_the_empire_and_talk);
    changes_->lasting_ = true;
  }

  // Who may talk to whom changes only with seats, posts and outbreaks.
  void course_of_the_month() const {
    all(all_sections - SectionSet{Section::talk, Section::motions});
    changes_->offers_ = true;
    changes_->lasting_ = true;
  }

  void has_acted(SeatId seat) const {
    all({Section::calendar});
    some({seat}, {Section::actions});
  }

  void orders_of_natives(AreaId area) const {
    some(rules::native_commanders(*before_, area), {Section::sides, Section::actions});
    some({umpires_chair}, {Section::sides});
  }

  void orders_of_officers(AreaId area) const {
    some(rules::imperial_commanders(*before_, area), {Section::commands, Section::actions});
    some({umpires_chair}, {Section::commands});
  }

  Changes* changes_;
  const Campaign* before_;
};

Changes Changes::everything() {
  Changes all;
  all.for_all_ = all_sections;
  all.offers_ = true;
  all.lasting_ = true;
  return all;
}

void Changes::see(const Campaign& before, const Event& event) {
  if (!offers_ || !lasting_ || !(all_sections - for_all_).empty()) visit(Reader{*this, before}, event);
}

SectionSet Changes::of(SeatId viewer) const {
  const auto his = for_some_.find(viewer);
  return (his == for_some_.end() ? for_all_ : for_all_ | his->second) & own_sections;
}

}  // namespace despatch::view
