#include <algorithm>
#include <map>

#include "core/rules/battles/battle_reports.hpp"
#include "core/text/names.hpp"
#include "core/text/words.hpp"
#include "server/gazette/columns.hpp"

namespace despatch::gazette {
namespace {

std::string how_it_began(const Issue& issue, const Engagement& field) {
  const World& world = *issue.world;
  const auto under = [&](const std::vector<SeatId>& commanders) {
    return commanders.empty() ? "" : " under " + members_named(issue, {commanders.front()}, true);
  };
  const std::string natives = fmt::format("{}{}, with {},", world.side_of(field.area).name,
                                          under(field.native_commanders), words::strength(world, field.natives));
  const std::string troops = "Imperial troops" + under(field.imperial_commanders);
  const std::string place = world.place_name(field.box);
  return field.attacker == Party::native
             ? fmt::format("The {} fell upon the {} at {}.", natives, troops, place)
             : fmt::format("The {} were brought to bay at {} by {}.", natives, place, troops);
}

std::string how_it_ended(const World& world, const view::Fight& fight) {
  if (!fight.result) return "The result is anxiously awaited.";
  const auto won = winner(fight.result->victor);
  if (!won) return "Neither side could claim the day.";
  const int guns = fight.result->guns_taken.value_or(0);
  return fmt::format("The day was won by the {}{}{}.",
                     won == Party::native ? world.side_of(fight.engagement.area).name : "Empire",
                     guns > 0 ? ", with the capture of " + words::counted(guns, "gun") : "",
                     fight.result->surrender ? ", and the beaten laid down their arms" : "");
}

std::string who_was_there(const World& world, const Engagement& field) {
  std::vector<std::string> regiments;
  for (const std::vector<Combatant>* present : {&field.imperial, &field.gunboats}) {
    for (const Combatant& unit : *present) regiments.push_back(unit.name);
  }
  std::string ours = fmt::format("For the Empire: {}.", words::listed(regiments));
  if (field.banners.empty()) return ours;
  return fmt::format("{} For the {}: {}.", ours, world.side_of(field.area).name, words::banners(field.banners));
}

List casualty_return(const view::Fight& fight) {
  List rows;
  const auto add = [&](const char* heading, const auto& count) {
    const Figures ours = count(Party::imperial);
    const Figures theirs = count(Party::native);
    if (ours + theirs == Figures{}) return;
    rows.emplace_back(Fields{
        {"heading", heading}, {"imperial", std::to_string(ours.value)}, {"native", std::to_string(theirs.value)}});
  };
  add("Engaged", [&](Party party) { return rules::figures_engaged(fight.engagement, party); });
  if (!fight.result) return rows;
  const BattleResult& result = *fight.result;
  add("Killed", [&](Party party) { return rules::casualties_of(result, party).killed; });
  add("Wounded", [&](Party party) { return rules::casualties_of(result, party).wounded; });
  add("Routed", [&](Party party) { return rules::casualties_of(result, party).routed; });
  add("Captured", [&](Party party) { return rules::casualties_of(result, party).captured; });
  add("Lost for good", [&](Party party) { return rules::lost_for_good(fight.engagement, result, party); });
  return rows;
}

List story_of(const Issue& issue, BattleId battle) {
  List story;
  for (const view::Entry& entry : issue.entries) {
    if (!is_about(entry, view::Happening::battle_decided) || entry.facts.value().battle != battle || !entry.details)
      continue;
    const std::vector<int> starts = entry.facts.value().paragraphs.value_or(std::vector{0});
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const auto first = entry.details->begin();
      const auto end = index + 1 < starts.size() ? first + starts[index + 1] : entry.details->end();
      story.push_back(paragraph(fmt::format("{}", fmt::join(first + starts[index], end, " "))));
    }
  }
  return story;
}

std::string state_of_war(const Issue& issue, AreaId area, const view::Rising& rising) {
  const World& world = *issue.world;
  const Month month = issue.view.calendar.month;
  std::string text = fmt::format("The {} have {}.", world.side_of(area).name,
                                 rising.began == month ? "taken up arms" : "been in arms since " + rising.began.name());
  std::set<BoxId> held{rising.garrisons.begin(), rising.garrisons.end()};
  if (rising.capital == Party::native) held.insert(world.area(area).capital);
  std::set<BoxId> found;
  std::set<BoxId> empty;
  for (const Sighting& sighting : rising.sightings) {
    if (sighting.month == month && !sighting.strength) (sighting.present ? found : empty).insert(sighting.box);
  }
  if (!held.empty()) text += fmt::format(" They hold {}.", words::places(world, held));
  if (!found.empty()) text += fmt::format(" Scouts report them at {}.", words::places(world, found));
  if (!empty.empty()) text += fmt::format(" There is no sign of them at {}.", words::places(world, empty, "or"));
  if (rising.capital == Party::imperial)
    text += fmt::format(" Imperial troops hold {}.", world.box(world.area(area).capital).name);
  return text;
}

Data track(const char* name, int reached, int needed) {
  return Fields{{"name", name},
                {"reached", std::to_string(reached)},
                {"needed", std::to_string(needed)},
                {"pips", pips(reached, needed)}};
}

// The units at one station, by their kind.
Data station(const World& world, const std::string& place, const std::vector<const view::ImperialUnit*>& units) {
  std::map<std::string, std::vector<std::string>> by_kind;
  for (const view::ImperialUnit* unit : units) {
    by_kind[world.unit_name(unit->troop)].push_back(
        unit->figures > Figures{} ? fmt::format("{} ({})", unit->name, unit->figures.value) : unit->name);
  }
  List kinds;
  for (const auto& [kind, names] : by_kind)
    kinds.emplace_back(Fields{{"kind", kind}, {"units", fmt::format("{}", fmt::join(names, ", "))}});
  return Fields{{"place", place}, {"kinds", kinds}};
}

}  // namespace

