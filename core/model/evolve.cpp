#include <algorithm>
#include <utility>

#include "core/model/authors.hpp"
#include "core/model/disclosures.hpp"
#include "core/model/events.hpp"
#include "core/model/evolve_club.hpp"
#include "core/model/evolve_opening.hpp"
#include "core/model/regiments.hpp"

namespace despatch {
namespace {

class Evolution : public ClubEvolution {
 public:
  explicit Evolution(Campaign& campaign) : ClubEvolution(campaign), c_(&campaign) {}

  using ClubEvolution::operator();

  void operator()(const event::Seated& e) {
    forget_letters_of(e.seat);
    c_->club.names[e.seat] = e.name;
    if (e.bot) {
      c_->club.bots.insert(e.seat);
    } else {
      c_->club.bots.erase(e.seat);
      c_->club.awaiting_latecomers.erase(e.seat);
      c_->club.newcomers.insert(e.seat);
      outlive_trusts_in(e.seat);
    }
  }

  void operator()(const event::Annotated& /*e*/) {}
  void operator()(const event::ArticleWritten& e) { c_->club.last_article = e.article; }
  void operator()(const event::ArticleWithdrawn& /*e*/) {}

  void operator()(const event::Founded& e) {
    c_->month = e.month;
    for (const SeatId seat : e.seats) c_->members.push_back({.seat = seat});
    for (const auto& [area, independent] : e.independent) c_->provinces[area].independent = independent;
    c_->fleet.position.box = e.fleet;
  }
  void operator()(const event::SetUpSaved& e) {
    c_->outset = Outset{e.opening, c_->outset ? c_->outset->drafts + 1 : 1};
  }
  void operator()(const event::PositionSet& e) { set_position(*c_, e); }
  void operator()(const event::ForcesEntered& e) { army(e.area) = e.army; }
  void operator()(const event::Rolled& /*e*/) {}
  void operator()(const event::MonthBegan& e) {
    if (e.month != c_->month) c_->outset.reset();
    c_->month = e.month;
    c_->card.reset();
    c_->ballots.clear();
    c_->motions.clear();
    c_->works.clear();
    c_->battles.clear();
    std::erase_if(c_->enquiries, [](const Enquiry& enquiry) { return enquiry.answer.has_value(); });
    for (auto& [area, each] : c_->provinces) {
      each.last_month = std::exchange(each.this_month, {});
      if (!each.outbreak) continue;
      each.outbreak->spies_granted.clear();
      each.outbreak->attacks.clear();
      for (Force& force : each.outbreak->army.forces) force.marched = {};
    }
  }
  void operator()(const event::WindowOpened& e) {
    note_window({e.id, c_->month, e.window});
    c_->session = {.window = e.window, .asked = e.asked};
  }
  void operator()(const event::SaidDone& e) { c_->session.done.insert(e.seat); }
  void operator()(const event::SignedOff& e) { c_->session.asked.erase(e.area); }
  void operator()(const event::AskedAgain& e) {
    for (const SeatId seat : e.seats) c_->session.done.erase(seat);
    c_->session.calling_time.clear();
  }
  void operator()(const event::TimeCalled& e) { c_->session.calling_time.insert(e.seat); }
  void operator()(const event::TimeRanOut& /*e*/) {}
  void operator()(const event::PointsScored& e) {
    for (const SeatId seat : e.seats) member(seat).points += e.points;
  }
  void operator()(const event::CampaignEnded& e) { c_->outcome = e.outcome; }

