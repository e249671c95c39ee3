#include "core/rules/battles/battle_roles.hpp"

#include <algorithm>
#include <array>

#include "core/rules/forces/commanders.hpp"

namespace despatch::rules {
namespace {

constexpr std::array both_parties{Party::imperial, Party::native};

// He has come during the battles from another of this battle's seats.
bool has_changed_seats(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (!campaign.club.newcomers.contains(seat)) return false;
  const Engagement& field = battle.engagement;
  return std::ranges::any_of(campaign.club.last_holders, [&](const auto& held) {
    const auto& [other, name] = held;
    return other != seat && name == campaign.name(seat) &&
           (has(field.imperial_commanders, other) || has(field.native_commanders, other) ||
            has(battle.reporters, other));
  });
}

bool has_a_person(const Campaign& campaign, const Battle& battle, const std::vector<SeatId>& seats) {
  return std::ranges::any_of(
      seats, [&](SeatId seat) { return campaign.is_person(seat) && !has_changed_seats(campaign, battle, seat); });
}

std::vector<SeatId> commanders_of(const Campaign& campaign, const Battle& battle, Party party) {
  const Engagement& field = battle.engagement;
  if (party == Party::native) return field.native_commanders;
  std::vector<SeatId> seats = with_deputies(campaign, field.area, field.imperial_commanders);
  if (battle.status != BattleStatus::reported || has_a_person(campaign, battle, field.native_commanders)) return seats;
  // Nobody is asked before he is named a deputy, so an officer could otherwise enlist whoever might dispute his report.
  const SeatId reporter = battle.report.value().reported_by;
  const std::optional<SeatId> deputy = campaign.deputy_of(reporter);
  if (deputy && has(field.imperial_commanders, reporter) && !has(field.imperial_commanders, *deputy))
    std::erase(seats, *deputy);
  return seats;
}

// Members who are away are among them, and so is an organiser who does not play.
std::vector<SeatId> people_of(const Campaign& campaign) {
  std::vector<SeatId> seats = all_seats(campaign);
  std::erase_if(seats, [&](SeatId seat) { return campaign.club.bots.contains(seat) || campaign.is_empty(seat); });
  if (const auto organiser = campaign.club.organiser; organiser && campaign.find_member(*organiser) == nullptr)
    seats.push_back(*organiser);
  return seats;
}

bool is_present(const Campaign& campaign, SeatId seat) {
  return campaign.find_member(seat) == nullptr || campaign.is_person(seat);
}

// The people whose word on a report is worth something to a side: its own commanders, and those on neither side.
std::vector<SeatId> speakers_for(const Campaign& campaign, const Battle& battle, Party party) {
  std::vector<SeatId> seats = people_of(campaign);
  std::erase_if(seats, [&](SeatId seat) {
    const std::optional<Party> own = party_of(campaign, battle, seat);
    return own ? own != party : seat == battle.report.value().reported_by;
  });
  return seats;
}

bool had_a_part(const Campaign& campaign, const Battle& battle, SeatId seat) {
  return party_of(campaign, battle, seat) || has(battle.reporters, seat) || came_too_late(campaign, battle, seat);
}

}  // namespace

Engagement engagement_now(const Campaign& campaign, const Battle& battle) {
  Engagement field = battle.engagement;
  field.imperial_commanders = commanders_of(campaign, battle, Party::imperial);
  return field;
}

std::optional<Party> party_of(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (has(battle.engagement.native_commanders, seat)) return Party::native;
  if (has(commanders_of(campaign, battle, Party::imperial), seat)) return Party::imperial;
  return {};
}

bool came_too_late(const Campaign& campaign, const Battle& battle, SeatId seat) {
  return campaign.club.newcomers.contains(seat) &&
         (!party_of(campaign, battle, seat) || has_changed_seats(campaign, battle, seat));
}

bool has_a_stake_in_battles(const Campaign& campaign, SeatId seat) {
  return std::ranges::any_of(campaign.battles, [&](const Battle& battle) {
    return battle.status != BattleStatus::decided && had_a_part(campaign, battle, seat);
  });
}

bool is_manned(const Campaign& campaign, const Battle& battle, Party party) {
  return has_a_person(campaign, battle, commanders_of(campaign, battle, party));
}

Commanders people_commanding(const Campaign& campaign, const Battle& battle) {
  const auto present = [&](Party party) {
    std::vector<SeatId> seats = commanders_of(campaign, battle, party);
    std::erase_if(seats,
                  [&](SeatId seat) { return !campaign.is_person(seat) || party_of(campaign, battle, seat) != party; });
    return seats;
  };
  return {present(Party::imperial), present(Party::native)};
}

OnlineField online_field(const Campaign& campaign, const Battle& battle) {
  return {&campaign.scenario().tactics, battle.id, &battle.online.value(), people_commanding(campaign, battle)};
}

bool awaits(const Battle& battle, Party party) {
  if (battle.status == BattleStatus::decided) return false;
  if (battle.status == BattleStatus::reported) return !battle.report.value().agreed.contains(party);
  return battle.online_offer ? battle.online_offer->by != party : !battle.has_plan_in(party);
}

std::set<Party> answers_for(const Campaign& campaign, const Battle& battle, SeatId seat) {
  std::set<Party> sides;
  if (came_too_late(campaign, battle, seat)) return sides;
  for (const Party party : both_parties) {
    if (battle.status != BattleStatus::reported || !awaits(battle, party)) continue;
    if (party_of(campaign, battle, seat) == party ||
        (!is_manned(campaign, battle, party) && has(speakers_for(campaign, battle, party), seat)))
      sides.insert(party);
  }
  return sides;
}

bool is_unopposed(const Campaign& campaign, const Battle& battle) {
  // Where bots play alone, as in a simulation, they answer one another.
  const bool has_people = !people_of(campaign).empty();
  return std::ranges::all_of(both_parties, [&](Party party) {
    return !awaits(battle, party) || (has_people && speakers_for(campaign, battle, party).empty());
  });
}

bool would_confirm_unheard(const Campaign& campaign) {
  // Without an organiser no clock is kept, and a commander who said nothing would stop the game for good.
  const bool has_had_its_time = !campaign.club.organiser || campaign.club.deadlines.overdue;
  const auto is_unheard = [&](const Battle& battle, Party party) {
    const auto calls = [&](SeatId seat) {
      return campaign.session.calling_time.contains(seat) && is_present(campaign, seat) &&
             !came_too_late(campaign, battle, seat);
    };
    const std::vector<SeatId> speakers = is_manned(campaign, battle, party) && !has_had_its_time
                                             ? commanders_of(campaign, battle, party)
                                             : speakers_for(campaign, battle, party);
    return awaits(battle, party) && !speakers.empty() && std::ranges::none_of(speakers, calls);
  };
  return std::ranges::any_of(campaign.battles, [&](const Battle& battle) {
    return battle.status == BattleStatus::reported &&
           (is_unheard(battle, Party::imperial) || is_unheard(battle, Party::native));
  });
}

std::optional<SeatId> umpire_of(const Campaign& campaign, const Battle& battle) {
  const std::optional<SeatId>& organiser = campaign.club.organiser;
  if (battle.status != BattleStatus::disputed || !organiser) return {};
  return is_present(campaign, *organiser) && !had_a_part(campaign, battle, *organiser) ? organiser : std::nullopt;
}

std::vector<SeatId> settlers_of(const Campaign& campaign, const Battle& battle) {
  if (battle.status != BattleStatus::disputed) return {};
  if (const auto umpire = umpire_of(campaign, battle)) return {*umpire};
  std::vector<SeatId> seats = people_of(campaign);
  if (seats.empty()) seats = the_club(campaign);
  // A member who could dispute a report and then settle it could write any result that he liked.
  std::erase_if(seats,
                [&](SeatId seat) { return had_a_part(campaign, battle, seat) || seat == battle.dispute.value().seat; });
  return seats;
}

std::vector<SeatId> awaited_for(const Campaign& campaign, const Battle& battle) {
  const auto is_absent = [&](SeatId seat) { return !is_present(campaign, seat); };
  std::vector<SeatId> seats = settlers_of(campaign, battle);
  std::erase_if(seats, is_absent);
  if (!seats.empty()) return seats;
  seats = people_of(campaign);
  std::erase_if(seats, [&](SeatId seat) { return is_absent(seat) || !is_awaited_in(campaign, battle, seat); });
  return seats;
}

bool is_awaited_in(const Campaign& campaign, const Battle& battle, SeatId seat) {
  if (battle.status == BattleStatus::decided) return false;
  if (const auto party = party_of(campaign, battle, seat))
    return battle.online ? owes_orders(online_field(campaign, battle), {*party, seat}) : awaits(battle, *party);
  return is_present(campaign, seat) && !answers_for(campaign, battle, seat).empty();
}

}  // namespace despatch::rules