std::string verdict_of(const World& world, const view::Fight& fight) {
  std::string_view verdict = "Battle joined";
  if (fight.result) {
    const auto won = winner(fight.result->victor);
    verdict = "Drawn battle";
    if (won) verdict = won == Party::imperial ? "Victory" : "Reverse";
  }
  return fmt::format("{} at {}", verdict, world.box(fight.engagement.box).name);
}

List battles_of(const Issue& issue, const Printing& printing) {
  const World& world = *issue.world;
  List battles;
  for (const view::Fight& fight : issue.view.battles) {
    const Engagement& field = fight.engagement;
    battles.emplace_back(Fields{{"id", std::to_string(fight.id.value)},
                                {"town", world.box(field.box).name},
                                {"area", world.area(field.area).name},
                                {"side", world.side_of(field.area).name},
                                {"summary", how_it_began(issue, field) + " " + how_it_ended(world, fight)},
                                {"present", who_was_there(world, field)},
                                {"has_plan", fight.replay},
                                {"story", story_of(issue, fight.id)},
                                {"casualties", casualty_return(fight)},
                                {"photographs", photographs_of(printing, &lobby::Photo::battle, fight.id.value)}});
  }
  return battles;
}

List wars_of(const Issue& issue) {
  List wars;
  for (const view::Politics& known : issue.view.politics) {
    if (!known.rising) continue;
    const Area& area = issue.world->area(known.area);
    wars.emplace_back(Fields{{"area", area.name},
                             {"text", state_of_war(issue, area.id, *known.rising)},
                             {"tracks", List{track("Independence", known.rising->independence, area.independence),
                                             track("Domination", known.rising->domination, area.domination)}}});
  }
  return wars;
}

List honours_of(const Issue& issue) {
  std::map<std::string, std::vector<std::string>> honoured;
  for (const view::ImperialUnit& unit : issue.view.empire.units) {
    if (!unit.service) continue;
    for (const Honour& honour : unit.service->honours) {
      if (honour.month == issue.view.calendar.month) honoured[issue.world->box(honour.box).name].push_back(unit.name);
    }
  }
  List honours;
  for (const auto& [town, regiments] : honoured)
    honours.push_back(paragraph(fmt::format("The battle honour is granted to {}.", words::listed(regiments)), town));
  const auto is_an_award = [](const view::Entry& entry) { return is_about(entry, view::Happening::points_scored); };
  for (Data& award : reports(issue, is_an_award)) honours.push_back(std::move(award));
  return honours;
}

List order_of_battle(const Issue& issue) {
  const World& world = *issue.world;
  struct Stations {
    Figures figures;
    std::map<std::string, std::vector<const view::ImperialUnit*>> stations;
  };
  // Theatres in the scenario's order, then the regions outside them, then the sea.
  std::map<std::pair<std::size_t, std::string>, Stations> commands;
  const std::vector<Theatre>& theatres = world.scenario().map.theatres;
  for (const view::ImperialUnit& unit : issue.view.empire.units) {
    const auto& voyage = unit.position.voyage;
    const Region& region = world.region_of(unit.position.box);
    const auto theatre = std::ranges::find_if(theatres, [&](const Theatre& each) { return each.id == region.theatre; });
    const std::size_t rank = theatre - theatres.begin();
    Stations& command = voyage ? commands[{theatres.size() + 1, "At sea"}]
                               : commands[{rank, theatre == theatres.end() ? region.name : theatre->name}];
    command.figures += unit.figures;
    command.stations[voyage ? "For " + world.box(voyage->to).name : world.box(unit.position.box).name].push_back(&unit);
  }
  List listed;
  for (const auto& [order, command] : commands) {
    List stations;
    for (const auto& [place, units] : command.stations) stations.push_back(station(world, place, units));
    listed.emplace_back(Fields{
        {"name", order.second}, {"figures", words::counted(command.figures.value, "figure")}, {"stations", stations}});
  }
  return listed;
}

}  // namespace despatch::gazette