  void operator()(const event::BallotCast& e) { c_->ballots[e.seat] = e.ballot; }
  void operator()(const event::Elected& /*e*/) {}
  void operator()(const event::PostTaken& e) {
    Member& taker = member(e.seat);
    taker.post = e.post;
    taker.sides = e.sides;
    taker.commission = e.commission;
    taker.serves = e.serves;
  }
  void operator()(const event::StandInAdded& e) {
    c_->members.push_back({.seat = e.seat, .stand_in = true});
    (*this)(event::Seated{e.seat, e.name, true});
  }
  void operator()(const event::PremierReplaced& e) {
    for (const event::NewPlace& place : e.places) {
      Member& moved = member(place.seat);
      moved.post = place.post;
      moved.serves = place.serves;
      moved.due_sides = place.due_sides;
    }
  }
  void operator()(const event::SidesTaken& e) {
    member(e.seat).sides = e.sides;
    member(e.seat).due_sides.reset();
  }
  void operator()(const event::MonthServed& e) { ++member(e.premier).months_as_premier; }
  void operator()(const event::Appointed& e) {
    (e.office == Office::chancellor ? c_->chancellor : c_->secretary) = e.seat;
  }
  void operator()(const event::MotionMoved& e) {
    c_->club.last_motion = e.motion.id;
    c_->motions.push_back(e.motion);
    renew_deadline_if(e.renews_deadline);
  }
  void operator()(const event::MotionCalled& e) {
    Motion& motion = by_id(c_->motions, e.motion);
    motion.status = MotionStatus::open;
    motion.seconder = e.seconder;
    renew_deadline_if(e.renews_deadline);
  }
  void operator()(const event::VoteCast& e) {
    Motion& motion = by_id(c_->motions, e.motion);
    motion.votes[e.seat] = e.vote;
    motion.proxies.erase(e.seat);
    if (e.proxy) motion.proxies[e.seat] = *e.proxy;
    motion.bots_votes.erase(e.seat);
    if (e.by_bot) motion.bots_votes.insert(e.seat);
    motion.reasons.erase(e.seat);
    if (e.reason) motion.reasons[e.seat] = *e.reason;
  }
  void operator()(const event::VoteWithdrawn& e) {
    Motion& motion = by_id(c_->motions, e.motion);
    motion.votes.erase(e.seat);
    motion.proxies.erase(e.seat);
    motion.bots_votes.erase(e.seat);
    motion.cast_by.erase(e.seat);
    motion.reasons.erase(e.seat);
  }
  void operator()(const event::MotionSettled& e) {
    Motion& motion = by_id(c_->motions, e.motion);
    motion.status = e.status;
    motion.result = e.result;
  }
  void operator()(const event::WorkVoted& e) { c_->works.push_back(e.work); }
  void operator()(const event::Lapsed& /*e*/) {}

  void operator()(const event::DeckReshuffled& /*e*/) {
    std::erase_if(c_->discards, [&](CardId card) { return is_shuffled_back(c_->world().card(card)); });
  }
  void operator()(const event::CardDrawn& e) {
    if (!c_->card) c_->card = e.card;
    c_->discards.insert(e.card);
    std::erase_if(c_->cards.fallen, [&](const FallenCard& earlier) { return earlier.card == e.card; });
    c_->cards.fallen.push_back({e.card, c_->month, e.source});
    if (c_->cards.chosen == e.card) c_->cards.chosen.reset();
  }
  void operator()(const event::CardChosen& e) { c_->cards.chosen = e.card; }
  void operator()(const event::MenGiven& e) { army(e.area).levy = plus(army(e.area).levy, e.men); }
  void operator()(const event::ObjectiveSet& e) { c_->cards.objectives.push_back(e.objective); }
  void operator()(const event::ObjectiveSettled& e) {
    std::erase_if(c_->cards.objectives,
                  [&](const RunningObjective& each) { return each.card == e.card && each.area == e.area; });
  }
  void operator()(const event::PrizeClaimed& e) {
    std::erase_if(c_->prizes, [&](const Prize& earlier) { return earlier.is_for_the_same(e.prize); });
    c_->prizes.push_back(e.prize);
  }
  void operator()(const event::CardPlayedOut& e) { c_->played_out.insert(e.card); }
  void operator()(const event::CardTold& /*e*/) {}
  void operator()(const event::CallSet& e) { c_->call = e.call; }
  void operator()(const event::SiegeSet& e) { c_->siege = e.siege; }
  void operator()(const event::RevenueBegan& e) { c_->treasury.revenues[e.card] = e.sum; }
  void operator()(const event::Received& e) { c_->treasury.receipts.push_back(e.receipt); }
  void operator()(const event::LoanSet& e) { c_->treasury.loan = e.loan; }
  void operator()(const event::BudgetSet& e) {
    c_->treasury.budget = e.budget;
    c_->treasury.balance = e.balance;
  }
  void operator()(const event::Charged& e) { enter(c_->treasury.charges, e.charge); }
  void operator()(const event::AccountsClosed& e) {
    Treasury& treasury = c_->treasury;
    treasury.balance = e.sheet.balance;
    treasury.charges.clear();
    treasury.receipts.clear();
    if (treasury.sheets.size() == months_in_year) treasury.sheets.erase(treasury.sheets.begin());
    treasury.sheets.emplace_back(e.sheet);
  }

