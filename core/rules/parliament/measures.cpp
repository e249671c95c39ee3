#include "core/rules/parliament/measures.hpp"

#include <algorithm>
#include <map>

#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/building.hpp"
#include "core/rules/forces/duties.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/forces/replaced_marches.hpp"
#include "core/rules/natives/espionage.hpp"
#include "core/rules/parliament/confidence.hpp"
#include "core/rules/parliament/measure_kinds.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/diplomacy.hpp"
#include "core/rules/politics/envoys.hpp"
#include "core/rules/treasury/loans.hpp"
#include "core/rules/treasury/treasury.hpp"

namespace despatch::rules {
namespace {

constexpr int most_measures = 20;
constexpr std::size_t longest_resolution = 500;

// The passages of a Detach are paid whether or not the House chooses the units.
template <class Kind>
concept CostsNothing = is_one_of<Kind, measure::Resolution, measure::MoveFleet, measure::Disband, measure::ForceIssue,
                                 measure::DropIssue, measure::Borrow, measure::Repay, measure::Detach, measure::Annex,
                                 measure::NoConfidence, measure::Resign, measure::EndCampaign>;

template <class Kind>
void put_into_effect(Turn& turn, const Kind& measure) {
  constexpr TakesEffect when = kind_of_measure<Kind>().takes_effect;
  if constexpr (when == TakesEffect::when_carried) {
    enact(turn, measure);
  } else if constexpr (when != TakesEffect::never) {
    turn.emit(event::WorkVoted{measure});
  }
}

Objection check_measure(const Campaign& campaign, const Measure& measure) {
  return visit(Overloaded{[](const measure::Resolution& m) { return check_text(m.text, longest_resolution); },
                          [](const measure::EndCampaign&) { return Objection{}; },
                          [&](const auto& m) { return check(campaign, m); }},
               measure);
}

}  // namespace

Objection check_measures(Commitments& promised, const std::vector<Measure>& measures) {
  const Campaign& campaign = promised.campaign();
  if (auto objection = check_count(static_cast<int>(measures.size()), most_measures, "measures in a motion"))
    return objection;
  if (measures.size() > 1 && holds<measure::NoConfidence, measure::Resign, measure::EndCampaign>(measures)) {
    return refuse(Reason::out_of_order, "A change of {}, or an early end, must be a motion by itself.",
                  campaign.words().premier);
  }
  Pounds cost;
  std::set<std::string> seen;
  for (const Measure& measure : measures) {
    if (auto objection = check_measure(campaign, measure)) return objection;
    cost += cost_of(campaign, measure);
    if (measures.size() > 1 && !seen.insert(wording(campaign, measure)).second) {
      return refuse(Reason::already_so, "The motion says this twice: {}", wording(campaign, measure));
    }
  }
  if (cost == Pounds{}) return {};
  return check_affordable(campaign, cost, promised.besides(measures));
}

bool is_money_measure(const Measure& measure) {
  return visit([]<class Kind>(const Kind&) { return kind_of_measure<Kind>().is_about_money; }, measure);
}

Majority majority_for(const std::vector<Measure>& measures) {
  return holds<measure::NoConfidence, measure::EndCampaign>(measures) ? Majority::two_thirds : Majority::simple;
}

std::vector<Itinerary> itineraries(const Campaign& campaign, const Measure& measure) {
  std::optional<Itinerary> way;
  if (const auto* march = get_if<measure::March>(&measure)) return itineraries(campaign, *march, std::nullopt);
  if (const auto* detach = get_if<measure::Detach>(&measure))
    return itineraries(campaign, measure::March{detach->units, campaign.call.value().duty.box}, std::nullopt);
  if (const auto* move = get_if<measure::MoveFleet>(&measure)) {
    way = itinerary(campaign, {.position = campaign.fleet.position}, move->to, fleet_means());
  }
  if (const auto* raise = get_if<measure::Raise>(&measure); raise != nullptr && raise->to) {
    way = itinerary(campaign, {.position = {campaign.world().depot_of(raise->troop)}}, *raise->to,
                    means_for(campaign, destination_of(campaign, *raise)));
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
  return visit(
      Overloaded{[&](const measure::March& m) { return destination_of(campaign, m).afloat ? Pounds{} : passages(0); },
                 [&](const measure::Raise& m) {
                   const Pounds each = price_of(campaign, m.troop) + upkeep_until_december(campaign, m.troop);
                   return each * m.count + (campaign.world().vessel(m.troop) == nullptr ? passages(m.count) : Pounds{});
                 },
                 [&](const measure::Bribe&) { return prices.bribe; },
                 [&](const measure::Spy& m) { return prices.spy * static_cast<int>(m.questions.size()); },
                 [&](const measure::GrantSpies& m) { return prices.spy * m.count; },
                 [&](const measure::BuildFort& m) { return price_of(campaign, m); },
                 [&](const measure::BuildOutposts& m) { return prices.outpost * m.count; },
                 [&](const measure::BuildRailway& m) { return price_of(campaign, m); },
                 [&](const measure::Ransom& m) { return campaign.province(m.area).ransom.value(); },
                 []<CostsNothing Kind>(const Kind&) { return Pounds{}; }},
      measure);
}

void enact_motion(Turn& turn, const Motion& motion) {
  Commitments promised{*turn};
  for (std::size_t line = 0; line < motion.measures.size(); ++line) {
    const Measure& measure = motion.measures[line];
    if (const auto objection = check_measures(promised, {measure})) {
      turn.emit(event::Lapsed{motion.wording.at(line), objection->message});
      continue;
    }
    for (const std::string& march : marches_replaced(*turn, measure))
      turn.emit(event::Lapsed{march + ".", fmt::format("Motion {} replaces it.", motion.id.value)});
    visit(Overloaded{[&](const measure::Spy& m) { enact(turn, motion.mover, m); },
                     [&](const auto& m) { put_into_effect(turn, m); }},
          measure);
  }
}

void carry_out_works(Turn& turn) {
  const std::vector<Measure> works = turn->works;
  for (const Measure& work : works) {
    visit(
        [&]<class Kind>(const Kind& m) {
          if constexpr (kind_of_measure<Kind>().takes_effect == TakesEffect::after_marches) carry_out(turn, m);
        },
        work);
  }
}

}  // namespace despatch::rules
