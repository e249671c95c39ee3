#include "core/bots/opinions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/bots/agenda.hpp"
#include "core/bots/confidence.hpp"
#include "core/bots/diplomacy.hpp"
#include "core/bots/garrisons.hpp"
#include "core/bots/odds.hpp"
#include "core/bots/purse.hpp"
#include "core/bots/war_office.hpp"
#include "core/rules/politics/cards.hpp"

namespace despatch::bots {
namespace {

// What a point weighs, for or against.
constexpr int slight = 1;
constexpr int fair = 3;
constexpr int strong = 5;
constexpr int decisive = 20;

// Adds up the points for and against a motion, and remembers the weightiest on each side.
class Deliberation {
 public:
  Deliberation(const SeatContext& context, const Motion& motion)
      : context_(&context), motion_(&motion), funds_(unpledged_funds(context, motion.id)) {}

  Opinion opinion() && {
    // The motion already gives his grounds.
    if (motion_->mover == me()) return {Vote::yea, {}, true};
    for (const Measure& measure : motion_->measures) visit([&](const auto& each) { weigh(each); }, measure);
    weigh_the_cost();
    weigh_the_mover();
    // No heap of small sweeteners buys off a decisive objection.
    const bool is_ruled_out = against_.weight >= decisive && for_.weight < decisive;
    if (balance_ < 0 || is_ruled_out) return {Vote::nay, std::move(against_.reason)};
    if (stands_aside_) return {Vote::abstain, std::move(stands_aside_)};
    return {Vote::yea, std::move(for_.reason), balance_ >= fair};
  }

 private:
  struct Point {
    int weight = 0;
    std::optional<std::string> reason;
  };

  [[nodiscard]] const World& world() const { return context_->world; }
  [[nodiscard]] SeatId me() const { return context_->view.me; }
  [[nodiscard]] const std::string& natives(AreaId area) const { return world().side_of(area).name; }
  [[nodiscard]] const std::string& land(AreaId area) const { return world().area(area).name; }
  [[nodiscard]] int if_a(Temperament temperament, int weight) const { return context_->is_a(temperament) ? weight : 0; }

  template <class... Facts>
  void note(int weight, fmt::format_string<Facts...> reason, Facts&&... facts) {
    balance_ += weight;
    Point& weightiest = weight > 0 ? for_ : against_;
    if (std::abs(weight) > weightiest.weight)
      weightiest = {std::abs(weight), fmt::format(reason, std::forward<Facts>(facts)...)};
  }

  // Where a side's leaders could block every measure against it, there would be no game, so they abstain.
  void weigh_as_their_leader(AreaId area, std::string_view harm) {
    if (!context_->leads(me(), area)) return;
    int theirs = 0;
    int all = 0;
    for (const view::Seat& member : context_->view.members) {
      all += member.votes;
      theirs += context_->leads(member.seat, area) ? member.votes : 0;
    }
    if (theirs * 3 < all) return note(-2 * strong, "I speak for the {}, and will not vote {}.", natives(area), harm);
    stands_aside_ = fmt::format("I speak for the {}, and leave this to others.", natives(area));
  }

  void weigh_as_an_officer(AreaId area, std::string_view help) {
    const auto& rising = context_->politics(area).rising;
    if (context_->leads(me(), area) ||
        !(context_->serves_in(me(), area) || (rising && has(rising->imperial_commanders, me()))))
      return;
    note(fair, "I serve against the {}, and {}.", natives(area), help);
  }

  void weigh_the_cost() {
    const Pounds outlay = outlay_of(*context_, motion_->measures, motion_->cost);
    if (outlay < Pounds{}) return note(slight, "It should save {} this year.", context_->money(Pounds{} - outlay));
    if (outlay == Pounds{}) return note(slight, "It costs nothing, and I see no harm in it.");
    const std::string cost = context_->money(motion_->cost);
    if (outlay > funds_ + context_->view.accounts.credit)
      return note(-decisive, "It costs {}, and all our credit would not see the year out.", cost);
    if (outlay > funds_ + credit_for_war(*context_) &&
        holds<measure::Raise, measure::BuildFort, measure::BuildRailway>(motion_->measures))
      return note(-decisive, "It costs {}, and would leave too little credit for a bad month.", cost);
    if (outlay > funds_)
      return note(-slight + if_a(Temperament::economiser, -fair), "It costs {}, and we should have to borrow.", cost);
    if (context_->is_a(Temperament::economiser) && outlay * 4 > funds_)
      return note(-fair, "It costs {}, with only {} to spare this year.", cost, context_->money(funds_));
    note(slight, "It costs {}, and the year has {} to spare.", cost, context_->money(funds_));
  }

