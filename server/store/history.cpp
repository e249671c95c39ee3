#include "server/store/history.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "protocol/stored/upgrades/event_upgrader.hpp"
#include "server/games/campaigns.hpp"

namespace despatch::store {
namespace {

// The lock on the campaign's row keeps out only its deletion, which would otherwise miss the rows that are written
// here. Each array is behind a sub-select, because a planner that could see their lengths would plan every call afresh.
#define STORE_COMMITS                                                                                              \
  "WITH given AS ("                                                                                                \
  "  SELECT * FROM unnest((SELECT $1::text[]), (SELECT $2::bigint[]), (SELECT $3::text[]), (SELECT $4::text[]),"   \
  "                       (SELECT $5::timestamptz[]), (SELECT $6::text[]), (SELECT $7::bigint[]),"                 \
  "                       (SELECT $8::integer[]), (SELECT $9::boolean[]))"                                         \
  "                AS given (campaign, sequence, seat, command_id, at, events, due, charge, is_talk)"              \
  "  WHERE (SELECT set_config('lock_timeout', coalesce($15, current_setting('lock_timeout')), true)) IS NOT NULL"  \
  "), stored AS ("                                                                                                 \
  "  INSERT INTO commits (campaign, sequence, seat, command_id, at, event_format, events, charge, is_talk)"        \
  "  SELECT campaign, sequence, seat, command_id, at, $14, events::text[], charge, is_talk FROM given"             \
  "  WHERE EXISTS (SELECT FROM campaigns WHERE id = given.campaign FOR KEY SHARE)"                                 \
  "  ON CONFLICT DO NOTHING RETURNING campaign, sequence, at"                                                      \
  "), logged AS ("                                                                                                 \
  "  INSERT INTO entries (campaign, sequence, position, at, audience, body)"                                       \
  "  SELECT campaign, sequence, position, at, audience::text[], body"                                              \
  "  FROM stored JOIN unnest((SELECT $10::text[]), (SELECT $11::integer[]), (SELECT $12::text[]),"                 \
  "                          (SELECT $13::text[])) AS entry (campaign, position, audience, body) USING (campaign)" \
  "), alarm_set AS ("                                                                                              \
  "  INSERT INTO alarms (campaign, sequence, due)"                                                                 \
  "  SELECT campaign, stored.sequence, due FROM stored JOIN given USING (campaign)"                                \
  "  WHERE due IS NOT NULL OR (SELECT true FROM alarms WHERE alarms.campaign = stored.campaign)"                   \
  "  ON CONFLICT (campaign) DO UPDATE SET sequence = excluded.sequence, due = excluded.due, claimed_until = NULL"  \
  ")"

// A notice waits this long for others to join it.
constexpr int burst_seconds = 20;

// Rows, held by column as `unnest` takes them.
template <std::size_t Width>
class Columns {
 public:
  void add(std::array<Value, Width> row) {
    for (std::size_t column = 0; column < Width; ++column) columns_.at(column).push_back(std::move(row.at(column)));
  }
  [[nodiscard]] std::string operator[](std::size_t column) const { return array_of(columns_.at(column)); }

 private:
  std::array<std::vector<Value>, Width> columns_;
};

std::string row_of(const std::string& campaign, const games::Alert& alert) {
  std::string row = array_of(std::vector<Value>{
      alert.occasion, array_of(alert.seats), alert.for_the_club ? "t" : "f", alert.headline, alert.text, alert.place,
      alert.deadline ? Value{std::to_string(*alert.deadline)} : std::nullopt, alert.time_zone, campaign, alert.matter});
  std::ranges::replace(row, '\0', ' ');
  return row;
}

// Without a `lock_timeout` it waits as long as any statement does.
std::set<std::string> write_commits(Connection& db, const std::vector<CampaignCommit>& campaign_commits,
                                    const Value& lock_timeout) {
  Columns<9> commits;
  Columns<4> entries;
  std::vector<std::string> alerts;
  for (const auto& [campaign, commit] : campaign_commits) {
    const std::optional<CommandKey>& key = commit->command;
    commits.add({*campaign, std::to_string(commit->sequence), key ? Value{key->seat} : std::nullopt,
                 key ? Value{key->id} : std::nullopt, commit->at, array_of(commit->events),
                 commit->alarm ? Value{std::to_string(*commit->alarm)} : std::nullopt,
                 std::to_string(commit->charge.bytes), commit->charge.is_talk ? "t" : "f"});
    for (int position = 0; const Entry& entry : commit->entries) {
      entries.add({*campaign, std::to_string(++position),
                   entry.audience ? Value{array_of(*entry.audience)} : std::nullopt, entry.json});
    }
    for (const games::Alert& alert : commit->alerts) alerts.push_back(row_of(*campaign, alert));
  }
  const auto write = [&](Statement statement, const auto&... more) {
    const Rows rows = db.query(statement, {commits[0], commits[1], commits[2], commits[3], commits[4], commits[5],
                                           commits[6], commits[7], commits[8], entries[0], entries[1], entries[2],
                                           entries[3], protocol::event_format, lock_timeout, more...});
    std::set<std::string> written;
    for (const Row& row : rows) written.insert(row.text(0));
    return written;
  };
  if (alerts.empty()) return write(STORE_COMMITS " SELECT campaign FROM stored");
  // The lock passes over a channel that is being deleted, which would otherwise fail the command on its foreign key.
  // The alerts are materialised, or each would be parsed again wherever it is used, and for each commit in the batch.
  return write(STORE_COMMITS R"(, alerts AS MATERIALIZED (
      SELECT line::text[] AS alert, position FROM unnest((SELECT $16::text[])) WITH ORDINALITY AS lines (line, position)
    ), queued AS (
      INSERT INTO outbox (channel, campaign, seat, occasion, headline, body, place, deadline, time_zone, queued_at, due,
                          matter)
      SELECT channel, campaign, seat, alert[1], alert[4], alert[5], alert[6], alert[7]::bigint, alert[8], clock,
             clock + $17, alert[10]
      FROM (SELECT campaign, floor(extract(epoch FROM at))::bigint AS clock FROM stored) AS present
           JOIN alerts ON alert[9] = campaign,
           LATERAL (SELECT channel, seat FROM listeners JOIN channels ON channels.id = channel
                    WHERE listeners.campaign = present.campaign AND alert[1] = ANY (listeners.occasions)
                      AND CASE WHEN seat IS NULL THEN alert[3]::boolean ELSE seat = ANY (alert[2]::text[]) END
                    FOR KEY SHARE OF channels) AS listening
      ORDER BY position
    ) SELECT campaign FROM stored)",
               array_of(alerts), burst_seconds);
}

