#include "server/api/scenarios/sources.hpp"

#include "protocol/stored/base64.hpp"
#include "protocol/stored/built_in.hpp"
#include "protocol/stored/scenario_file.hpp"
#include "protocol/stored/scenarios.hpp"

namespace despatch::api {

std::string from_base64(const std::string& text) {
  auto bytes = protocol::from_base64(text);
  if (!bytes)
    throw net::HttpError{net::Status::bad_request, "bad_request", "Send the scenario file's bytes in base64."};
  return std::move(*bytes);
}

Scenario built_in_scenario(const std::string& id) {
  if (const auto text = scenario::built_in_text(id)) return protocol::read_scenario(*text);
  throw not_found("built-in scenario");
}

store::ScenarioRow saved_scenario(store::Connection& db, const lobby::Account& account, const std::string& id) {
  auto found = is_valid_id(id) ? store::find_scenario(db, account.id, id) : std::nullopt;
  if (!found) throw not_found("scenario of yours");
  return std::move(*found);
}

net::HttpError bad_scenario(const std::string& message, const scenario::Faults& faults) {
  std::vector<std::string> lines;
  for (const scenario::Fault& fault : faults) lines.push_back(describe(fault));
  return {net::Status::bad_request, "bad_scenario", message, lines};
}

Scenario playable(std::string_view bytes) {
  auto loaded = scenario::load(bytes);
  if (auto* sound = std::get_if<Scenario>(&loaded)) return std::move(*sound);
  throw bad_scenario("The scenario cannot be played until its faults are mended.", std::get<scenario::Faults>(loaded));
}

Scenario scenario_for(store::Connection& db, const lobby::Account& account, const lobby::NewCampaign& form) {
  if ((form.scenario ? 1 : 0) + (form.built_in ? 1 : 0) + (form.saved ? 1 : 0) > 1)
    throw net::HttpError{net::Status::bad_request, "bad_request", "Give only one of scenario, built_in and saved."};
  if (form.scenario) return playable(from_base64(*form.scenario));
  if (form.saved) return playable(saved_scenario(db, account, *form.saved).json);
  return built_in_scenario(form.built_in.value_or(std::string{scenario::standard_id}));
}

}  // namespace despatch::api
