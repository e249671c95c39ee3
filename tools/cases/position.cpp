#include "tools/cases/position.hpp"

#include <fmt/core.h>

#include <array>

#include "protocol/codec/decode.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"
#include "tools/cases/expectations.hpp"
#include "tools/cases/times.hpp"

namespace despatch::cases {
namespace {

using codec::Node;

const Ids& built_in_ids() {
  static const Ids ids = ids_in(protocol::write_scenario(built_in_scenario()));
  return ids;
}

void each_line(const std::optional<Node>& list, const std::function<void(const std::string&)>& use) {
  if (list) list->each_item([&](const Node& line) { use(line.string()); });
}

Settings read_settings(const Node& changes) {
  Outline outline;
  // The strict decoder knows the names, so any is let through to it.
  changes.each_field([&](const std::string& name, const Node&) { outline.fields[name]; });
  return protocol::read_settings(patched(protocol::write_settings({}), changes.dump(), outline, {}));
}

}  // namespace

Setup read_setup(const Node& position) {
  constexpr std::array<std::string_view, 14> keys{"month",  "window",   "deck",     "levels", "units",
                                                  "forces", "settings", "scenario", "set",    "organiser",
                                                  "clock",  "bots",     "umpire",   "names"};
  position.refuse_fields_other_than(keys);
  Setup setup;
  if (const auto month = position.find("month")) setup.month = codec::read<Month>(*month);
  if (const auto window = position.find("window")) setup.window = codec::read<std::optional<Window>>(*window);
  if (const auto levels = position.find("levels")) setup.levels = codec::read<std::map<AreaId, int>>(*levels);
  if (const auto settings = position.find("settings")) setup.settings = read_settings(*settings);
  if (const auto seat = position.find("organiser")) setup.organiser = codec::read<std::optional<SeatId>>(*seat);
  if (const auto clock = position.find("clock")) setup.clock = read_time(clock->string());
  if (const auto bots = position.find("bots")) setup.bots = codec::read<std::set<SeatId>>(*bots);
  if (const auto umpire = position.find("umpire")) setup.umpire = codec::read<bool>(*umpire);
  if (const auto people = position.find("names")) setup.names = codec::read<std::map<SeatId, std::string>>(*people);
  each_line(position.find("deck"), [&](const std::string& card) { setup.stack(card); });
  if (const auto changes = position.find("scenario")) {
    const std::string scenario = protocol::write_scenario(setup.scenario);
    setup.scenario = protocol::read_scenario(patched(scenario, changes->dump(), scenario_outline(), ids_in(scenario)));
  }
  if (const auto units = position.find("units"); units && !units->is_null()) {
    setup.deployment.emplace();
    each_line(units, [&](const std::string& line) { setup.place_units(line); });
  }
  if (const auto forces = position.find("forces")) {
    forces->each_field([&](const std::string& area, const Node& lines) {
      each_line(lines,
                [&](const std::string& line) { setup.place_force(AreaId{codec::checked_id(lines, area)}, line); });
    });
  }
  return setup;
}

Script read_script(const Node& dice) {
  Script script;
  dice.each_field([&](const std::string& label, const Node& faces) {
    if (!faces.dump().starts_with('[')) {
      script[label] = codec::read<int>(faces);
      return;
    }
    int number = 0;
    faces.each_item([&](const Node& face) { script[fmt::format("{}/{}", label, ++number)] = codec::read<int>(face); });
  });
  return script;
}

std::string game_json(const Campaign& campaign) {
  return codec::Document{protocol::write_snapshot(campaign)}.root().at("game").dump();
}

Ids ids_of(const Campaign& campaign) {
  Ids ids = built_in_ids();
  for (const Card& card : campaign.scenario().cards) ids.emplace(card.id.text());
  for (const Post& post : campaign.scenario().posts) ids.emplace(post.id.text());
  for (const Member& member : campaign.members) ids.emplace(member.seat.text());
  for (const SeatId place : {organisers_chair, spectators_gallery, umpires_chair}) ids.emplace(place.text());
  return ids;
}

void set_state(Campaign& campaign, const Node& changes) {
  const std::string game = patched(game_json(campaign), changes.dump(), game_outline(), ids_of(campaign));
  Outline snapshot;
  snapshot.fields["game"];
  protocol::read_snapshot(
      patched(protocol::write_snapshot(campaign), fmt::format(R"({{"game":{}}})", game), snapshot, {}), campaign);
}

}  // namespace despatch::cases
