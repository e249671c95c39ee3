// What an editor asks about a scenario that it holds. Nothing is stored.

#include <fmt/format.h>

#include "core/rules/politics/cards.hpp"
#include "protocol/http/scenarios.hpp"
#include "protocol/scenario/format.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"
#include "server/api/routes.hpp"
#include "server/api/scenarios/sources.hpp"
#include "server/games/shared_routes.hpp"

namespace despatch::api {
namespace {

constexpr int most_trial_campaigns = 100;
constexpr int most_trial_months = 120;

std::vector<lobby::ScenarioFault> listed(const scenario::Faults& faults) {
  std::vector<lobby::ScenarioFault> all;
  for (const auto& [line, path, problem] : faults) all.push_back({line, path, problem});
  return all;
}

scenario::Reading reading_of(const RequestContext& context) {
  static_cast<void>(context.organiser());
  return scenario::read(from_base64(context.body<lobby::ScenarioFile>().file));
}

std::string show_format(RequestContext& /*context*/) {
  static const std::string format = codec::encode(scenario::describe_format());
  return format;
}

std::string read_file(RequestContext& context) {
  const scenario::Reading reading = reading_of(context);
  if (!reading.scenario) throw bad_scenario("The file cannot be opened until its faults are mended.", reading.faults);
  return codec::encode(
      lobby::ScenarioText{.json = protocol::write_scenario(*reading.scenario), .faults = listed(reading.faults)});
}

std::string check_file(RequestContext& context) {
  scenario::Reading reading = reading_of(context);
  lobby::ScenarioVerdict verdict{listed(reading.faults)};
  if (reading.scenario && reading.faults.empty()) {
    const World world{std::move(*reading.scenario), {}};
    for (const Card& card : world.scenario().cards) verdict.cards.push_back(rules::describe(world, card));
  }
  return codec::encode(verdict);
}

std::string order_trial(RequestContext& context) {
  const lobby::Account account = context.organiser();
  const auto form = context.body<lobby::Trial>();
  if (form.months < 1 || form.months > most_trial_months || form.first < 1 || form.last < form.first ||
      form.last > most_trial_campaigns) {
    throw net::HttpError{net::Status::bad_request, "bad_request",
                         fmt::format("A trial has up to {} campaigns, each of 1 to {} months.", most_trial_campaigns,
                                     most_trial_months)};
  }
  auto world = std::make_shared<const World>(playable(from_base64(form.file)), Settings{.months = form.months},
                                             games::make_route_cache());
  context.effects().trial = TrialOrder{account.id, std::move(world), form.first, form.last};
  return empty_object;
}

}  // namespace

std::vector<Route> editor_routes() {
  return {
      Route{"GET", "/api/scenarios/format", show_format},
      Route{"POST", "/api/scenarios/reading", read_file, Cost::stores_nothing},
      Route{"POST", "/api/scenarios/check", check_file, Cost::stores_nothing},
      Route{"POST", "/api/scenarios/trial", order_trial, Cost::stores_nothing},
  };
}

}  // namespace despatch::api