  void operator()(const event::LevelSet& e) {
    Province& rolled = province(e.area);
    rolled.level = e.level;
    rolled.attacks = e.attacks;
    rolled.last_roll = e.roll ? std::optional{Shared{*e.roll}} : std::nullopt;
    rolled.envoy_unmourned = false;
  }
  void operator()(const event::EnvoyAttacked& e) {
    province(e.area).envoy_due = e.successor_due;
    province(e.area).envoy_unmourned = e.successor_due.has_value();
  }
  void operator()(const event::EnvoyLost& e) {
    (*this)(event::EnvoyAttacked{.area = e.area, .successor_due = e.successor_due});
  }
  void operator()(const event::EnvoyHeld& e) { province(e.area).ransom = e.ransom; }
  void operator()(const event::Annexed& e) {
    Province& annexed = province(e.area);
    if (annexed.outbreak && annexed.independent) annexed.outbreak->annexed_in_arms = true;
    annexed.independent = false;
    annexed.forcing = e.forcing;
    annexed.annexed = c_->month;
    annexed.revenue = e.revenue;
  }
  void operator()(const event::EnvoyArrived& e) { province(e.area).envoy_due.reset(); }
  void operator()(const event::Remembered& e) { province(e.area).this_month.insert(e.cause); }
  void operator()(const event::ForcingSet& e) { province(e.area).forcing = e.forcing; }
  void operator()(const event::OutbreakBegan& e) { province(e.area).outbreak = Outbreak{.began = c_->month}; }
  void operator()(const event::CapitalOccupied& e) {
    outbreak(e.area).capital = e.party;
    outbreak(e.area).capital_since = c_->month;
  }
  void operator()(const event::SuccessRolled& e) {
    (e.party == Party::native ? outbreak(e.area).independence : outbreak(e.area).domination) = e.level;
  }
  void operator()(const event::OutbreakEnded& e) {
    Province& settled = province(e.area);
    settled.outbreak.reset();
    settled.last_in_arms = c_->month + (e.victor ? 0 : -1);
    settled.has_won_a_war = settled.has_won_a_war || e.victor == Party::native;
    settled.independent = e.independent;
    settled.attacks = e.attacks;
    if (e.level) settled.level = *e.level;
    if (e.annexation_ends) {
      settled.annexed.reset();
      settled.revenue.reset();
    }
    std::erase_if(c_->enquiries, [&](const Enquiry& enquiry) { return enquiry.area == e.area && !enquiry.answer; });
  }

