#include "core/rules/opening/opening.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/engine/sequence.hpp"
#include "core/rules/forces/marches.hpp"
#include "core/rules/forces/recruiting.hpp"
#include "core/rules/opening/native_muster.hpp"
#include "core/rules/parliament/posts.hpp"
#include "core/rules/politics/cards.hpp"

namespace despatch::rules {
namespace {

// The most that the politics table allows at that level.
Attacks attacks_at(const Tables& tables, int level) {
  Attacks most = Attacks::none;
  for (const PoliticalRow& row : tables.politics) {
    if (row.level == level) most = std::max(most, row.attacks);
  }
  return most;
}

// A scenario's opening may be written for a larger club. If that loses the premier, there is an election.
void fit_to_the_club(const Campaign& campaign, std::vector<OpeningMember>& members) {
  if (members.size() > campaign.members.size()) members.resize(campaign.members.size());
  const auto is_premier = [&](const OpeningMember& member) {
    return member.post && campaign.world().post(*member.post).rank == Rank::premier;
  };
  if (std::ranges::any_of(members, is_premier)) return;
  for (OpeningMember& member : members) member.post.reset();
}

event::PositionSet filled_in(const Campaign& campaign, Opening opening) {
  const World& world = campaign.world();
  const Month month = opening.month.value_or(campaign.scenario().start);
  opening.month = month;
  fit_to_the_club(campaign, opening.members);
  for (auto& [id, area] : opening.areas) {
    area.independent = opens_independent(world.area(id), area);
    if (!area.in_arms()) continue;
    area.began = area.began.value_or(month);
    area.attacks = area.attacks.value_or(attacks_at(campaign.rule_tables(), area.level.value()));
  }
  event::PositionSet set;
  for (const CardId card : opening.drawn) {
    if (plays_once(world.card(card))) set.played_out.insert(card);
    for (const auto& income : effects_of<effect::Income>(world, card)) opening.revenues.try_emplace(card, income.sum);
  }
  for (const auto& [card, sum] : opening.revenues) set.played_out.insert(card);
  set.wording = wording(campaign, opening);
  opening.units.reset();
  set.opening = std::move(opening);
  return set;
}

void place_units(Turn& turn, std::vector<OpeningUnit> units) {
  // Or one without a name might be given, from the scenario's list, the name of one that comes later.
  std::ranges::stable_partition(units, [](const OpeningUnit& unit) { return unit.name.has_value(); });
  for (const OpeningUnit& given : units) {
    const std::set<UnitId> ids =
        muster(turn, given.troop, given.count.value_or(1), given.box, {given.name.value_or("")});
    if (given.outside.value_or(false)) turn.emit(event::UnitsMoved{ids, {given.box}, true});
    if (!given.figures) continue;
    for (const UnitId id : ids) turn.emit(event::UnitStrengthSet{id, *given.figures});
  }
}

// Members to whom it gives no post take those that are left, in the scenario's order and auxiliaries' last.
std::map<SeatId, PostId> posts_assigned(const Campaign& campaign) {
  const std::vector<OpeningMember>& given = campaign.outset.value().opening.members;
  std::vector<PostId> vacant;
  for (const Post& post : campaign.scenario().posts) {
    if (std::ranges::count(given, post.id, &OpeningMember::post) == 0) vacant.push_back(post.id);
  }
  std::ranges::stable_partition(vacant, [&](PostId id) { return campaign.world().post(id).rank != Rank::auxiliary; });
  std::map<SeatId, PostId> posts;
  auto next = vacant.begin();
  for (const Member& member : campaign.members) {
    if (const std::optional<PostId> post = campaign.opening_of(member.seat).post) {
      posts[member.seat] = *post;
    } else if (next != vacant.end()) {
      posts[member.seat] = *next++;
    }
  }
  return posts;
}

}  // namespace

bool opens_independent(const Area& area, const OpeningArea& given) {
  return given.independent.value_or(area.independent && !given.annexed.value_or(false));
}

bool assigns_posts(const Opening& opening) {
  return std::ranges::any_of(opening.members, [](const OpeningMember& member) { return member.post.has_value(); });
}

void deploy(Turn& turn) {
  for (const Garrison& garrison : turn->scenario().deployment)
    muster(turn, garrison.troop, garrison.units, garrison.box);
}

void open_from(Turn& turn, const Opening& opening, bool brought_in) {
  event::PositionSet set = filled_in(*turn, opening);
  set.brought_in = brought_in;
  turn.emit(std::move(set));
  if (opening.units) {
    place_units(turn, *opening.units);
  } else {
    deploy(turn);
    evacuate(turn);
  }
  for (const auto& [id, area] : opening.areas) {
    if (area.forces && !area.forces->empty()) turn.emit(event::ForcesEntered{id, army_of(*turn, *area.forces)});
  }
  if (!assigns_posts(turn->outset.value().opening)) return open_window(turn, Window::election);
  take_posts(turn, posts_assigned(*turn));
  begin_play(turn);
}

void begin_play(Turn& turn) {
  std::set<AreaId> sides = sides_to_muster(*turn);
  if (sides.empty()) return close_muster(turn);
  open_window(turn, Window::muster, std::move(sides));
}

bool is_level_given(const Campaign& campaign, AreaId area) {
  if (!campaign.outset) return false;
  const auto& areas = campaign.outset->opening.areas;
  return areas.contains(area) && areas.at(area).level;
}

}  // namespace despatch::rules
