#include "server/store/scenarios.hpp"

namespace despatch::store {

std::vector<std::string> scenario_listings(Connection& db, const std::string& account) {
  return all_of<std::string>(
      db.query("SELECT listing FROM scenarios WHERE account = $1 ORDER BY saved_at DESC", {account}),
      [](const Row& row) { return row.text(0); });
}

std::optional<ScenarioRow> find_scenario(Connection& db, const std::string& account, const std::string& id) {
  return first_of<ScenarioRow>(
      db.query("SELECT id, revision, listing, json FROM scenarios WHERE account = $1 AND id = $2", {account, id}),
      [](const Row& row) {
        return ScenarioRow{row.text(0), static_cast<int>(row.number(1)), row.text(2), row.text(3)};
      });
}

void put_scenario(Connection& db, const std::string& account, const ScenarioRow& scenario) {
  db.query(R"(INSERT INTO scenarios (account, id, revision, listing, json) VALUES ($1, $2, $3, $4, $5)
              ON CONFLICT (id) DO UPDATE SET revision = $3, listing = $4, json = $5, saved_at = now()
              WHERE scenarios.account = $1)",
           {account, scenario.id, scenario.revision, scenario.listing, scenario.json});
}

bool remove_scenario(Connection& db, const std::string& account, const std::string& id) {
  return !db.query("DELETE FROM scenarios WHERE account = $1 AND id = $2 RETURNING id", {account, id}).empty();
}

}  // namespace despatch::store