  void operator()(const event::Defected& e) {
    outbreak(e.area).defected = e.troops;
    army(e.area) = e.army;
  }
  void operator()(const event::LevyRaised& e) {
    army(e.area).levy = plus(army(e.area).levy, minus(e.strength, e.turned_away.value_or(Strength{})));
  }
  void operator()(const event::SheetWritten& e) { outbreak(e.area).sheet = e.sheet; }
  void operator()(const event::ArmyMoved& e) {
    army(e.area) = e.army;
    outbreak(e.area).sheet = {};
  }
  void operator()(const event::AttacksOrdered& e) { outbreak(e.area).attacks = e.boxes; }
  void operator()(const event::ForceFought& e) {
    by_id(army(e.area).forces, e.force.id) = e.force;
    drop_empty_forces(e.area);
  }
  void operator()(const event::ForceDwindled& e) {
    Force& force = by_id(army(e.area).forces, e.force);
    force.strength = minus(force.strength, e.lost);
    drop_empty_forces(e.area);
  }

  void operator()(const event::UnitsRaised& e) {
    for (const Unit& raised : e.units) {
      c_->club.last_unit = raised.id;
      c_->units.push_back(raised);
    }
  }
  void operator()(const event::UnitsRemoved& e) {
    std::erase_if(c_->units, [&](const Unit& each) { return e.units.contains(each.id); });
    for (auto& [area, each] : c_->provinces) {
      if (!each.outbreak) continue;
      std::erase_if(each.outbreak->field_orders, [&](const FieldOrder& order) { return e.units.contains(order.unit); });
    }
  }
  void operator()(const event::MarchSet& e) {
    for (const UnitId id : e.units) unit(id).march = e.destination;
  }
  void operator()(const event::FieldOrdersSet& e) { outbreak(e.area).field_orders = e.orders; }
  void operator()(const event::SearchesOrdered& e) {
    outbreak(e.area).searches = e.boxes;
    outbreak(e.area).searches_by = e.seat;
  }
  void operator()(const event::UnitsMoved& e) {
    for (const UnitId id : e.units) {
      unit(id).position = e.position;
      unit(id).ordered_out = e.ordered_out;
    }
  }
  void operator()(const event::DutySet& e) {
    for (const UnitId id : e.units) unit(id).duty = e.duty;
  }
  void operator()(const event::FortBuilt& e) { c_->structures.forts[e.box] = e.size; }
  void operator()(const event::OutpostsBuilt& e) { c_->structures.outposts[e.region] += e.count; }
  void operator()(const event::RailwayBuilt& e) { c_->structures.railways.push_back(e.railway); }
  void operator()(const event::UnitsPosted& e) {
    for (const UnitId id : e.units) unit(id).theatre = e.theatre;
  }
  void operator()(const event::UnitStrengthSet& e) { unit(e.unit).figures = e.figures; }
  void operator()(const event::UnitNamed& e) { unit(e.unit).name = e.name; }
  void operator()(const event::ForceNamed& e) {
    Force& named = by_id(army(e.area).forces, e.force);
    named.name = e.banner.name;
    named.leader = e.banner.leader;
  }
  void operator()(const event::FleetSet& e) { c_->fleet = e.fleet; }

  void operator()(const event::SpiesGranted& e) { outbreak(e.area).spies_granted[e.officer] = e.left; }
  void operator()(const event::QuestionAsked& e) {
    c_->club.last_question = e.enquiry.id;
    c_->enquiries.push_back(e.enquiry);
  }
  void operator()(const event::QuestionAnswered& e) { by_id(c_->enquiries, e.question).answer = e.answer; }
  void operator()(const event::QuestionRefunded& e) { by_id(c_->enquiries, e.question).refunded = true; }