  void weigh_the_mover() {
    if (!context_->is_premier(motion_->mover)) return;
    if (context_->is_a(Temperament::place_seeker))
      return note(fair, "The government asks it, and I stand with the government.");
    balance_ += slight;
    if (!for_.reason) for_.reason = "The government asks it, and I will not stand in its way.";
  }

  // A side's leader could march the enemy into his own ambush, or use up the month's spies. The Prime Minister must
  // see to every war, and his sides score him nothing.
  void suspect_the_mover(AreaId area, std::string_view meddling) {
    if (context_->leads(motion_->mover, area) && !context_->is_premier(motion_->mover))
      note(-decisive, "The mover leads the {}, and should not {}.", natives(area), meddling);
  }

  void weigh_troops_for(BoxId box) {
    for (const AreaId area : world().areas_of(box)) {
      const view::Politics& politics = context_->politics(area);
      if (!politics.rising || !reinforced_.insert(area).second) continue;
      suspect_the_mover(area, "place the troops that face them");
      weigh_as_their_leader(area, "troops against them");
      weigh_as_an_officer(area, "we can use every man");
      const bool is_needed = shortfall_in(*context_, area) > 0;
      note(is_needed ? fair + if_a(Temperament::hawk, fair)
                     : if_a(Temperament::hawk, fair) - slight + if_a(Temperament::economiser, -fair),
           "{}", balance_of_forces(*context_, area));
      if (politics.independent && !context_->is_premier(me()))
        note(if_a(Temperament::humanitarian, -strong), "{} is not ours, and I would not send men to die for it.",
             land(area));
    }
  }

  // Taking troops from a war, or leaving a garrison below its norms.
  void weigh_troops_from(const std::set<UnitId>& ids, std::optional<BoxId> to) {
    std::set<AreaId> areas;
    for (const view::ImperialUnit& unit : context_->view.empire.units) {
      if (ids.contains(unit.id))
        std::ranges::copy(world().areas_of(station_of(unit)), std::inserter(areas, areas.end()));
    }
    for (const AreaId area : areas) {
      const view::Politics& politics = context_->politics(area);
      if ((politics.independent && !politics.rising) || (to && world().lies_in(*to, area))) continue;
      weigh_withdrawal(politics, ids);
    }
  }

  void weigh_withdrawal(const view::Politics& politics, const std::set<UnitId>& ids) {
    const AreaId area = politics.area;
    const Units garrison = stationed_in(*context_, area);
    Units leaving;
    Units staying;
    for (const view::ImperialUnit* unit : garrison) (ids.contains(unit->id) ? leaving : staying).push_back(unit);
    const bool weakens = politics.rising ? shortfall_in(*context_, area) + strength_of(world(), leaving) > 0
                                         : staying.empty() || short_of_the_norms(world(), area, staying) >
                                                                  short_of_the_norms(world(), area, garrison);
    if (!weakens && !politics.rising) return;
    if (context_->leads(me(), area))
      return note(strong, "I speak for the {}, who will be glad to see them go.", natives(area));
    if (context_->leads(motion_->mover, area) && (weakens || !context_->is_premier(motion_->mover))) {
      return note(-decisive, "The mover leads the {}, and this takes {} figures from before them.", natives(area),
                  figures_in(leaving).value);
    }
    if (!weakens) return note(-fair, "The {} are still in arms, and we may want every man.", natives(area));
    const int stake = (politics.rising ? -strong : -slight) + (context_->serves_in(me(), area) ? -fair : 0);
    note(stake, "It would leave {} figures to hold {}.", figures_in(staying).value, land(area));
  }

  // In wartime an officer could leave his rivals nothing to command, by disbanding troops, keeping them busy or
  // spending the money elsewhere.
  void weigh_as_a_diversion(int weight) {
    const auto war = std::ranges::find(context_->view.politics, war_level, &view::Politics::level);
    if (war != context_->view.politics.end() && !context_->is_premier(motion_->mover))
      note(-weight, "We are at war with the {}, and the government has not asked for this.", natives(war->area));
  }

