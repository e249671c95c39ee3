#include "server/games/one_off_game.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "core/rules/battles/one_off_battles.hpp"
#include "core/view/battles/companion.hpp"
#include "core/view/battles/one_off_view.hpp"
#include "protocol/codec/decode.hpp"
#include "protocol/codec/encode.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::games {
namespace {

struct OneOffSettings {
  std::string name;
  std::optional<OneOffForces> online;
  bool guided = false;
};
DESPATCH_FIELDS(OneOffSettings, name, online, guided)

}  // namespace

std::string OneOffGame::settings_for(std::string_view name, const std::optional<OneOffForces>& online, bool guided) {
  return codec::encode(OneOffSettings{std::string{name}, online, guided});
}

OneOffGame::Setup::Setup(const protocol::GameDefinition& definition)
    : scenario(protocol::read_scenario(definition.scenario)), dice(definition.seed) {
  auto settings = codec::decode_stored<OneOffSettings>(definition.settings);
  name = std::move(settings.name);
  if (settings.online) bot = settings.online->bot;
  guided = settings.guided;
}

std::shared_ptr<const OneOffGame> OneOffGame::open(const protocol::GameDefinition& definition, one_off::State state) {
  return std::make_shared<const OneOffGame>(std::make_shared<const Setup>(definition), std::move(state));
}

rules::OnlineField OneOffGame::online() const {
  return rules::one_off_field(setup_->scenario, state_.online.value(), setup_->bot);
}

rules::Commander OneOffGame::commander(std::string_view seat) const {
  return rules::commander_in_one_off(SeatId{seat}, setup_->bot);
}

std::vector<std::string> OneOffGame::seats() const {
  return {std::string{one_off::seats.front().text()}, std::string{one_off::seats.back().text()}};
}

std::variant<Step, Refused> OneOffGame::decide(std::string_view seat, std::string_view command,
                                               const Now& /*now*/) const try {
  const Command read = protocol::read_command(command);
  const auto decision = state_.online
                            ? rules::decide_online_one_off(online(), commander(seat), read, setup_->dice)
                            : rules::decide_one_off(setup_->scenario, state_.table, SeatId{seat}, read, setup_->dice);
  if (!decision) {
    return Refused{"bad_command", fmt::format("A one-off battle has no campaign. It takes only {}.",
                                              state_.online ? "battle_orders, fight_live and leave_to_officers"
                                                            : "enter_at_table and take_back")};
  }
  if (const auto* refusal = std::get_if<Refusal>(&*decision)) return protocol::refused(*refusal);
  return step(std::get<std::vector<Event>>(*decision));
} catch (const codec::DecodeError& error) {
  return Refused{"bad_command", error.what()};
}

Step OneOffGame::step(const std::vector<Event>& events) const {
  if (events.empty()) return {.game = shared_from_this()};
  Step step;
  one_off::State next = state_;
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
  throw std::logic_error("A one-off battle's bot is chosen when it is made");
}

void OneOffGame::show_table(const protocol::SectionSink& sink) const {
  view::View both;
  both.tables.push_back(view::companion_of(setup_->scenario, state_.table, one_off::only_battle, setup_->name));
  protocol::write_sections(both, {view::Section::tables}, sink);
}

void OneOffGame::show(std::string_view seat, const protocol::SectionSink& sink) const {
  using enum view::Section;
  if (state_.online) {
    protocol::write_sections(view::view_of_online_one_off(online(), commander(seat), setup_->name, setup_->guided),
                             {me, tables, fields, actions}, sink);
  } else {
    protocol::write_sections({.me = SeatId{seat}}, {me}, sink);
    show_table(sink);
  }
}

void OneOffGame::rebuild(const std::vector<std::string>& seats, const SeatsSink& sink) const {
  if (!state_.online) return show_table([&](const auto& section) { sink(std::nullopt, section); });
  for (std::size_t at = 0; at < seats.size(); ++at) show(seats[at], [&](const auto& section) { sink(at, section); });
}

std::variant<std::string, Refused> OneOffGame::answer(std::string_view seat, std::string_view query) const try {
  const view::Query read = protocol::read_query(query);
  if (std::holds_alternative<query::Scenario>(read)) return protocol::write_answer(&setup_->scenario);
  const auto found = state_.online ? view::answer_online_one_off(online(), commander(seat), setup_->name, read)
                                   : view::answer_one_off(setup_->scenario, state_.table, read);
  if (found) return protocol::write_answer(*found);
  return Refused{"bad_query", fmt::format("A one-off battle has no campaign. It answers only scenario, {} and log.",
                                          state_.online ? "battle_odds, battle_route, battle_replay"
                                                        : "table_offers, table_preview")};
} catch (const codec::DecodeError& error) {
  return Refused{"bad_query", error.what()};
}

Standing OneOffGame::standing(std::string_view /*seat*/, const Now& /*now*/) const { return {}; }

std::string OneOffGame::snapshot() const { return protocol::write_one_off_snapshot(state_); }

std::shared_ptr<const Game> OneOffGame::after(const std::vector<std::string>& events) const {
  one_off::State next = state_;
  for (const std::string& event : events) one_off::evolve(next, protocol::read_event(event));
  return std::make_shared<const OneOffGame>(setup_, std::move(next));
}

}  // namespace despatch::games
