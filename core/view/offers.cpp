#include "core/view/offers.hpp"

#include <algorithm>

#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "core/text/words.hpp"

namespace despatch::view {
namespace {

class OfferBuilder {
 public:
  explicit OfferBuilder(const Campaign& campaign) : campaign_(&campaign), promised_(campaign) {}

  // Numbered, because the same words cannot return after a defeat.
  void resolution() {
    for (int tries = 1; tries <= std::ssize(campaign_->motions) + 1; ++tries) {
      const int number = campaign_->club.last_motion.value + tries;
      if (offer("Resolve",
                measure::Resolution{
                    fmt::format("That this {} takes note of despatch {}.", campaign_->words().house, number)},
                {}))
        return;
    }
  }

  void marches() {
    Choices choices;
    for (const Unit& unit : campaign_->units) {
      if (!unit.duty) choices.units.push_back(unit.id);
    }
    for (const Unit& unit : campaign_->units) {
      for (const Link& link : world().links(world().index(unit.position.box))) {
        if (offer("March troops", measure::March{{unit.id}, world().boxes()[link.to].id}, choices)) return;
      }
    }
  }

  void fleet(const Choices& ports) {
    const Fleet& fleet = campaign_->fleet;
    for (const BoxId port : ports.boxes) {
      if (port != fleet.bound_for.value_or(fleet.position.box) &&
          offer("Move the fleet", measure::MoveFleet{port}, ports))
        return;
    }
  }

  void raising() {
    Choices choices{.most = rules::most_units_raised};
    for (const Troop& troop : campaign_->scenario().troops) {
      if (!rules::check(*campaign_, measure::Raise{troop.id, 1})) choices.troops.push_back(troop.id);
    }
    first_of("Raise units", choices, choices.troops, [](TroopId troop) { return measure::Raise{troop, 1}; });
  }

  void gunboats() {
    Choices choices{.most = rules::most_units_raised};
    for (const Vessel& vessel : campaign_->scenario().vessels) choices.troops.push_back(vessel.id);
    first_of("Build gunboats", choices, choices.troops, [](TroopId vessel) { return measure::Raise{vessel, 1}; });
  }

  void building(const Sites& sites) {
    first_of("Build a fort", sites.forts, sites.forts.boxes,
             [](BoxId box) { return measure::BuildFort{box, FortSize::small}; });
    first_of("Build outposts", sites.outposts, sites.outposts.regions,
             [](RegionId region) { return measure::BuildOutposts{region, 1}; });
    first_of("Extend a railway", sites.railways, sites.railways.railways,
             [](Railway line) { return measure::BuildRailway{line.from, line.to}; });
  }

  void loans() {
    const auto& loan = campaign_->treasury.loan;
    const Pounds most = loan ? std::min(loan->principal, rules::cash(*campaign_)) : rules::credit(*campaign_);
    const Choices choices{.most = static_cast<int>(std::clamp<std::int64_t>(most.value, 0, INT32_MAX))};
    const std::vector<Pounds> sums{most, {most.value / 2}, {most.value / 4}};
    first_of("Borrow", choices, sums, [](Pounds sum) { return measure::Borrow{sum}; });
    first_of("Repay the loan", choices, sums, [](Pounds sum) { return measure::Repay{sum}; });
  }

  void call() {
    if (!campaign_->call) return;
    const Call& call = *campaign_->call;
    const Choices choices{.units = rules::available_for_call(*campaign_), .most = call.units};
    std::vector<std::set<UnitId>> parties;
    for (auto first = choices.units.begin(); first != choices.units.end(); ++first) {
      parties.emplace_back(first, std::ranges::next(first, call.units, choices.units.end()));
    }
    first_of("Choose the units that the card calls for", choices, parties,
             [&](const std::set<UnitId>& units) { return measure::Detach{call.card, units}; });
  }

