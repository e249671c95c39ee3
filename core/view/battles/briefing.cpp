#include "core/view/battles/briefing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/rules/battles/battlefield.hpp"
#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "core/view/battles/briefing_parts.hpp"
#include "core/view/battles/companion.hpp"

namespace despatch::view {
namespace {

std::string officers_named(const View& view, const std::vector<SeatId>& seats, Party party) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (const SeatId seat : seats) {
    const Seat& member = *std::ranges::find(view.members, seat, &Seat::seat);
    names.push_back(party == Party::imperial ? words::officer(member.name, member.general) : member.name);
  }
  return words::listed(names);
}

std::vector<Fact> situation_of(const World& world, const View& view, const Engagement& engagement) {
  const Area& area = world.area(engagement.area);
  const std::string& natives = world.side_of(area.id).name;
  std::vector<Fact> facts{
      {"Place", world.place_name(engagement.box)},

      {"War", engagement.expedition ? fmt::format("None: this is an expedition against the {}", natives)
                                    : fmt::format("The {} are in arms for {}", natives, area.name)},
      {"Attacker", engagement.attacker == Party::imperial ? "The Imperial force" : "The " + natives},
      {"Imperial command", officers_named(view, engagement.imperial_commanders, Party::imperial)},
      {"Native command", officers_named(view, engagement.native_commanders, Party::native)}};
  if (!engagement.banners.empty()) facts.push_back({"Native forces", words::banners(engagement.banners)});
  const auto& rising = std::ranges::find(view.politics, area.id, &Politics::area)->rising;
  if (engagement.expedition || !rising) return facts;
  const auto track = [&](std::string_view whose, int level, int target) {
    return fmt::format("{} score is {}. It wins the war at {}, if {} ahead", whose, level, target,
                       world.scenario().tables.winning_lead);
  };
  facts.push_back({"Independence", track("The natives'", rising->independence, area.independence)});
  facts.push_back({"Domination", track("The Empire's", rising->domination, area.domination)});
  return facts;
}

std::vector<Fact> ground_of_briefing(const World& world, const Engagement& engagement) {
  std::vector<Fact> facts = ground_facts(ground_of(world, engagement));
  std::vector<std::string> outside;
  for (const Combatant& unit : engagement.imperial) {
    if (engagement.units_outside.contains(unit.unit)) outside.push_back(rules::name_on_table(world, unit));
  }
  if (!engagement.natives_outside.empty()) outside.push_back(words::strength(world, engagement.natives_outside));
  if (!outside.empty())
    facts.push_back({"Outside the walls", fmt::format("Of the defenders, {}.", words::listed(outside))});
  return facts;
}

std::vector<std::string> force_in_summary(const World& world, const Engagement& engagement, Party party) {
  const tactics::Match match = match_of(world, engagement);
  const tactics::Array& force = match.array(party);
  std::vector<std::string> lines;
  lines.reserve(force.troops.size());
  for (const tactics::Contingent& troops : force.troops) {
    lines.push_back(fmt::format("{}: {}", troops.name, words::counted(troops.figures.value, "figure")));
    // "Zulu infantry, fighting as Zulus" would say nothing.
    const std::string& style = world.style(troops.style).name;
    if (!style.starts_with(troops.name.substr(0, troops.name.rfind(' ')))) lines.back() += ", fighting as " + style;
  }
  if (force.guns > 0) {
    lines.push_back(words::counted(force.guns, "gun") +
                    (force.machine_gun ? ", with the right to exchange one for a machine gun" : ""));
  }
  if (party == Party::imperial && !engagement.gunboats.empty()) {
    lines.push_back(fmt::format("{} with {}", words::counted(static_cast<int>(engagement.gunboats.size()), "gunboat"),
                                words::counted(engagement.gunboat_guns, "gun")));
  }
  return lines;
}

std::vector<std::string> briefing_notes(const World& world, const View& view, const Engagement& engagement, Party party,
                                        RosterStyle style) {
  std::vector<std::string> notes;
  const tactics::Match match = match_of(world, engagement);
  if (match.array(party).machine_gun && match.array(party).guns > 0)
    notes.emplace_back("You may exchange one field gun for a machine gun (§11.2).");
  if (style == RosterStyle::fire_and_fury) {
    notes.emplace_back(
        "No source turns figures into stands, so we chose two stands for three figures. Report losses in figures: a "
        "lost stand is its share of the figures that its unit stands for.");
    if (party == Party::native)
      notes.emplace_back("A rub is two bands with sword and spear and one with rifles, led together.");
  }
  notes.emplace_back(
      "Once more than half of an army's figures are killed, wounded or routed, it tests its morale every turn. If it "
      "fails it withdraws, beaten. If both fail together the battle is a draw (§11.4).");
  notes.emplace_back(
      "When an army withdraws, those of its figures who are in buildings or behind walls, with the enemy 4″ away or "
      "nearer, are taken prisoner (§11.4).");
  notes.emplace_back(
      "Killed, routed and captured figures are lost for good. The winner's wounded recover, and so do both sides' "
      "after "
      "a draw. The loser keeps only the wounded that he carries off, one for each figure still standing (§11.5).");
  if (!engagement.expedition) {
    notes.emplace_back(
        "For success dice, casualties are the killed, wounded and routed. Prisoners do not count (§14).");
  } else if (view.empire.siege) {
    notes.push_back(
        fmt::format("An expedition earns no success dice. The Treasury forfeits {} unless the port is "
                    "taken by the end of {}.",
                    words::money(world.words(), view.empire.siege->forfeit), view.empire.siege->due.name()));
  }
  return notes;
}

}  // namespace

Briefing briefing_of(const World& world, const View& view, const Fight& battle, Party party, RosterStyle style) {
  const Engagement& engagement = battle.engagement;
  return {.battle = battle.id,
          .party = party,
          .style = style,
          .title = "The battle at " + world.box(engagement.box).name,
          .subtitle = fmt::format("Briefing for the {}, {}",
                                  party == Party::imperial ? "Imperial force" : world.side_of(engagement.area).name,
                                  view.calendar.month_name),
          .situation = situation_of(world, view, engagement),
          .ground = ground_of_briefing(world, engagement),
          .roster = roster_of(world, engagement, party, style),
          .enemy = force_in_summary(world, engagement, other(party)),
          .our_stakes = stakes_of(world, view, engagement, party),
          .their_stakes = stakes_of(world, view, engagement, other(party)),
          .notes = briefing_notes(world, view, engagement, party, style)};
}

}  // namespace despatch::view