Snapshot read_snapshot(const Row& row) { return {row.number(0), row.text(1)}; }

}  // namespace

bool append(Connection& db, const std::string& campaign, const Commit& commit) {
  return !write_commits(db, {{&campaign, &commit}}, std::nullopt).empty();
}

std::set<std::string> append_all(Connection& db, std::vector<CampaignCommit> campaign_commits) {
  // Two servers that take their rows in the same order cannot deadlock.
  std::ranges::sort(campaign_commits, {},
                    [](const CampaignCommit& each) -> const std::string& { return *each.campaign; });
  return write_commits(db, campaign_commits, "250ms");
}

std::map<std::string, Sequence> latest_sequences(Connection& db, const std::vector<std::string>& campaigns) {
  std::map<std::string, Sequence> latest;
  for (const Row& row : db.query(R"(SELECT id, (SELECT coalesce(max(sequence), 0) FROM commits WHERE campaign = id)
                                    FROM unnest($1::text[]) AS id)",
                                 {array_of(campaigns)})) {
    latest.emplace(row.text(0), row.number(1));
  }
  return latest;
}

bool has_command(Connection& db, const std::string& campaign, const CommandKey& command) {
  const Rows found = db.query("SELECT 1 FROM commits WHERE campaign = $1 AND seat = $2 AND command_id = $3",
                              {campaign, command.seat, command.id});
  return !found.empty();
}

Events events_after(Connection& db, const std::string& campaign, Sequence after, Sequence through) {
  const auto rows_after = [&](Sequence start) {
    return db.query(R"(SELECT sequence, event_format, event
                       FROM commits LEFT JOIN unnest(events) WITH ORDINALITY AS e (event, position) ON true
                       WHERE campaign = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence, position)",
                    {campaign, start, through});
  };
  Rows rows = rows_after(after);
  // What an older event means may depend on all those before it.
  if (after > 0 && !rows.empty() && rows.front().number(1) < protocol::event_format) rows = rows_after(0);
  protocol::EventUpgrader upgrader;
  Events found{.through = after};
  for (const Row& row : rows) {
    std::vector<std::string> events;
    if (row.values.at(2)) events = upgrader.upgrade(row.number(1), row.text(2));
    if (row.number(0) <= after) continue;
    if (std::exchange(found.through, row.number(0)) != row.number(0)) found.commit_sizes.push_back(0);
    found.commit_sizes.back() += events.size();
    std::ranges::move(events, std::back_inserter(found.events));
  }
  return found;
}

std::optional<Snapshot> find_snapshot(Connection& db, const std::string& campaign) {
  return first_of(db.query("SELECT sequence, body FROM snapshots WHERE campaign = $1", {campaign}), read_snapshot);
}

void save_snapshot(Connection& db, const std::string& campaign, const Snapshot& snapshot) {
  db.query(R"(INSERT INTO snapshots (campaign, sequence, body)
              SELECT id, $2::bigint, $3::text FROM campaigns WHERE id = $1 FOR KEY SHARE
              ON CONFLICT (campaign) DO UPDATE SET sequence = excluded.sequence, body = excluded.body
              WHERE snapshots.sequence <= excluded.sequence)",
           {campaign, snapshot.through, snapshot.body});
}

}  // namespace despatch::store