  void weigh(const measure::March& march) {
    weigh_troops_for(march.to);
    weigh_troops_from(march.units, march.to);
    if (!is_at_a_front(*context_, march.to)) weigh_as_a_diversion(fair);
  }
  void weigh(const measure::Raise& raise) {
    const BoxId to = raise.to.value_or(world().depot_of(raise.troop));
    weigh_troops_for(to);
    if (!is_at_a_front(*context_, to)) weigh_as_a_diversion(fair);
  }
  void weigh(const measure::Detach& /*detach*/) { note(fair, "Some units must go, whichever we choose."); }

  void weigh(const measure::Disband& disband) {
    weigh_troops_from(disband.units, {});
    Pounds pay;
    for (const view::ImperialUnit& unit : context_->view.empire.units) {
      if (disband.units.contains(unit.id) && !is_boat(world(), unit)) pay += world().upkeep_of(unit.troop).price;
    }
    note(slight + slight + if_a(Temperament::economiser, fair), "It saves {} a month.", context_->money(pay));
    if (funds_ > Pounds{})
      note(if_a(Temperament::hawk, -strong), "We can afford these men, and shall want them before long.");
    weigh_as_a_diversion(decisive);
  }

  void weigh(const measure::Bribe& bribe) {
    const Scenario& scenario = world().scenario();
    const bool pays = saving_from(*context_, bribe.area, scenario.tables.modifiers.bribed) > scenario.prices.bribe;
    note(pays ? fair : -fair + if_a(Temperament::economiser, -fair), "{}", chance_of_a_rising(*context_, bribe.area));
    note(if_a(Temperament::humanitarian, fair), "Better to pay the {} than to fight them.", natives(bribe.area));
    if (!context_->is_premier(me()))
      note(if_a(Temperament::hawk, -strong - slight), "Pay the {} once, and they will ask again.", natives(bribe.area));
    weigh_as_their_leader(bribe.area, "to buy their silence");
  }

  void weigh(const measure::Ransom& ransom) {
    note(fair + if_a(Temperament::humanitarian, fair), "We cannot leave our envoy with the {}.", natives(ransom.area));
  }

  void weigh_spies(AreaId area) {
    if (!context_->politics(area).rising) return;
    suspect_the_mover(area, "direct our spies among them");
    weigh_as_their_leader(area, "for spies among them");
    weigh_as_an_officer(area, "would not march blind");
    note(slight + slight, "We know too little of the {}.", natives(area));
  }
  void weigh(const measure::Spy& spy) { weigh_spies(spy.area); }
  void weigh(const measure::GrantSpies& grant) { weigh_spies(grant.area); }

  [[nodiscard]] bool is_out_of_reach(BoxId box) const { return world().belonging(world().index(box)).range == 0; }

  void weigh_works_at(BoxId box) {
    if (!is_at_a_front(*context_, box)) weigh_as_a_diversion(fair);
    const std::vector<AreaId>& areas = world().areas_of(box);
    const auto troubled = std::ranges::find_if(areas, [&](AreaId area) { return context_->politics(area).level > 0; });
    if (troubled == areas.end())
      return note(if_a(Temperament::economiser, -strong), "Nobody threatens {}.", world().box(box).name);
    weigh_as_their_leader(*troubled, "to build in their country");
    weigh_as_an_officer(*troubled, "shall be glad of it");
    note(fair, "It strengthens {} against the {}.", world().box(box).name, natives(*troubled));
  }
  void weigh(const measure::BuildFort& fort) {
    if (is_out_of_reach(fort.box)) return note(-decisive, "No enemy can reach {}.", world().box(fort.box).name);
    weigh_works_at(fort.box);
  }
  void weigh(const measure::BuildOutposts& outposts) {
    const std::string& name = by_id(world().scenario().map.regions, outposts.region).name;
    const auto is_exposed = [&](const Box& box) { return box.region == outposts.region && !is_out_of_reach(box.id); };
    if (std::ranges::none_of(world().boxes(), is_exposed)) return note(-decisive, "No enemy can reach {}.", name);
    if (context_->view.empire.structures.outposts.contains(outposts.region)) weigh_as_a_diversion(fair);
  }
  void weigh(const measure::BuildRailway& line) { weigh_works_at(line.to); }