  void operator()(const event::Searched& /*e*/) {}
  void operator()(const event::Sighted& e) { outbreak(e.area).sightings[e.sighting.box] = e.sighting; }
  void operator()(const event::BattleBegan& e) {
    c_->club.last_battle = e.id;
    c_->battles.push_back({.id = e.id, .engagement = e.engagement, .forces = e.forces});
  }
  void operator()(const event::PlanSent& e) {
    (e.party == Party::imperial ? battle(e.battle).imperial_plan : battle(e.battle).native_plan) = e.plan;
    battle(e.battle).plans_set_aside.erase(e.party);
  }
  void operator()(const event::PlansSetAside& e) {
    battle(e.battle).plans_set_aside.insert(e.parties.begin(), e.parties.end());
  }
  void operator()(const event::MergingChosen& e) { battle(e.battle).merge_short_units = e.merge; }
  void operator()(const event::BattleReported& e) {
    Battle& reported = battle(e.battle);
    reported.status = BattleStatus::reported;
    renew_deadline_if(e.renews_deadline);
    reported.reporters.push_back(e.report.reported_by);
    reported.dispute.reset();
    reported.dispute_withdrawn = false;
    reported.report = e.report;
    if (e.clears_plans) reported.imperial_plan = reported.native_plan = std::nullopt;
  }
  void operator()(const event::ReportAgreed& e) { battle(e.battle).report.value().agreed.insert(e.party); }
  void operator()(const event::ReportDisputed& e) {
    battle(e.battle).status = BattleStatus::disputed;
    battle(e.battle).dispute = {e.seat, e.reason};
    renew_deadline_if(e.renews_deadline);
  }
  void operator()(const event::DisputeWithdrawn& e) {
    Battle& undisputed = battle(e.battle);
    undisputed.status = BattleStatus::reported;
    undisputed.dispute.reset();
    undisputed.dispute_withdrawn = true;
    renew_deadline_if(e.renews_deadline);
  }
  void operator()(const event::CompanionOpened& e) {
    Battle& set_out = battle(e.battle);
    set_out.table = e.table;
    if (e.clears_plans) set_out.imperial_plan = set_out.native_plan = std::nullopt;
  }
  void operator()(const event::CompanionEntryMade& e) {
    apply_entry(battle(e.battle).table.value(), e.reckoning, e.change, e.thrown);
  }
  void operator()(const event::CompanionEntryTakenBack& e) { take_back(battle(e.battle).table.value()); }
  void operator()(const event::OrganiserNamed& e) {
    if (e.seat == organisers_chair && c_->club.organiser != e.seat) c_->club.newcomers.insert(e.seat);
    c_->club.organiser = e.seat;
  }
  void operator()(const event::BattleDecided& e) {
    battle(e.battle).status = BattleStatus::decided;
    battle(e.battle).result = e.result;
    battle(e.battle).table.reset();
    battle(e.battle).online_offer.reset();
    battle(e.battle).online.reset();
    battle(e.battle).has_replay = e.replay.has_value();
  }
  void operator()(const event::OnlineOffered& e) { battle(e.battle).online_offer = e.offer; }
  void operator()(const event::OnlineBattleBegan& e) {
    Battle& agreed = battle(e.battle);
    agreed = {.id = agreed.id,
              .engagement = agreed.engagement,
              .forces = agreed.forces,
              .merge_short_units = agreed.merge_short_units,
              .online = e.online};
  }
  void operator()(const event::HeadquartersSet& e) { evolve(battle(e.battle).online.value(), e); }
  void operator()(const event::RoundFought& e) { evolve(battle(e.battle).online.value(), e); }

 private:
  Member& member(SeatId seat) { return c_->members.at(&c_->member(seat) - c_->members.data()); }
  Province& province(AreaId area) { return c_->provinces.at(area); }
  Outbreak& outbreak(AreaId area) { return province(area).outbreak.value(); }
  Army& army(AreaId area) { return outbreak(area).army; }
  Unit& unit(UnitId id) { return by_id(c_->units, id); }
  Battle& battle(BattleId id) { return by_id(c_->battles, id); }
  void renew_deadline_if(bool renews) {
    if (renews) c_->club.deadlines.renew = true;
  }
  void drop_empty_forces(AreaId area) {
    std::erase_if(army(area).forces, [](const Force& force) { return force.strength.empty(); });
  }

  Campaign* c_;
};

}  // namespace

void evolve(Campaign& campaign, const Event& event) {
  note_disclosure(campaign, event);
  visit(Evolution{campaign}, event);
  keep_authors(campaign, event);
  keep_regiments(campaign, event);
}

}  // namespace despatch
