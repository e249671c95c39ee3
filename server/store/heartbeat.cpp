#include "server/store/heartbeat.hpp"

namespace despatch::store {
namespace {

games::Outage read_outage(const Row& row) { return {row.number(0), row.number(1)}; }

}  // namespace

LastHeartbeat last_heartbeat(Connection& db) {
  const Row row = db.query("SELECT at, failing_since IS NOT NULL FROM heartbeat").at(0);
  return {row.values.at(0) ? std::optional{row.number(0)} : std::nullopt, row.flag(1)};
}

// GREATEST, because a heartbeat that was held up must not look like a clock that was put back.
void write_heartbeat(Connection& db, protocol::UnixTime now, std::optional<protocol::UnixTime> least_outage) {
  db.query(R"(WITH was AS (SELECT LEAST(at, failing_since) AS began FROM heartbeat FOR UPDATE),
              outage AS (INSERT INTO outages (began, ended) SELECT began, $1::bigint FROM was
                         WHERE $1::bigint - began > $2::bigint ON CONFLICT DO NOTHING RETURNING 1),
              brought_forward AS (UPDATE alarms SET due = $1::bigint WHERE due > $1::bigint AND EXISTS (SELECT FROM outage))
              UPDATE heartbeat SET at = GREATEST(at, $1::bigint),
                                   failing_since = CASE WHEN $2::bigint IS NULL THEN failing_since END FROM was)",
           {now, least_outage ? Value{std::to_string(*least_outage)} : std::nullopt});
  if (least_outage) db.query("UPDATE alarms SET claimed_until = NULL WHERE claimed_until IS NOT NULL");
}

void note_failing_commits(Connection& db, protocol::UnixTime since) {
  db.query("UPDATE heartbeat SET failing_since = $1 WHERE failing_since IS NULL OR failing_since > $1", {since});
}

void try_commits(Connection& db, int rows) {
  const std::string campaign = "trial " + random_id();
  db.transaction([&] {
    db.script("SET LOCAL lock_timeout = '2s'");
    // Digests, because PostgreSQL would compress a plainer filler to nothing.
    db.query(R"(WITH filler AS (SELECT size, string_agg(md5(random()::text), '') AS body
                                FROM generate_series(1, $2::integer) AS size, generate_series(1, size * 10) GROUP BY size),
                     stored AS (INSERT INTO commits (campaign, sequence, seat, command_id, at, event_format, events)
                                SELECT $1::text, size, 'trial', size::text, now(), 0, ARRAY[body] FROM filler)
                INSERT INTO entries (campaign, sequence, position, at, body) SELECT $1::text, size, 1, now(), body FROM filler)",
             {campaign, rows});
    db.query("WITH logged AS (DELETE FROM entries WHERE campaign = $1) DELETE FROM commits WHERE campaign = $1",
             {campaign});
  });
}

void record_setback(Connection& db, games::Outage setback) {
  db.transaction([&] {
    const Rows first = db.query(
        "UPDATE heartbeat SET at = $2, failing_since = CASE WHEN failing_since IS NOT NULL THEN "
        "LEAST(failing_since, $2) END WHERE at = $1 RETURNING 1",
        {setback.from, setback.to});
    if (first.empty()) return;
    // Or they would be given back a second time, when their day really came.
    db.query("DELETE FROM outages WHERE ended >= $1", {setback.to});
    db.query("INSERT INTO outages (began, ended) VALUES ($1, $2)", {setback.from, setback.to});
    db.query("UPDATE alarms SET due = LEAST(due, $1), claimed_until = NULL WHERE due IS NOT NULL", {setback.to});
    db.query(R"(UPDATE channels SET not_before = LEAST(not_before, $1), leased_until = LEAST(leased_until, now())
                WHERE tried_at > $1 OR failures = 0 AND not_before > $1)",
             {setback.to});
    db.query("UPDATE outbox SET due = $1, queued_at = LEAST(queued_at, $1) WHERE due > $1", {setback.to});
    db.query("DELETE FROM errands WHERE at > $1", {setback.to});
  });
}

std::vector<games::Outage> latest_outages(Connection& db, protocol::UnixTime until) {
  return all_of(db.query(R"(SELECT * FROM (SELECT began, ended FROM outages WHERE ended <= $1
                                           ORDER BY ended DESC LIMIT 20) AS latest ORDER BY ended)",
                         {until}),
                read_outage);
}

std::int64_t database_milliseconds(Connection& db) {
  return db.query("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint", {}).at(0).number(0);
}

}  // namespace despatch::store
