#include "server/store/log_upgrade.hpp"

namespace despatch::store {

bool is_log_outdated(Connection& db, const std::string& campaign) {
  return !db.query("SELECT 1 FROM campaigns WHERE id = $1 AND log_outdated", {campaign}).empty();
}

void replace_outdated_log(Connection& db, const std::string& campaign, const std::vector<transfer::Commit>& commits) {
  std::vector<Value> sequences;
  std::vector<Value> positions;
  std::vector<Value> bodies;
  for (std::size_t commit = 0; commit < commits.size(); ++commit) {
    for (int position = 0; const protocol::LogEntry& entry : commits[commit].entries) {
      sequences.emplace_back(std::to_string(commit + 1));
      positions.emplace_back(std::to_string(++position));
      bodies.emplace_back(entry.json);
    }
  }
  db.query(R"(WITH cleared AS (UPDATE campaigns SET log_outdated = false WHERE id = $1 AND log_outdated RETURNING 1)
              UPDATE entries SET body = told.body
              FROM unnest($2::bigint[], $3::integer[], $4::text[]) AS told (sequence, position, body)
              WHERE campaign = $1 AND entries.sequence = told.sequence AND entries.position = told.position
                AND entries.body <> told.body AND EXISTS (SELECT FROM cleared))",
           {campaign, array_of(sequences), array_of(positions), array_of(bodies)});
}

}  // namespace despatch::store
