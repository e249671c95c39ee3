#include "core/view/offers.hpp"

#include "core/rules/command.hpp"
#include "core/rules/espionage.hpp"
#include "core/rules/parliament.hpp"
#include "core/rules/recruiting.hpp"
#include "core/rules/routes.hpp"
#include "core/rules/words.hpp"

namespace despatch::view {
namespace {

class OrderPaper {
 public:
  explicit OrderPaper(const Campaign& campaign) : campaign_(&campaign) {}

  // Numbered, because the same words cannot return after a defeat.
  void resolution() {
    int number = campaign_->club.last_motion.value;
    const auto noting = [&] {
      return measure::Resolution{fmt::format("That this House takes note of despatch {}.", ++number)};
    };
    while (!offer("Resolve", noting(), {})) {
    }
  }

  void marches() {
    Choices choices;
    for (const Unit& unit : campaign_->units) choices.units.push_back(unit.id);
    for (const Unit& unit : campaign_->units) {
      for (const Link& link : world().links(world().index(unit.position.box))) {
        if (offer("March troops", measure::March{{unit.id}, world().boxes()[link.to].id}, choices)) return;
      }
    }
  }

  void fleet() {
    const Fleet& fleet = campaign_->fleet;
    const rules::Routes routes{*campaign_, fleet.position, rules::fleet_means(*campaign_)};
    Choices choices;
    for (const Box& box : world().boxes()) {
      if (box.port && routes.days_to(box.id)) choices.boxes.push_back(box.id);
    }
    for (const BoxId port : choices.boxes) {
      if (port != fleet.bound_for.value_or(fleet.position.box) &&
          offer("Move the fleet", measure::MoveFleet{port}, choices))
        return;
    }
  }

  void raising() {
    Choices choices{.most = rules::most_units_raised};
    for (const Troop& troop : campaign_->scenario().troops) {
      if (!rules::check(*campaign_, measure::Raise{troop.id, 1})) choices.troops.push_back(troop.id);
    }
    for (const TroopId troop : choices.troops) {
      if (offer("Raise units", measure::Raise{troop, 1}, choices)) return;
    }
  }

  void disbanding() {
    Choices choices;
    for (const Unit& unit : campaign_->units) {
      if (rules::is_bound_for_depot(*campaign_, unit)) choices.units.push_back(unit.id);
    }
    for (const UnitId unit : choices.units) {
      if (offer("Disband units", measure::Disband{{unit}}, choices)) return;
    }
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
      if (!has(officers.seats, member.seat) && !rules::leads(*campaign_, member.seat, area))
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
  [[nodiscard]] bool is_in_order(const Measure& measure) const { return !rules::check_motion(*campaign_, {measure}); }

  bool offer(std::string label, const Measure& suggestion, const Choices& choices) {
    if (!is_in_order(suggestion)) return false;
    offers_.push_back({std::move(label), suggestion, choices});
    return true;
  }

  const Campaign* campaign_;
  std::vector<Offer> offers_;
};

}  // namespace

std::vector<Offer> offers(const Campaign& campaign) {
  OrderPaper paper{campaign};
  paper.resolution();
  paper.marches();
  for (const AreaId area : campaign.areas_in_arms()) paper.spies(area);
  paper.for_an_area<measure::Bribe>("Pay a bribe");
  paper.raising();
  paper.disbanding();
  paper.fleet();
  paper.for_an_area<measure::ForceIssue>("Force the issue");
  paper.for_an_area<measure::DropIssue>("Stop forcing the issue");
  return std::move(paper).offers();
}

}  // namespace despatch::view
