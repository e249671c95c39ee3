#include "server/store/publications.hpp"

namespace despatch::store {

std::optional<Publication> find_publication(Connection& db, const std::string& token) {
  const Rows rows = db.query(R"(SELECT id, name, to_char(published_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'),
                                       (SELECT max(sequence) FROM commits WHERE commits.campaign = id)
                                FROM publications JOIN campaigns ON id = campaign WHERE token = $1)",
                             {token});
  return first_of<Publication>(
      rows, [](const Row& row) { return Publication{row.text(0), row.text(1), row.text(2), row.number(3)}; });
}

std::optional<std::string> publication_token(Connection& db, const std::string& campaign) {
  return first_of<std::string>(db.query("SELECT token FROM publications WHERE campaign = $1", {campaign}),
                               [](const Row& row) { return row.text(0); });
}

void add_publication(Connection& db, const std::string& campaign, const std::string& token, std::int64_t unix_time) {
  db.query("INSERT INTO publications VALUES ($1, $2, to_timestamp($3))", {campaign, token, unix_time});
}

bool remove_publication(Connection& db, const std::string& campaign) {
  return !db.query("DELETE FROM publications WHERE campaign = $1 RETURNING 1", {campaign}).empty();
}

// It reads back from the log's end, so its cost does not follow the campaign's age.
std::map<std::string, std::string> issue_times(Connection& db, const std::string& campaign) {
  std::map<std::string, std::string> times;
  for (const Row& row : db.query(R"sql(
      SELECT coalesce(body::json #>> '{facts,month}', body::json ->> 'month'),
             to_char(max(at) AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
      FROM (SELECT body, at FROM entries
            WHERE campaign = $1 AND audience IS NULL AND body ~ '"what":"(accounts_closed|campaign_ended|article)"'
            ORDER BY sequence DESC LIMIT 100) AS latest
      GROUP BY 1)sql",
                                 {campaign})) {
    times[row.text(0)] = row.text(1);
  }
  return times;
}

}  // namespace despatch::store
