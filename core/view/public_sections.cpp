#include "core/rules/engine/hold_ups.hpp"
#include "core/rules/engine/victory.hpp"
#include "core/rules/forces/commanders.hpp"
#include "core/rules/forces/ground.hpp"
#include "core/rules/parliament/divisions.hpp"
#include "core/rules/politics/politics.hpp"
#include "core/rules/treasury/treasury.hpp"
#include "core/text/words.hpp"
#include "core/view/viewing.hpp"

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
                                                       : std::nullopt,
          campaign.general_of(member.seat),
          campaign.club.bots.contains(member.seat) ? std::optional{campaign.bot_in(member.seat).temperament}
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
  known.units.reserve(campaign.units.size());
  for (const Unit& unit : campaign.units) {
    known.units.push_back({unit.id, unit.troop, unit.figures, unit.position, rules::is_inside(campaign, unit),
                           unit.march, unit.duty, unit.name, unit.service, unit.theatre});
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
  if (!treasury.sheets.empty()) known.last_sheet = *treasury.sheets.back();
  const bool closed = known.last_sheet && known.last_sheet->month == campaign.month;
  known.estimate = closed ? *known.last_sheet : rules::expense_sheet(campaign);
  for (const auto& sheet : treasury.sheets) known.months.push_back({sheet->month, sheet->total, sheet->balance});
  return known;
}

std::vector<Seat> members_of(const Campaign& campaign) {
  std::vector<Seat> seats;
  seats.reserve(campaign.members.size());
  for (const Member& member : campaign.members) seats.push_back(seat(campaign, member));
  return seats;
}

std::vector<Politics> politics_of(const Campaign& campaign) {
  std::vector<Politics> areas;
  areas.reserve(campaign.provinces.size());
  for (const Area& area : campaign.scenario().areas) areas.push_back(politics(campaign, area.id));
  return areas;
}

std::optional<CampaignEnd> end_of(const Campaign& campaign) {
  const auto& end = campaign.outcome;
  if (!end) return {};
  return CampaignEnd{end->ending, end->winners, rules::is_ended_by_vote(campaign, end->ending)};
}

Calendar calendar_of(const Campaign& campaign) {
  return {campaign.month,
          campaign.month.name(),
          rules::last_month(campaign),
          campaign.window(),
          campaign.club.window,
          rules::members_awaited(campaign),
          campaign.session.calling_time,
          campaign.card,
          effects_in_words(campaign.world(), campaign.card),
          rules::held_up_by(campaign),
          campaign.first_month()};
}

// `cast_by` has only the votes that the present names would get wrong, since every vote sends the section anew.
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

}  // namespace

void build_public(const Campaign& campaign, SectionSet wanted, View& view) {
  if (wanted.has(Section::organiser)) view.organiser = campaign.club.organiser;
  if (wanted.has(Section::settings)) view.settings = campaign.settings();
  if (wanted.has(Section::calendar)) view.calendar = calendar_of(campaign);
  if (wanted.has(Section::members)) view.members = members_of(campaign);
  if (wanted.has(Section::politics)) view.politics = politics_of(campaign);
  if (wanted.has(Section::empire)) view.empire = empire(campaign);
  if (wanted.has(Section::motions)) view.motions = motions_of(campaign);
  if (wanted.has(Section::spies)) view.spies = campaign.enquiries;
  if (wanted.has(Section::accounts)) view.accounts = accounts(campaign);
  if (wanted.has(Section::cards)) view.cards = cards_of(campaign);
  if (wanted.has(Section::outcome)) view.outcome = end_of(campaign);
  if (wanted.has(Section::clock)) view.clock = clock_of(campaign);
  if (wanted.has(Section::affairs)) view.affairs = affairs_of(campaign);
}

}  // namespace despatch::view
