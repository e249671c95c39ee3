#include "server/games/campaigns.hpp"

#include "core/rules/battles/one_off_online.hpp"
#include "core/rules/club/late_members.hpp"
#include "core/rules/club/seating.hpp"
#include "core/rules/engine/founding.hpp"
#include "core/tactics/mechanics/forces.hpp"
#include "protocol/codec/node.hpp"
#include "protocol/frames/messages.hpp"
#include "protocol/names/names.hpp"
#include "protocol/stored/built_in.hpp"
#include "protocol/stored/events.hpp"
#include "protocol/stored/scenarios.hpp"
#include "server/games/campaign_game.hpp"
#include "server/games/one_off_game.hpp"
#include "server/games/seeds.hpp"
#include "server/games/worlds.hpp"

namespace despatch::games {
namespace {

std::string_view built_in_scenario() { return scenario::built_in_text(scenario::standard_id).value(); }

const Scenario& one_off_scenario() {
  static const Scenario scenario = protocol::read_scenario(built_in_scenario());
  return scenario;
}

Campaign blank_campaign(const protocol::GameDefinition& definition) {
  Campaign blank;
  blank.shared_world = shared_world(definition.scenario, definition.settings);
  return blank;
}

std::shared_ptr<const CampaignGame> hosted(Campaign campaign, const protocol::GameDefinition& definition) {
  return std::make_shared<const CampaignGame>(std::move(campaign),
                                              std::make_shared<const protocol::KeyedDice>(definition.seed));
}

NewGame found(std::string_view scenario, const Settings& settings,
              std::vector<Event> (*first_events)(const Campaign&, const Dice&)) {
  protocol::GameDefinition definition{std::string{scenario}, protocol::write_settings(settings), next_seed()};
  const auto blank = hosted(blank_campaign(definition), definition);
  return {std::move(definition), blank->step(first_events(blank->campaign(), blank->dice()))};
}

void extend(Step& step, const Step& next) {
  step.game = next.game;
  step.events.insert(step.events.end(), next.events.begin(), next.events.end());
  step.entries.insert(step.entries.end(), next.entries.begin(), next.entries.end());
  step.alerts.insert(step.alerts.end(), next.alerts.begin(), next.alerts.end());
}

}  // namespace

std::variant<NewGame, Refused> found_campaign(const Settings& settings, const Scenario& scenario, Start start) {
  if (const auto objection = rules::check_settings(settings)) return protocol::refused(*objection);
  if (start == Start::set_up) return found(protocol::write_scenario(scenario), settings, rules::found_for_set_up);
  if (const auto objection = rules::check_length(scenario, settings)) return protocol::refused(*objection);
  return found(protocol::write_scenario(scenario), settings, rules::found);
}

NewGame found_practice() {
  return found(built_in_scenario(), {.months = protocol::read_scenario(built_in_scenario()).practice.value().months},
               rules::found_practice);
}

std::string practice_seat(Role role) {
  const Scenario scenario = protocol::read_scenario(built_in_scenario());
  const Area& war = by_id(scenario.areas, scenario.practice.value().war);
  for (const Post& post : scenario.posts) {
    const bool is_general = post.rank == Rank::general;
    if ((role == Role::premier && post.rank == Rank::premier) ||
        (role == Role::general && is_general && post.theatre == war.theatre) ||
        (role == Role::native && is_general && has(post.sides, war.side)))
      return std::string{post.id.text()};
  }
  throw std::logic_error("the practice war has no such post");
}

NewGame found_solo_practice(std::string_view seat, std::string_view name) {
  NewGame founding = found_practice();
  Step& step = founding.first;
  extend(step, step.game->seat_member(seat, name, {}));
  for (const std::string& other : step.game->seats()) {
    if (other != seat) extend(step, step.game->seat_bot(other, {}));
  }
  return founding;
}

Step name_organiser(const Game& campaign, std::string_view seat, const Now& now) {
  return as_campaign(campaign).step({event::OrganiserNamed{SeatId{seat}}}, now);
}

void name_organiser(NewGame& founding, std::string_view seat, const Now& now) {
  extend(founding.first, name_organiser(*founding.first.game, seat, now));
}

std::optional<Refused> send_at_founding(NewGame& founding, std::string_view seat, std::string_view command,
                                        const Now& now) {
  const auto decision = founding.first.game->decide(seat, command, now);
  if (const auto* refusal = std::get_if<Refused>(&decision)) return *refusal;
  extend(founding.first, std::get<Step>(decision));
  return {};
}

Step announce(const Game& campaign, const std::string& text, const Now& now) {
  return as_campaign(campaign).step({event::Announced{text}}, now);
}

Step unseat(const Game& campaign, std::string_view seat, const std::string& text, const Now& now, Leaving how) {
  const CampaignGame& game = as_campaign(campaign);
  rules::Turn turn{game.campaign(), game.dice()};
  turn.emit(event::Announced{text});
  rules::unseat(turn, SeatId{seat}, how, Instant{now.time});
  return game.step(std::move(turn).events(), now);
}

Step add_seat(const Game& campaign, const Now& now) {
  const CampaignGame& game = as_campaign(campaign);
  rules::Turn turn{game.campaign(), game.dice()};
  rules::admit_late_member(turn);
  return game.step(std::move(turn).events(), now);
}

std::optional<std::string> umpire_named(const Game& campaign) { return as_campaign(campaign).campaign().club.umpire; }

Pacing pacing_of(const Game& campaign) { return as_campaign(campaign).campaign().club.pacing; }

bool deletion_carried(const Game& campaign) { return as_campaign(campaign).campaign().club.deletion_carried; }

bool is_named_umpire(const Game& campaign, std::string_view name) {
  const std::optional<std::string> named = umpire_named(campaign);
  return named && names::same(*named, name);
}

std::string name_in(const Game& campaign, std::string_view seat) {
  return as_campaign(campaign).campaign().name(SeatId{seat});
}

bool has_begun_battle(const Game& campaign, int battle) {
  return battle > 0 && BattleId{battle} <= as_campaign(campaign).campaign().club.last_battle;
}

bool has_had_article(const Game& campaign, int article) {
  return article > 0 && ArticleId{article} <= as_campaign(campaign).campaign().club.last_article;
}

std::vector<SeatChange> seat_changes(const std::vector<std::string>& events) {
  std::vector<SeatChange> changes;
  for (const std::string& stored : events) {
    const Event read = protocol::read_event(stored);
    if (const auto* seated = get_if<event::Seated>(&read))
      changes.push_back({std::string{seated->seat.text()}, seated->bot ? std::nullopt : std::optional{seated->name}});
    if (const auto* unseated = get_if<event::Unseated>(&read)) changes.push_back({std::string{unseated->seat.text()}});
  }
  return changes;
}

std::variant<NewGame, Refused> found_one_off(const lobby::NewTable& form) {
  const bool guided = form.first_battle.value_or(false);
  if (guided && form.online)
    return Refused{"bad_settings", "The first battle has armies of its own. Send it or yours."};
  const std::optional<OneOffForces> forces = guided ? rules::first_battle(one_off_scenario()) : form.online;
  protocol::GameDefinition definition{std::string{built_in_scenario()},
                                      OneOffGame::settings_for(form.name, forces, guided), next_seed(),
                                      protocol::GameKind::one_off};
  const auto blank = OneOffGame::open(definition, {});
  if (!forces) return NewGame{std::move(definition), {.game = blank}};
  const rules::Decision first =
      rules::found_online_one_off(one_off_scenario(), *forces, protocol::KeyedDice{definition.seed});
  if (const auto* refusal = std::get_if<Refusal>(&first)) return protocol::refused(*refusal);
  return NewGame{std::move(definition), blank->step(std::get<std::vector<Event>>(first))};
}

lobby::OneOffChoices one_off_choices() {
  const Scenario& scenario = one_off_scenario();
  const auto peoples = [&](Party party) {
    std::vector<lobby::OneOffChoice> choices;
    for (const tactics::People& people : tactics::peoples(scenario, party))
      choices.push_back({std::string{people.id.text()}, people.adjective});
    return choices;
  };
  lobby::OneOffChoices all{peoples(Party::imperial), peoples(Party::native)};
  for (const Arm& arm : scenario.arms) all.arms.push_back({std::string{arm.id.text()}, arm.name});
  return all;
}

std::string organisers_seat(protocol::GameKind kind) {
  return std::string{(kind == protocol::GameKind::one_off ? one_off::seats.front() : organisers_chair).text()};
}

std::shared_ptr<const Game> open_campaign(const protocol::GameDefinition& definition) {
  if (definition.kind == protocol::GameKind::one_off) return OneOffGame::open(definition, {});
  return hosted(blank_campaign(definition), definition);
}

std::shared_ptr<const Game> resume_campaign(const protocol::GameDefinition& definition, std::string_view snapshot) try {
  if (definition.kind == protocol::GameKind::one_off)
    return OneOffGame::open(definition, protocol::read_one_off_snapshot(snapshot));
  Campaign campaign = blank_campaign(definition);
  protocol::read_snapshot(snapshot, campaign);
  return hosted(std::move(campaign), definition);
} catch (const codec::DecodeError&) {
  return nullptr;
}

}  // namespace despatch::games