  void government() {
    Choices others{.seats = rules::the_house(*campaign_)};
    std::erase(others.seats, rules::prime_minister(*campaign_));
    std::erase_if(others.seats, [&](SeatId seat) { return campaign_->is_empty(seat); });
    first_of("No confidence", others, others.seats, [](SeatId seat) { return measure::NoConfidence{seat}; });
    first_of("Resign", others, others.seats, [](SeatId seat) { return measure::Resign{seat}; });
    offer("End the campaign", measure::EndCampaign{}, {});
  }

  void disbanding() {
    Choices choices;
    for (const Unit& unit : campaign_->units) {
      if (rules::is_bound_for_depot(*campaign_, unit)) choices.units.push_back(unit.id);
    }
    first_of("Disband units", choices, choices.units, [](UnitId unit) { return measure::Disband{{unit}}; });
  }

  template <class Kind>
  void for_an_area(const char* label) {
    Choices choices;
    for (const Area& area : campaign_->scenario().areas) {
      if (is_in_order(Kind{area.id})) choices.areas.push_back(area.id);
    }
    if (!choices.areas.empty()) offers_.push_back({label, Kind{choices.areas.front()}, choices});
  }

  void spies(AreaId area) {
    const std::string& side = world().side_of(area).name;
    const int most = rules::questions_allowed(*campaign_, area);
    const Choices places{.boxes = world().range_of(area), .most = most};
    // One more try than there are motions gets past every defeated question.
    for (int tries = 0; tries <= std::ssize(campaign_->motions); ++tries) {
      const Question question = question::MoreThan{Figures{100 + (tries * 10)}};
      if (offer(fmt::format("Spy on the {}", side), measure::Spy{area, {question}}, places)) break;
    }
    Choices officers{.seats = rules::imperial_commanders(*campaign_, area), .most = most};
    for (const Member& member : campaign_->members) {
      if (!has(officers.seats, member.seat) && !rules::is_native_only(*campaign_, member.seat) &&
          !rules::leads(*campaign_, member.seat, area))
        officers.seats.push_back(member.seat);
    }
    for (const SeatId officer : officers.seats) {
      if (offer(fmt::format("Give an officer spies among the {}", side), measure::GrantSpies{area, officer, 1},
                officers))
        break;
    }
  }

  [[nodiscard]] std::vector<Offer> offers() && { return std::move(offers_); }

 private:
  [[nodiscard]] const World& world() const { return campaign_->world(); }
  bool is_in_order(const Measure& measure) { return !rules::check_motion(promised_, {measure}); }

  bool offer(std::string label, const Measure& suggestion, const Choices& choices) {
    if (!is_in_order(suggestion)) return false;
    offers_.push_back({std::move(label), suggestion, choices});
    return true;
  }

  // Offers the first candidate that is in order.
  template <class Candidates, class Make>
  void first_of(const char* label, const Choices& choices, const Candidates& candidates, Make make) {
    for (const auto& candidate : candidates) {
      if (offer(label, make(candidate), choices)) return;
    }
  }

  const Campaign* campaign_;
  rules::Commitments promised_;
  std::vector<Offer> offers_;
};

}  // namespace

std::vector<Offer> offers(const Campaign& campaign, const Sites& sites) {
  OfferBuilder builder{campaign};
  builder.resolution();
  builder.call();
  builder.marches();
  for (const AreaId area : campaign.areas_in_arms()) builder.spies(area);
  builder.for_an_area<measure::Bribe>("Pay a bribe");
  builder.for_an_area<measure::Ransom>("Ransom an envoy");
  builder.raising();
  builder.disbanding();
  builder.fleet(sites.ports);
  builder.gunboats();
  builder.building(sites);
  builder.loans();
  builder.for_an_area<measure::ForceIssue>("Force the issue");
  builder.for_an_area<measure::DropIssue>("Stop forcing the issue");
  builder.government();
  return std::move(builder).offers();
}

}  // namespace despatch::view
