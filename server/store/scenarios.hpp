#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/connection.hpp"

// The scenarios that accounts have saved. Nobody but its owner can reach one.
namespace despatch::store {

struct ScenarioRow {
  std::string id;
  int revision = 0;
  std::string listing;
  std::string json;
};

// The latest first.
std::vector<std::string> scenario_listings(Connection& db, const std::string& account);
std::optional<ScenarioRow> find_scenario(Connection& db, const std::string& account, const std::string& id);
void put_scenario(Connection& db, const std::string& account, const ScenarioRow& scenario);
// False if he has no such scenario.
bool remove_scenario(Connection& db, const std::string& account, const std::string& id);

}  // namespace despatch::store
