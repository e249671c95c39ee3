#include "server/games/one_off_game.hpp"

#include <stdexcept>

#include "core/rules/battles/companion_entries.hpp"
#include "core/rules/engine/checks.hpp"
#include "core/view/battles/companion.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::games {
namespace {

constexpr BattleId only_battle{1};

Objection check_battle(BattleId battle) {
  if (battle == only_battle) return {};
  return rules::refuse(Reason::unknown_id, "There is no battle {}. A one-off game is battle {}.", battle.value,
                       only_battle.value);
}

void evolve_table(Tabletop& table, const Event& event) {
  if (const auto* entered = get_if<event::TableEntered>(&event)) {
    write_up(table, entered->reckoning, entered->change);
  } else if (holds_alternative<event::TakenBack>(event)) {
    take_back(table);
  } else if (!holds_alternative<event::Rolled>(event)) {
    throw std::runtime_error("A one-off battle holds an event of a campaign");
  }
}

}  // namespace

std::string OneOffGame::settings_for(std::string_view name) {
  std::string settings = R"({"name":)";
  codec::write_string(settings, name);
  return settings + '}';
}

OneOffGame::Fixed::Fixed(const protocol::GameDefinition& definition)
    : name(codec::Document{definition.settings}.root().at("name").string()),
      scenario(protocol::read_scenario(definition.scenario)),
      dice(definition.seed) {}

std::shared_ptr<const Game> OneOffGame::open(const protocol::GameDefinition& definition, Tabletop table) {
  return std::make_shared<const OneOffGame>(std::make_shared<const Fixed>(definition), std::move(table));
}

std::vector<std::string> OneOffGame::seats() const {
  return {std::string{imperial.text()}, std::string{native.text()}};
}

std::variant<Step, Refused> OneOffGame::decide(std::string_view seat, std::string_view command,
                                               const Now& /*now*/) const try {
  const Command read = protocol::read_command(command);
  if (!has(seats(), seat)) return Refused{"not_yours", "Only the two sides make entries."};
  if (const auto* entry = get_if<command::EnterAtTable>(&read)) return enter(SeatId{seat}, *entry);
  if (const auto* back = get_if<command::TakeBack>(&read)) return undo(SeatId{seat}, *back);
  return Refused{"bad_command", "A one-off battle has no campaign. It takes only enter_at_table and take_back."};
} catch (const codec::DecodeError& error) {
  return Refused{"bad_command", error.what()};
}

std::variant<Step, Refused> OneOffGame::enter(SeatId seat, const command::EnterAtTable& command) const {
  const Scenario& scenario = fixed_->scenario;
  if (const auto objection = check_battle(command.battle)) return protocol::refused(*objection);
  if (const auto objection = rules::check_entry(scenario, table_, command)) return protocol::refused(*objection);
  std::vector<Event> events;
  const auto entered = rules::make_entry(scenario, table_, seat, command, [&](const std::string& label, int sides) {
    const int face = fixed_->dice.roll(label, sides);
    events.emplace_back(event::Rolled{label, sides, face});
    return face;
  });
  if (!entered) return Step{.game = shared_from_this()};
  events.emplace_back(*entered);
  return step(events, protocol::write_entry(view::entry_at_table(entered->reckoning, scenario.start)));
}

std::variant<Step, Refused> OneOffGame::undo(SeatId seat, const command::TakeBack& command) const {
  if (const auto objection = check_battle(command.battle)) return protocol::refused(*objection);
  if (const auto objection = rules::check_take_back(table_, command)) return protocol::refused(*objection);
  return step({event::TakenBack{only_battle, seat}},
              protocol::write_entry(view::entry_taken_back(table_, seat, fixed_->scenario.start)));
}

Step OneOffGame::step(const std::vector<Event>& events, std::string entry) const {
  Step step{.entries = {{.json = std::move(entry)}}};
  Tabletop next = table_;
  for (const Event& event : events) {
    evolve_table(next, event);
    step.events.push_back(protocol::write_event(event));
  }
  step.game = std::make_shared<const OneOffGame>(fixed_, std::move(next));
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
  Sections sections = protocol::write_sections(
      {.me = SeatId{seat}, .tables = {view::companion_of(fixed_->scenario, table_, only_battle, fixed_->name)}});
  std::erase_if(sections, [](const auto& section) { return section.first != "me" && section.first != "tables"; });
  return sections;
}

std::variant<std::string, Refused> OneOffGame::answer(std::string_view /*seat*/, std::string_view query) const try {
  const Scenario& scenario = fixed_->scenario;
  const view::Query read = protocol::read_query(query);
  if (std::holds_alternative<query::Scenario>(read)) return protocol::write_scenario(scenario);
  if (const auto* offers = std::get_if<query::TableOffers>(&read)) {
    if (const auto objection = check_battle(offers->battle)) return protocol::refused(*objection);
    return protocol::write_answer(view::as_answer(view::offers_at(scenario, table_, offers->piece)));
  }
  if (const auto* preview = std::get_if<query::TablePreview>(&read)) {
    if (const auto objection = check_battle(preview->battle)) return protocol::refused(*objection);
    return protocol::write_answer(view::as_answer(view::preview_at(scenario, table_, preview->entry, preview->dice)));
  }
  return Refused{"bad_query",
                 "A one-off battle has no campaign. It answers only scenario, table_offers, table_preview and log."};
} catch (const codec::DecodeError& error) {
  return Refused{"bad_query", error.what()};
}

Standing OneOffGame::standing(std::string_view /*seat*/, const Now& /*now*/) const { return {}; }

std::string OneOffGame::snapshot() const { return protocol::write_one_off_snapshot(table_); }

std::shared_ptr<const Game> OneOffGame::after(const std::vector<std::string>& events) const {
  Tabletop next = table_;
  for (const std::string& event : events) evolve_table(next, protocol::read_event(event));
  return std::make_shared<const OneOffGame>(fixed_, std::move(next));
}

}  // namespace despatch::games
