#pragma once

#include <string>
#include <string_view>

#include "core/model/scenario.hpp"
#include "protocol/scenario/faults.hpp"
#include "server/api/request_context.hpp"
#include "server/store/scenarios.hpp"

// Where a request's scenario comes from. Each refuses by throwing an HttpError.
namespace despatch::api {

std::string from_base64(const std::string& text);
Scenario built_in_scenario(const std::string& id);
store::ScenarioRow saved_scenario(store::Connection& db, const lobby::Account& account, const std::string& id);

net::HttpError bad_scenario(const std::string& message, const scenario::Faults& faults);
Scenario playable(std::string_view bytes);
// The standard one if the form names none.
Scenario scenario_for(store::Connection& db, const lobby::Account& account, const lobby::NewCampaign& form);

}  // namespace despatch::api