  void weigh_a_war(AreaId area) {
    const auto wars = std::ranges::count(context_->view.politics, war_level, &view::Politics::level);
    if (wars > 0) note(-fair, "We should finish the war that we have before we start one with the {}.", natives(area));
    note(if_a(Temperament::hawk, fair), "{} should be ours.", land(area));
    note(if_a(Temperament::humanitarian, -strong), "The {} have done nothing to deserve a war.", natives(area));
    weigh_as_their_leader(area, "away their freedom");
  }

  void weigh(const measure::ForceIssue& force) {
    const Pounds cost = cost_of_war(*context_, force.area);
    note(cost < funds_ ? slight + slight : -strong, "A war with the {} should cost about {}.", natives(force.area),
         about(cost));
    weigh_as_an_officer(force.area, "would welcome the campaign");
    weigh_a_war(force.area);
  }

  void weigh(const measure::Annex& annex) {
    Pounds income;
    for (const view::CardInView& fallen : context_->view.cards.fallen) {
      for (const auto& terms : rules::effects_of<effect::Annexation>(world(), fallen.card)) {
        if (terms.area == annex.area)
          income = terms.income.value_or(Pounds{}) * (1 + (context_->months_left() / months_in_year));
      }
    }
    const Pounds cost = cost_of_war(*context_, annex.area);
    note(income > cost ? strong - slight : -strong - fair,
         "It would bring in {}, and a war with the {} would cost about {}.", context_->money(income),
         natives(annex.area), about(cost));
    weigh_a_war(annex.area);
  }

  void weigh(const measure::Borrow& loan) {
    if (motion_->needs == Majority::two_thirds_to_refuse)
      return note(decisive, "Without it we are bankrupt this month.");
    if (funds_ < Pounds{}) return note(strong, "The year is {} short.", context_->money(Pounds{} - funds_));
    note(-slight + if_a(Temperament::economiser, -strong), "Why borrow {}, with {} to spare?",
         context_->money(loan.sum), context_->money(funds_));
  }

  void weigh(const measure::Repay& repay) {
    if (repay.sum > funds_)
      return note(-fair, "We shall need that {} before the year is out.", context_->money(repay.sum));
    note(fair, "We can spare {}, and it saves the interest.", context_->money(repay.sum));
  }

  void weigh(const measure::NoConfidence& /*censure*/) {
    if (context_->is_premier(me())) return note(-decisive, "I will not vote myself out of office.");
    if (const auto cause = case_against_the_government(*context_)) return note(decisive, "{}", *cause);
    note(-decisive, "The Treasury can see the year out and no war is neglected, so there is no cause.");
  }

  void weigh(const measure::Resign& /*resignation*/) { note(fair, "A man who wishes to go should be let go."); }

  // These touch no interest, and are judged by their cost.
  template <class Kind>
    requires is_one_of<Kind, measure::Resolution, measure::MoveFleet, measure::DropIssue, measure::EndCampaign>
  void weigh(const Kind& /*measure*/) {}

  [[nodiscard]] std::string about(Pounds sum) const { return context_->money({sum.value / 1000 * 1000}); }

  const SeatContext* context_;
  const Motion* motion_;
  Pounds funds_;
  int balance_ = 0;
  Point for_;
  Point against_;
  std::optional<std::string> stands_aside_;
  std::set<AreaId> reinforced_;
};

Tally peoples_votes(const Motion& motion) {
  Tally people;
  for (const auto& [seat, vote] : motion.votes) {
    if (!motion.bots_votes.contains(seat) && vote != Vote::abstain) ++(vote == Vote::yea ? people.yeas : people.nays);
  }
  return people;
}

}  // namespace

Opinion opinion_of(const SeatContext& context, const Motion& motion) {
  Opinion opinion = Deliberation{context, motion}.opinion();
  if (!context.member(context.view.me).away || !holds<measure::NoConfidence>(motion.measures)) return opinion;
  // An absent member's seat should not keep a club from changing its government.
  opinion.keen = opinion.keen || context.is_person(motion.mover);
  const Tally people = peoples_votes(motion);
  if (people.yeas >= 2 && people.yeas > people.nays) return {Vote::yea, "I follow the members who are present."};
  return opinion;
}

}  // namespace despatch::bots
