#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/battles/battles.hpp"
#include "core/rules/battles/companion.hpp"
#include "core/rules/club/deadlines.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/natives/native_orders.hpp"
#include "core/view/actions.hpp"
#include "core/view/battles/online_view.hpp"
#include "core/view/viewing.hpp"

namespace despatch::view {
namespace {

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
              .result = battle.result,
              .online = battle.online.has_value(),
              .replay = battle.has_replay};
  if (battle.online_offer) known.online_offer = battle.online_offer->by;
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

bool is_umpire(const Campaign& campaign, SeatId viewer) { return viewer == umpires_chair && campaign.has_umpire(); }

bool sees_all_orders(const Campaign& campaign, SeatId viewer) {
  return campaign.outcome || is_umpire(campaign, viewer);
}

std::vector<Fight> fights_of(const Campaign& campaign, SeatId viewer) {
  std::vector<Fight> fights;
  fights.reserve(campaign.battles.size());
  for (const Battle& battle : campaign.battles) fights.push_back(fight(campaign, battle, viewer));
  return fights;
}

std::vector<Companion> tables_of(CommonFacts& common, SeatId viewer) {
  std::vector<Companion> tables;
  for (const Battle& battle : common.campaign().battles) {
    if (battle.table && !rules::check_at_table(common.campaign(), viewer, battle.id))
      tables.push_back(common.companion(battle));
  }
  return tables;
}

std::vector<Field> fields_of(const Campaign& campaign, SeatId viewer) {
  std::vector<Field> fields;
  for (const Battle& battle : campaign.battles) {
    if (!battle.online) continue;
    fields.push_back(field_of(rules::online_field(campaign, battle), rules::party_of(campaign, battle, viewer),
                              campaign.world().place_name(battle.engagement.box)));
    fields.back().deadline = rules::deadline_of(campaign, battle.id);
  }
  return fields;
}

std::vector<NativeSide> sides_of(const Campaign& campaign, SeatId viewer) {
  std::vector<NativeSide> sides;
  for (const AreaId area : campaign.areas_in_arms()) {
    if (sees_all_orders(campaign, viewer) || rules::leads(campaign, viewer, area))
      sides.push_back(native_side(campaign, area));
  }
  return sides;
}

std::vector<FieldCommand> commands_of(CommonFacts& common, SeatId viewer) {
  const Campaign& campaign = common.campaign();
  std::vector<FieldCommand> commands;
  for (const AreaId area : campaign.areas_in_arms()) {
    if (sees_all_orders(campaign, viewer) || has(common.imperial_commanders(area), viewer))
      commands.push_back({area, campaign.outbreak(area).field_orders, campaign.outbreak(area).searches});
  }
  return commands;
}

}  // namespace

void build_own(CommonFacts& common, SeatId viewer, const Dice& dice, SectionSet wanted, View& view) {
  const Campaign& campaign = common.campaign();
  view.me = viewer;
  if (wanted.has(Section::ballot) && campaign.ballots.contains(viewer)) view.ballot = campaign.ballots.at(viewer);
  if (wanted.has(Section::battles)) view.battles = fights_of(campaign, viewer);
  if (wanted.has(Section::tables)) view.tables = tables_of(common, viewer);
  if (wanted.has(Section::fields)) view.fields = fields_of(campaign, viewer);
  if (wanted.has(Section::sides)) view.sides = sides_of(campaign, viewer);
  if (wanted.has(Section::commands)) view.commands = commands_of(common, viewer);
  if (wanted.has(Section::scoring)) view.scoring = ways_to_score(campaign, common.points_on_offer(), viewer);
  if (wanted.has(Section::talk)) view.talk = conversations_of(campaign, viewer, common.councils());
  if (wanted.has(Section::standing_orders) && campaign.club.instructions.contains(viewer))
    view.standing_orders = campaign.club.instructions.at(viewer).orders;
  if (wanted.has(Section::umpire) && is_umpire(campaign, viewer)) view.umpire = umpires_papers(campaign);
  if (wanted.has(Section::set_up)) view.set_up = set_up_of(campaign, viewer);
  if (wanted.has(Section::actions)) view.actions = actions(common, viewer, dice);
}

}  // namespace despatch::view
