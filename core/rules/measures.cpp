#include "core/rules/measures.hpp"

#include "core/rules/checks.hpp"
#include "core/rules/diplomacy.hpp"
#include "core/rules/espionage.hpp"
#include "core/rules/recruiting.hpp"
#include "core/rules/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_measures = 20;
constexpr std::size_t most_characters = 500;

Objection check_measure(const Campaign& campaign, const Measure& measure) {
  return std::visit(Overloaded{[](const measure::Resolution& m) { return check_text(m.text, most_characters); },
                               [&](const auto& m) { return check(campaign, m); }},
                    measure);
}

// What the House has voted this month and the Treasury has yet to pay.
Pounds promised(const Campaign& campaign) {
  Pounds sum;
  for (const Measure& work : campaign.works) sum += cost_of(campaign, work);
  return sum;
}

}  // namespace

Objection check_measures(const Campaign& campaign, const std::vector<Measure>& measures) {
  if (auto objection = check_count(static_cast<int>(measures.size()), most_measures, "measures in a motion"))
    return objection;
  Pounds cost;
  std::set<std::string> seen;
  for (const Measure& measure : measures) {
    if (auto objection = check_measure(campaign, measure)) return objection;
    cost += cost_of(campaign, measure);
    if (measures.size() > 1 && !seen.insert(wording(campaign, measure)).second) {
      return refuse(Reason::already_so, "The motion says this twice: {}", wording(campaign, measure));
    }
  }
  return check_affordable(campaign, cost, promised(campaign));
}

bool is_money_measure(const Measure& measure) {
  return std::visit(
      []<class Kind>(const Kind&) {
        return is_one_of<Kind, measure::Raise, measure::Disband, measure::Bribe, measure::Spy, measure::GrantSpies>;
      },
      measure);
}

std::vector<Itinerary> itineraries(const Campaign& campaign, const Measure& measure) {
  std::optional<Itinerary> way;
  if (const auto* march = std::get_if<measure::March>(&measure)) {
    return itineraries(campaign, *march, imperial_means(campaign, march->overland));
  }
  if (const auto* move = std::get_if<measure::MoveFleet>(&measure)) {
    way = itinerary(campaign, {.position = campaign.fleet.position}, move->to, fleet_means(campaign));
  }
  if (const auto* raise = std::get_if<measure::Raise>(&measure); raise != nullptr && raise->to) {
    const Column recruits{.position = {campaign.world().nationality_of(raise->troop).depot}};
    way = itinerary(campaign, recruits, *raise->to, imperial_means(campaign, false));
  }
  return way ? std::vector{*way} : std::vector<Itinerary>{};
}

Pounds cost_of(const Campaign& campaign, const Measure& measure) {
  const Prices& prices = campaign.prices();
  const auto passages = [&](int recruits) {
    int months = 0;
    for (const Itinerary& way : itineraries(campaign, measure)) {
      months += way.times.months_at_sea * (recruits + static_cast<int>(way.column.units.size()));
    }
    return prices.sea_transport * months;
  };
  return std::visit(Overloaded{[&](const measure::March&) { return passages(0); },
                               [&](const measure::Raise& m) {
                                 return upkeep_until_december(campaign, m.troop) * m.count + passages(m.count);
                               },
                               [&](const measure::Bribe&) { return prices.bribe; },
                               [&](const measure::Spy& m) { return prices.spy * static_cast<int>(m.questions.size()); },
                               [&](const measure::GrantSpies& m) { return prices.spy * m.count; },
                               [](const auto&) { return Pounds{}; }},
                    measure);
}

void enact_motion(Turn& turn, const Motion& motion) {
  for (std::size_t line = 0; line < motion.measures.size(); ++line) {
    const Measure& measure = motion.measures[line];
    if (const auto objection = check_measures(*turn, {measure})) {
      turn.emit(event::Lapsed{motion.wording.at(line), objection->message});
      continue;
    }
    std::visit(
        Overloaded{[](const measure::Resolution&) {}, [&](const measure::Spy& m) { enact(turn, motion.mover, m); },
                   [&](const measure::Raise& m) { turn.emit(event::WorkVoted{m}); },
                   [&](const measure::Disband& m) { turn.emit(event::WorkVoted{m}); },
                   [&](const auto& m) { enact(turn, m); }},
        measure);
  }
}

void carry_out_works(Turn& turn) {
  const std::vector<Measure> works = turn->works;
  for (const Measure& work : works) {
    std::visit(
        [&](const auto& m) {
          if constexpr (requires { carry_out(turn, m); }) carry_out(turn, m);
        },
        work);
  }
}

}  // namespace despatch::rules
