#include "server/store/exports.hpp"

#include "server/store/history.hpp"
#include "server/store/log_entries.hpp"

namespace despatch::store {

std::vector<CampaignInfo> all_campaigns(Connection& db) {
  return all_of<CampaignInfo>(
      db.query("SELECT id, name, organiser FROM campaigns WHERE kind = 'campaign' ORDER BY created_at DESC, id"),
      [](const Row& row) { return CampaignInfo{row.text(0), row.text(1), row.values.at(2)}; });
}

bool is_id_taken(Connection& db, const std::string& campaign) {
  return !db.query("SELECT 1 FROM campaigns WHERE id = $1", {campaign}).empty();
}

std::optional<Member> find_owner(Connection& db) {
  return first_of<Member>(db.query("SELECT id, name FROM accounts WHERE owner"),
                          [](const Row& row) { return Member{row.text(0), row.text(1)}; });
}

std::vector<transfer::Commit> all_commits(Connection& db, const std::string& campaign) {
  std::vector<transfer::Commit> commits;
  const auto [through, events, commit_sizes] = events_after(db, campaign, 0);
  const std::vector<Entry> entries = entries_between(db, campaign, 0, through);
  std::size_t next_event = 0;
  std::size_t next_entry = 0;
  for (const Row& row : db.query(R"(SELECT to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
                                           (SELECT count(*) FROM entries
                                            WHERE campaign = $1 AND sequence = commits.sequence)
                                    FROM commits WHERE campaign = $1 AND sequence <= $2 ORDER BY sequence)",
                                 {campaign, through})) {
    transfer::Commit& commit = commits.emplace_back(transfer::Commit{row.text(0)});
    for (auto left = commit_sizes.at(commits.size() - 1); left > 0; --left)
      commit.events.push_back(events.at(next_event++));
    for (auto left = row.number(1); left > 0; --left) {
      const Entry& stored = entries.at(next_entry++);
      protocol::LogEntry& entry = commit.entries.emplace_back(protocol::LogEntry{.json = stored.json});
      if (stored.audience) entry.audience = seats_in(*stored.audience);
    }
  }
  return commits;
}

void set_last_member(Connection& db, const SeatRef& place, const std::string& name) {
  db.query("UPDATE seats SET last_member = $3 WHERE campaign = $1 AND seat = $2", {place.campaign, place.seat, name});
}

}  // namespace despatch::store
