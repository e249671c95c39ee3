#include "core/view/viewing.hpp"

#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion.hpp"
#include "core/rules/engine/hold_ups.hpp"
#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/politics/cards.hpp"
#include "core/rules/politics/politics.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "core/text/words.hpp"
#include "core/view/actions.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/to_do.hpp"

namespace despatch::view {
namespace {

Seat seat(const Campaign& campaign, const Member& member) {
  std::vector<Office> offices;
  if (campaign.chancellor == member.seat) offices.push_back(Office::chancellor);
  if (campaign.secretary == member.seat) offices.push_back(Office::secretary);
  return {member.seat,
          campaign.name(member.seat),
          member.post,
          offices,
          member.sides,
          member.commission,
          rules::votes_of(campaign, member.seat),
          member.points,
          campaign.is_bot(member.seat),
          member.stand_in,
          member.serves,
          member.due_sides,
          campaign.holder_of_vote(member.seat),
          campaign.club.absences.contains(member.seat) ? std::optional{campaign.club.absences.at(member.seat)}
                                                       : std::nullopt};
}

Rising rising(const Campaign& campaign, AreaId area) {
  const Outbreak& outbreak = campaign.outbreak(area);
  // Sets, so that neither order nor repetition tells of the forces.
  std::set<BoxId> garrisons;
  std::set<BoxId> counters;
  for (const Force& force : outbreak.army.forces) {
    if (force.inside) garrisons.insert(force.box);
    if (campaign.settings().fog == Fog::counters) counters.insert(force.box);
  }
  std::vector<Sighting> sightings;
  sightings.reserve(outbreak.sightings.size());
  for (const auto& [box, sighting] : outbreak.sightings) sightings.push_back(sighting);
  return {.began = outbreak.began,
          .attacks = campaign.province(area).attacks,
          .independence = outbreak.independence,
          .domination = outbreak.domination,
          .capital = outbreak.capital,
          .imperial_commanders = rules::imperial_commanders(campaign, area),
          .native_commanders = rules::native_commanders(campaign, area),
          .garrisons = {garrisons.begin(), garrisons.end()},
          .counters = {counters.begin(), counters.end()},
          .sightings = std::move(sightings),
          .spies_granted = outbreak.spies_granted};
}

Politics politics(const Campaign& campaign, AreaId area) {
  const Province& province = campaign.province(area);
  Politics known{.area = area,
                 .level = province.level,
                 .status = std::string{words::level(province.level)},
                 .independent = province.independent,
                 .forcing = province.forcing,
                 .envoy_due = province.envoy_due,
                 .presence = rules::presence_of(campaign, rules::units_in(campaign, area)),
                 .last_roll = province.last_roll,
                 .ransom = province.ransom,
                 .annexed = province.annexed.has_value()};
  if (province.level != war_level) known.next_modifiers = rules::modifiers(campaign, area, province.this_month, {});
  if (province.outbreak) known.rising = rising(campaign, area);
  return known;
}

Empire empire(const Campaign& campaign) {
  Empire known{.fleet = campaign.fleet,
               .structures = campaign.structures,
               .call = campaign.call,
               .siege = campaign.siege,
               .played_out = campaign.played_out};
  for (const Unit& unit : campaign.units) {
    known.units.push_back(
        {unit.id, unit.troop, unit.figures, unit.position, rules::is_inside(campaign, unit), unit.march, unit.duty});
  }
  return known;
}

Accounts accounts(const Campaign& campaign) {
  const Treasury& treasury = campaign.treasury;
  Accounts known{.budget = treasury.budget,
                 .loan = treasury.loan,
                 .credit = rules::credit(campaign),
                 .revenue = rules::yearly_revenue(campaign),
                 .cash = rules::cash(campaign)};
  if (!treasury.sheets.empty()) known.last_sheet = treasury.sheets.back();
  const bool closed = known.last_sheet && known.last_sheet->month == campaign.month;
  known.estimate = closed ? *known.last_sheet : rules::expense_sheet(campaign);
  for (const ExpenseSheet& sheet : treasury.sheets) known.months.push_back({sheet.month, sheet.total, sheet.balance});
  return known;
}

std::vector<BattleEnd> ends_of(const Engagement& engagement) {
  std::vector<BattleEnd> ends{BattleEnd{}};
  for (const Victor victor : {Victor::imperial, Victor::native}) {
    const int guns = rules::guns_at_stake(engagement, victor);
    ends.push_back({victor, false, other(winner(victor).value()), guns});
    ends.push_back({victor, true, std::nullopt, guns});
  }
  return ends;
}

Fight fight(const Campaign& campaign, const Battle& battle, SeatId viewer) {
  Fight known{.id = battle.id,
              .status = battle.status,
              .engagement = rules::engagement_now(campaign, battle),
              .report = battle.report,
              .result = battle.result};
  for (const Party party : {Party::imperial, Party::native}) {
    if (battle.has_plan_in(party)) known.plans_in.insert(party);
  }
  if (battle.status == BattleStatus::disputed) known.dispute = battle.dispute;
  const auto mine = rules::party_of(campaign, battle, viewer);
  known.my_party = mine;
  known.ends = ends_of(battle.engagement);
  if (mine) known.my_plan = battle.plan(*mine);
  if (mine == Party::imperial) known.merge_short_units = battle.merge_short_units;
  return known;
}

NativeSide native_side(const Campaign& campaign, AreaId area) {
  const Outbreak& outbreak = campaign.outbreak(area);
  NativeSide side{area, outbreak.army, outbreak.sheet, {}, rules::planned_army(campaign, area), outbreak.attacks};
  for (const NativeOrder& order : outbreak.sheet.orders)
    side.wording.push_back(rules::wording(campaign.world(), order));
  return side;
}

}  // namespace

Calendar calendar_of(const Campaign& campaign) {
  std::vector<std::string> effects;
  if (campaign.card) {
    for (const Effect& effect : campaign.world().card(*campaign.card).effects)
      effects.push_back(rules::wording(campaign.world(), effect));
  }
  return {campaign.month,
          campaign.month.name(),
          rules::last_month(campaign),
          campaign.window(),
          campaign.club.window,
          rules::members_awaited(campaign),
          campaign.session.calling_time,
          campaign.card,
          effects,
          rules::held_up_by(campaign)};
}

std::vector<Motion> motions_of(const Campaign& campaign) {
  std::vector<Motion> motions = campaign.motions;
  for (Motion& motion : motions) {
    std::erase_if(motion.cast_by, [&](const auto& cast) {
      const auto& [seat, voter] = cast;
      return voter.name == campaign.name(seat) &&
             (!voter.proxy || voter.proxy == campaign.name(motion.proxies.at(seat)));
    });
    if (motion.status != MotionStatus::open) continue;
    for (const Member& member : campaign.members) {
      if (const int weight = rules::weight(campaign, motion, member.seat); weight > 1)
        motion.weights[member.seat] = weight;
    }
  }
  return motions;
}

View view_of(const Campaign& campaign, SeatId viewer, const Dice& dice) {
  View view = facts_of(campaign, viewer);
  view.talk = conversations_of(campaign, viewer);
  view.actions = actions(campaign, viewer, dice);
  mark_to_do(campaign, viewer, view.actions);
  return view;
}

View facts_of(const Campaign& campaign, SeatId viewer) {
  View view{.me = viewer,
            .organiser = campaign.club.organiser,
            .settings = campaign.settings(),
            .calendar = calendar_of(campaign),
            .empire = empire(campaign),
            .motions = motions_of(campaign),
            .spies = campaign.enquiries,
            .accounts = accounts(campaign),
            .clock = clock_of(campaign),
            .affairs = affairs_of(campaign)};
  if (const auto& end = campaign.outcome)
    view.outcome = CampaignEnd{end->ending, end->winners, rules::is_ended_by_vote(campaign, end->ending)};
  const bool is_umpire = viewer == umpires_chair && campaign.has_umpire();
  if (is_umpire) view.umpire = umpires_papers(campaign);
  if (campaign.club.instructions.contains(viewer)) view.standing_orders = campaign.club.instructions.at(viewer).orders;
  for (const Member& member : campaign.members) view.members.push_back(seat(campaign, member));
  if (campaign.ballots.contains(viewer)) view.ballot = campaign.ballots.at(viewer);
  for (const Area& area : campaign.scenario().areas) view.politics.push_back(politics(campaign, area.id));
  for (const Battle& battle : campaign.battles) {
    view.battles.push_back(fight(campaign, battle, viewer));
    if (!battle.table || rules::check_at_table(campaign, viewer, battle.id)) continue;
    view.tables.push_back(companion_of(campaign.scenario(), *battle.table, battle.id,
                                       campaign.world().place_name(battle.engagement.box)));
  }
  for (const AreaId area : campaign.areas_in_arms()) {
    if (campaign.outcome || is_umpire || rules::leads(campaign, viewer, area))
      view.sides.push_back(native_side(campaign, area));
    if (campaign.outcome || is_umpire || has(rules::imperial_commanders(campaign, area), viewer)) {
      view.commands.push_back({area, campaign.outbreak(area).field_orders, campaign.outbreak(area).searches});
    }
  }
  return view;
}

}  // namespace despatch::view
