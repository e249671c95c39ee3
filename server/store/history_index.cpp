#include "server/store/history_index.hpp"

#include <map>
#include <utility>

namespace despatch::store {

std::optional<SavedBookmark> find_bookmark(Connection& db, const std::string& campaign, const std::string& format) {
  return first_of<SavedBookmark>(
      db.query("SELECT sequence, snapshot, dossiers FROM history_bookmarks WHERE campaign = $1 AND format = $2",
               {campaign, format}),
      [](const Row& row) { return SavedBookmark{row.number(0), {row.text(1), row.text(2)}}; });
}

std::optional<games::PartLines> find_parts(Connection& db, const IndexKey& index, const games::PartsWanted& wanted) {
  Rows rows = db.query(R"(SELECT wanted, (SELECT string_agg(lines, '' ORDER BY month, sequence) FROM history_parts
                                          WHERE campaign = $1 AND name = wanted AND month BETWEEN $5 AND $6)
                          FROM unnest((SELECT $4::text[])) AS wanted
                          WHERE EXISTS (SELECT FROM history_bookmarks
                                        WHERE campaign = $1 AND format = $2 AND sequence = $3))",
                       {index.campaign, index.format, index.through, array_of(wanted.names), wanted.from, wanted.to});
  if (rows.empty()) return {};
  games::PartLines found;
  for (Row& row : rows) found[row.text(0)] = std::move(row.values.at(1)).value_or("");
  return found;
}

bool save_index(Connection& db, const IndexKey& index, const SavedBookmark& next,
                const std::vector<games::HistoryPart>& parts) {
  std::map<std::pair<std::string, std::string>, std::string> joined;
  for (const auto& [name, month, line] : parts) joined[{name, month}] += line;
  const auto& [snapshot, dossiers] = next.bookmark;
  bool saved = false;
  db.transaction([&] {
    if (index.through == 0) {
      db.query("DELETE FROM history_bookmarks WHERE campaign = $1 AND (format <> $2 OR sequence < $3)",
               {index.campaign, index.format, next.through});
      db.query(R"(INSERT INTO history_bookmarks (campaign, format, sequence, snapshot, dossiers)
                  SELECT id, $2, 0, '', '' FROM campaigns WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING)",
               {index.campaign, index.format});
    }
    saved = !db.query(R"(UPDATE history_bookmarks SET sequence = $4, snapshot = $5, dossiers = $6
                         WHERE campaign = $1 AND format = $2 AND sequence = $3 RETURNING 1)",
                      {index.campaign, index.format, index.through, next.through, snapshot, dossiers})
                 .empty();
    if (!saved) return;
    for (const auto& [key, lines] : joined) {
      db.query("INSERT INTO history_parts (campaign, name, month, sequence, lines) VALUES ($1, $2, $3, $4, $5)",
               {index.campaign, key.first, key.second, next.through, lines});
    }
  });
  return saved;
}

}  // namespace despatch::store
