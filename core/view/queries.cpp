#include "core/view/queries.hpp"

#include <algorithm>

#include "core/model/matching.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion.hpp"
#include "core/rules/battles/online_battles.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/rules/forces/field_orders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/forces/replaced_marches.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/rules/parliament/measures.hpp"
#include "core/rules/parliament/motions.hpp"
#include "core/tactics/battle/quick_battle.hpp"
#include "core/view/battles/briefing.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/battles/online_view.hpp"
#include "core/view/viewing.hpp"

namespace despatch::view {
namespace {

void add_journeys(const Campaign& campaign, const std::vector<rules::Itinerary>& ways, Preview& preview) {
  for (const rules::Itinerary& way : ways) {
    Journey journey{.units = {way.column.units.begin(), way.column.units.end()},
                    .boxes = {way.column.position.box},
                    .days = rules::length(way.route),
                    .arrives = campaign.month + (way.times.months - 1)};
    for (const rules::Leg& leg : way.route) journey.boxes.push_back(leg.to);
    preview.journeys.push_back(std::move(journey));
  }
}

// The boxes that every traveller can reach, with the slowest one's time.
Reach reach(const Campaign& campaign, const std::vector<Position>& travellers, const rules::Means& means) {
  Reach found;
  for (const Box& box : campaign.world().boxes()) {
    if (means.may_enter(campaign.world(), campaign.world().index(box.id))) found.boxes.push_back({box.id, {}});
  }
  for (const Position& from : travellers) {
    const rules::Routes routes{campaign, from, means};
    std::erase_if(found.boxes, [&](const Reachable& place) { return !routes.days_to(place.box); });
    for (Reachable& place : found.boxes) place.days = std::max(place.days, routes.days_to(place.box).value());
  }
  for (Reachable& place : found.boxes) place.this_month = place.days <= campaign.rule_tables().movement.allowance;
  std::ranges::stable_sort(found.boxes, {}, &Reachable::days);
  return found;
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::Scenario& /*query*/) {
  return &campaign.scenario();
}

Preview preview_of(const Campaign& campaign, const std::vector<Measure>& measures, bool in_full,
                   std::optional<MotionId> motion = {}) {
  Preview preview{.warnings = rules::march_warnings(campaign, measures, motion)};
  if (in_full) preview.consequences = consequences_of(campaign, measures);
  for (const Measure& measure : measures) {
    preview.wording.push_back(rules::wording(campaign, measure));
    preview.cost += rules::cost_of(campaign, measure);
    add_journeys(campaign, rules::itineraries(campaign, measure), preview);
  }
  return preview;
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::Preview& query) {
  if (auto objection = rules::check_motion(campaign, query.measures)) return *objection;
  return preview_of(campaign, query.measures, query.consequences.value_or(false));
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::PreviewMotion& query) {
  const Motion* const motion = find_id(campaign.motions, query.motion);
  if (motion == nullptr || (motion->status != MotionStatus::open && motion->status != MotionStatus::proposed))
    return rules::refuse(Reason::motion_closed, "Motion {} is not before the {}.", query.motion.value,
                         campaign.words().house);
  rules::Commitments promised{campaign};
  if (auto objection = rules::check_measures(promised, motion->measures)) return *objection;
  return preview_of(campaign, motion->measures, true, motion->id);
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::Outlook& /*query*/) {
  return outlook_of(campaign);
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::Forecast& /*query*/) {
  return forecast_of(campaign);
}

template <class Kind>
constexpr bool is_about_the_past =
    is_one_of<Kind, query::PastMonth, query::Gazette, query::Dossier, query::Ledger, query::Chronicle>;

template <class Kind>
  requires is_about_the_past<Kind>
Answer answer_to(const Campaign& /*campaign*/, SeatId /*viewer*/, const Kind& /*query*/) {
  return rules::refuse(Reason::out_of_order, "That can be answered only from a campaign's stored history.");
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::PreviewOrder& query) {
  if (auto objection =
          rules::check(campaign, viewer, command::OrderMarch{campaign.club.window, query.area, query.march})) {
    return *objection;
  }
  Preview preview{.wording = {fmt::format("March {} to {}.", words::units(campaign, query.march.units),
                                          campaign.world().place_name(query.march.to))}};
  add_journeys(campaign, rules::itineraries(campaign, query.march, query.area), preview);
  return preview;
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::UnitReach& query) {
  if (auto unknown = rules::check_units(campaign, query.units)) return *unknown;
  if (auto unknown = query.area ? rules::check_in_arms(campaign, *query.area) : Objection{}) return *unknown;
  std::vector<Position> travellers;
  for (const rules::Column& column : rules::columns_of(campaign, query.units)) travellers.push_back(column.position);
  const Destination manner =
      rules::destination_of(campaign, measure::March{.units = query.units, .overland = query.overland});
  return reach(campaign, travellers, rules::means_for(campaign, manner, query.area));
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::FleetReach& /*query*/) {
  Reach found = reach(campaign, {campaign.fleet.position}, rules::fleet_means());
  std::erase_if(found.boxes, [&](const Reachable& place) { return !campaign.world().box(place.box).port; });
  return found;
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::ForceReach& query) {
  if (auto objection = rules::check_leads(campaign, viewer, query.area)) return *objection;
  Army army = rules::planned_army(campaign, query.area);
  const Force* const force = find_id(army.forces, query.force);
  if (force == nullptr) return rules::refuse(Reason::unknown_id, "There is no force {}.", query.force.value);
  const rules::Means means = rules::native_means(campaign, query.area);
  Reach found = reach(campaign, {{force->box}}, means);
  const Days left = campaign.rule_tables().movement.allowance - force->marched;
  std::erase_if(found.boxes, [&](const Reachable& place) { return place.days > left; });
  const rules::Routes routes{campaign, {force->box}, means};
  for (Reachable& place : found.boxes) {
    const rules::Route route = routes.to(place.box).value();
    place.route.emplace();
    for (const rules::Leg& leg : route) place.route->push_back(leg.to);
  }
  found.may_occupy = !force->inside && !rules::follow(campaign, query.area, army, order::Occupy{query.force});
  return found;
}

Answer answer_to(const Campaign& campaign, SeatId /*viewer*/, const query::Sheet& query) {
  const auto& sheets = campaign.treasury.sheets;
  const auto sheet = std::ranges::find_if(sheets, [&](const auto& each) { return each->month == query.month; });
  if (sheet != sheets.end()) return **sheet;
  return rules::refuse(Reason::unknown_id,
                       "There is no sheet for {} among the last twelve. Older ones are in the ledger.",
                       query.month.name());
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::Briefing& query) {
  const View known = facts_of(campaign, viewer);
  const Fight* const battle = find_id(known.battles, query.battle);
  if (battle == nullptr)
    return rules::refuse(Reason::unknown_id, "There is no battle {} this month.", query.battle.value);
  return briefing_of(campaign.world(), known, *battle, query.party,
                     query.style.value_or(campaign.settings().rosters.value_or(RosterStyle::sword_and_flame)));
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::TableOffers& query) {
  if (auto objection = rules::check_may_enter(campaign, viewer, query.battle)) return *objection;
  return as_answer(offers_at(campaign.scenario(), by_id(campaign.battles, query.battle).table.value(), query.piece));
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::TablePreview& query) {
  if (auto objection = rules::check_may_enter(campaign, viewer, query.battle)) return *objection;
  return as_answer(
      preview_at(campaign.scenario(), by_id(campaign.battles, query.battle).table.value(), query.entry, query.dice));
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::BattleOdds& query) {
  if (auto objection = rules::check_commands(campaign, viewer, query.battle)) return *objection;
  const Battle& battle = by_id(campaign.battles, query.battle);
  return BattleOdds{tactics::odds_of_plans(campaign.scenario().tactics, match_of(campaign.world(), battle.engagement),
                                           rules::party_of(campaign, battle, viewer).value())};
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::BattleRoute& query) {
  if (auto objection = rules::check_commands_online(campaign, viewer, query.battle)) return *objection;
  const Battle& battle = by_id(campaign.battles, query.battle);
  return route_of(rules::online_field(campaign, battle), {rules::party_of(campaign, battle, viewer).value(), viewer},
                  query.orders);
}

Answer answer_to(const Campaign& campaign, SeatId viewer, const query::BattleReplay& query) {
  const Battle* const battle = find_id(campaign.battles, query.battle);
  if (battle == nullptr || !battle->online) return no_replay_of(query.battle);
  return replay_so_far(rules::online_field(campaign, *battle), rules::party_of(campaign, *battle, viewer),
                       campaign.world().place_name(battle->engagement.box));
}

}  // namespace

Refusal no_replay_of(BattleId battle) {
  return rules::refuse(Reason::unknown_id,
                       "There is no replay of battle {}. Only one that was fought quickly or online has one.",
                       battle.value);
}

bool needs_history(const Campaign& campaign, const Query& query) {
  if (const auto* replay = std::get_if<query::BattleReplay>(&query)) {
    const Battle* const battle = find_id(campaign.battles, replay->battle);
    return battle == nullptr || battle->has_replay;
  }
  return std::visit([]<class Kind>(const Kind&) { return is_about_the_past<Kind>; }, query);
}

Answer answer(const Campaign& campaign, SeatId viewer, const Query& query) {
  return std::visit([&](const auto& each) { return answer_to(campaign, viewer, each); }, query);
}

}  // namespace despatch::view
