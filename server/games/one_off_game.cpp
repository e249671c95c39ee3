#include "server/games/one_off_game.hpp"

#include <stdexcept>

#include "core/rules/battles/one_off_battles.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/battles/one_off_view.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::games {

std::string OneOffGame::settings_for(std::string_view name) {
  std::string settings = R"({"name":)";
  codec::write_string(settings, name);
  return settings + '}';
}

OneOffGame::Setup::Setup(const protocol::GameDefinition& definition)
    : name(codec::Document{definition.settings}.root().at("name").string()),
      scenario(protocol::read_scenario(definition.scenario)),
      dice(definition.seed) {}

std::shared_ptr<const Game> OneOffGame::open(const protocol::GameDefinition& definition, Tabletop table) {
  return std::make_shared<const OneOffGame>(std::make_shared<const Setup>(definition), std::move(table));
}

std::vector<std::string> OneOffGame::seats() const {
  return {std::string{one_off::seats.front().text()}, std::string{one_off::seats.back().text()}};
}

std::variant<Step, Refused> OneOffGame::decide(std::string_view seat, std::string_view command,
                                               const Now& /*now*/) const try {
  const auto decision =
      rules::decide_one_off(setup_->scenario, table_, SeatId{seat}, protocol::read_command(command), setup_->dice);
  if (!decision)
    return Refused{"bad_command", "A one-off battle has no campaign. It takes only enter_at_table and take_back."};
  if (const auto* refusal = std::get_if<Refusal>(&*decision)) return protocol::refused(*refusal);
  return step(std::get<std::vector<Event>>(*decision));
} catch (const codec::DecodeError& error) {
  return Refused{"bad_command", error.what()};
}

Step OneOffGame::step(const std::vector<Event>& events) const {
  if (events.empty()) return {.game = shared_from_this()};
  Step step;
  Tabletop next = table_;
  for (const Event& event : events) {
    if (const auto entry = view::narrate_one_off(setup_->scenario, next, event))
      step.entries.push_back({.json = protocol::write_entry(*entry)});
    one_off::evolve(next, event);
    step.events.push_back(protocol::write_event(event));
  }
  step.game = std::make_shared<const OneOffGame>(setup_, std::move(next));
  return step;
}

// Its seats are sides, and go by no player's name.
Step OneOffGame::seat_member(std::string_view /*seat*/, std::string_view /*name*/, const Now& /*now*/) const {
  return {.game = shared_from_this()};
}

Step OneOffGame::seat_bot(std::string_view /*seat*/, const Now& /*now*/) const {
  throw std::logic_error("No bot plays a one-off battle");
}

Sections OneOffGame::view(std::string_view seat) const {
  Sections sections = rebuild({}).common;
  sections.merge(protocol::write_sections({.me = SeatId{seat}}, {view::Section::me}));
  return sections;
}

Rebuilt OneOffGame::rebuild(const std::vector<std::string>& /*seats*/) const {
  view::View both;
  both.tables.push_back(view::companion_of(setup_->scenario, table_, one_off::only_battle, setup_->name));
  return {protocol::write_sections(both, {view::Section::tables})};
}

std::variant<std::string, Refused> OneOffGame::answer(std::string_view /*seat*/, std::string_view query) const try {
  if (const auto found = view::answer_one_off(setup_->scenario, table_, protocol::read_query(query)))
    return protocol::write_answer(*found);
  return Refused{"bad_query",
                 "A one-off battle has no campaign. It answers only scenario, table_offers, table_preview and log."};
} catch (const codec::DecodeError& error) {
  return Refused{"bad_query", error.what()};
}

Standing OneOffGame::standing(std::string_view /*seat*/, const Now& /*now*/) const { return {}; }

std::string OneOffGame::snapshot() const { return protocol::write_one_off_snapshot(table_); }

std::shared_ptr<const Game> OneOffGame::after(const std::vector<std::string>& events) const {
  Tabletop next = table_;
  for (const std::string& event : events) one_off::evolve(next, protocol::read_event(event));
  return std::make_shared<const OneOffGame>(setup_, std::move(next));
}

}  // namespace despatch::games
