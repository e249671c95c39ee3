#include "core/rules/scoring/sources.hpp"

#include <algorithm>

#include "core/model/matching.hpp"
#include "core/rules/battles/battle_reports.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/politics/outbreaks.hpp"
#include "core/tactics/battle/even_odds.hpp"
#include "core/text/words.hpp"

namespace despatch::rules {
namespace {

bool is_worth_scoring(const Campaign& campaign, const Engagement& engagement, Party victor) {
  return figures_engaged(engagement, other(victor)) >= scoring_of(campaign).smallest_battle.value_or(Figures{1});
}

int points_at_odds(const Campaign& campaign, const Engagement& engagement, Party party) {
  if (!is_worth_scoring(campaign, engagement, party)) return 0;
  constexpr int certain = 100;
  const int imperial = tactics::imperial_chance(campaign.scenario().tactics, match_of(campaign.world(), engagement));
  const int losers_chance = party == Party::native ? imperial : certain - imperial;
  return ((2 * losers_chance * scoring_of(campaign).battle.value_or(0)) + (certain / 2)) / certain;
}

bool is_of_his_post(const Campaign& campaign, SeatId seat, const Combatant& unit) {
  return belongs_to_post(campaign, seat, by_id(campaign.units, unit.unit));
}

bool had_troops_in(const Campaign& campaign, SeatId seat, const Engagement& engagement) {
  return std::ranges::any_of(engagement.imperial,
                             [&](const Combatant& unit) { return is_of_his_post(campaign, seat, unit); });
}

// Troops that are no general's are the commander's.
std::vector<SeatId> officers_who_fought(const Campaign& campaign, const Engagement& engagement) {
  std::vector<SeatId> officers = engagement.imperial_commanders;
  const bool has_strays = std::ranges::any_of(engagement.imperial, [&](const Combatant& unit) {
    return std::ranges::none_of(officers, [&](SeatId seat) {
      return holds_rank(campaign, seat, Rank::general) && is_of_his_post(campaign, seat, unit);
    });
  });
  std::erase_if(officers, [&](SeatId seat) {
    return !had_troops_in(campaign, seat, engagement) &&
           !(has_strays && seat == engagement.imperial_commanders.front());
  });
  return officers;
}

Award for_winning_battle(const Campaign& campaign, const Engagement& engagement, Party party) {
  if (!scoring_of(campaign).battle || (engagement.expedition && party == Party::native)) return {};
  const Prize prize{PointSource::battle, party, engagement.box, points_at_odds(campaign, engagement, party)};
  Award award =
      award_once(campaign, engagement.area, prize, "the victory at " + campaign.world().place_name(prize.box));
  if (party == Party::imperial) {
    award.seats = officers_who_fought(campaign, engagement);
  } else {
    std::erase_if(award.seats, [&](SeatId seat) { return had_troops_in(campaign, seat, engagement); });
  }
  return award;
}

Award for_capital(const Campaign& campaign, AreaId area, Prize prize, std::string_view deed) {
  prize.box = campaign.world().area(area).capital;
  return award_once(campaign, area, prize, fmt::format("{} {}", deed, campaign.world().place_name(prize.box)));
}

// Nothing is owed for the quiet of lands that the Empire does not hold.
bool has_been_quiet(const Campaign& campaign, TheatreId theatre, Month since) {
  bool is_held = false;
  for (const Area& area : campaign.scenario().areas) {
    if (area.theatre != theatre) continue;
    const Province& province = campaign.province(area.id);
    if (province.outbreak || province.last_in_arms >= since) return false;
    is_held = is_held || !province.independent;
  }
  return is_held;
}

}  // namespace

Award for_winning_war(const Campaign& campaign, AreaId area, Party party) {
  const Area& land = campaign.world().area(area);
  int points = campaign.rule_tables().domination_points;
  std::string reason = "dominion over " + land.name;
  if (party == Party::native) {
    const bool is_colonial = !campaign.province(area).independent && !campaign.outbreak(area).annexed_in_arms;
    points =
        is_colonial ? campaign.rule_tables().independence_points : scoring_of(campaign).invasion_repelled.value_or(0);
    reason = (is_colonial ? "the independence of " : "the defence of ") + land.name;
  }
  if (!campaign.scenario().scoring) return award_to(campaign, area, party, points, std::move(reason));
  return award_once(campaign, area, {PointSource::war_won, party, land.capital, points}, std::move(reason));
}

Month earliest_peace(const Campaign& campaign, AreaId area) {
  return campaign.outbreak(area).began + (campaign.world().area(area).shortest_war.value_or(1) - 1);
}

void score_battle(Turn& turn, const Engagement& engagement, Party victor) {
  pay(turn, for_winning_battle(*turn, engagement, victor));
  if (!engagement.expedition && engagement.box == turn->world().area(engagement.area).capital &&
      is_worth_scoring(*turn, engagement, victor))
    pay(turn, for_winning_capital(*turn, engagement.area, victor));
}

Award for_winning_capital(const Campaign& campaign, AreaId area, Party party) {
  const std::optional<int> points = scoring_of(campaign).capital_won;
  if (!points) return {};
  return for_capital(campaign, area, {.source = PointSource::capital_won, .party = party, .points = *points},
                     "winning");
}

Award for_holding_capital(const Campaign& campaign, AreaId area, Party party) {
  const std::optional<Stint>& stint = scoring_of(campaign).capital_held;
  if (!stint) return {};
  return for_capital(campaign, area, {.source = PointSource::capital_held, .party = party, .points = stint->points},
                     "holding");
}

std::optional<Month> capital_held_by(const Campaign& campaign, AreaId area) {
  const Outbreak& outbreak = campaign.outbreak(area);
  const std::optional<Stint>& stint = scoring_of(campaign).capital_held;
  if (!stint || !outbreak.capital) return {};
  return outbreak.capital_since.value_or(outbreak.began) + (stint->months - 1);
}

Month end_of_round(const Campaign& campaign, int months) {
  return campaign.month + (months - 1 - ((campaign.month - campaign.scenario().start) % months));
}

Award for_quiet(const Campaign& campaign, const Theatre& theatre) {
  const std::optional<Stint>& stint = scoring_of(campaign).quiet;
  if (!stint || !has_been_quiet(campaign, theatre.id, end_of_round(campaign, stint->months) + (1 - stint->months)))
    return {};
  Award award{.points = stint->points,
              .reason = fmt::format("{} of quiet in {}", words::counted(stint->months, "month"), theatre.name),
              .premier_shares = true};
  for (const Member& member : campaign.members) {
    const Post* const post = post_or_chief(campaign, member.seat);
    if (post != nullptr && post->rank != Rank::premier && post->theatre == theatre.id)
      award.seats.push_back(member.seat);
  }
  return award;
}

Award for_solvency(const Campaign& campaign) {
  Award award{.points = scoring_of(campaign).solvent_year.value_or(0), .reason = "a year ended without debt"};
  for (const Member& member : campaign.members) {
    if (holds_rank(campaign, member.seat, Rank::premier) || campaign.chancellor == member.seat)
      award.seats.push_back(member.seat);
  }
  return award;
}

void score_month(Turn& turn) {
  if (!turn->scenario().scoring) return;
  for (const AreaId area : turn->areas_in_arms()) {
    const std::optional<Party> holder = capital_holder(*turn, area);
    const std::optional<Month> due = capital_held_by(*turn, area);
    if (holder && due && *due <= turn->month) pay(turn, for_holding_capital(*turn, area, *holder));
  }
  if (const std::optional<Stint> quiet = scoring_of(*turn).quiet;
      quiet && end_of_round(*turn, quiet->months) == turn->month) {
    for (const Theatre& theatre : turn->scenario().map.theatres) pay(turn, for_quiet(*turn, theatre));
  }
  if (end_of_round(*turn, months_in_year) == turn->month && !turn->treasury.loan) pay(turn, for_solvency(*turn));
}

}  // namespace despatch::rules
