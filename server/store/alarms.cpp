#include "server/store/alarms.hpp"

namespace despatch::store {
namespace {

Value nullable(std::optional<protocol::UnixTime> time) { return time ? Value{std::to_string(*time)} : std::nullopt; }

std::string read_campaign(const Row& row) { return row.text(0); }

games::Outage read_outage(const Row& row) { return {row.number(0), row.number(1)}; }

}  // namespace

std::vector<std::string> claim_alarms(Connection& db, protocol::UnixTime now) {
  return all_of(db.query(R"(UPDATE alarms SET claimed_until = now() + interval '10 seconds'
                            WHERE campaign IN (SELECT campaign FROM alarms
                                               WHERE due <= $1 AND (claimed_until IS NULL OR claimed_until < now())
                                               ORDER BY due LIMIT 200 FOR UPDATE SKIP LOCKED)
                            RETURNING campaign)",
                         {now}),
                read_campaign);
}

void reset_alarm(Connection& db, const std::string& campaign, Sequence through, std::optional<protocol::UnixTime> due) {
  db.query("UPDATE alarms SET due = $3::bigint, claimed_until = NULL WHERE campaign = $1 AND sequence <= $2",
           {campaign, through, nullable(due)});
}

void write_heartbeat(Connection& db, protocol::UnixTime now, std::optional<protocol::UnixTime> least_outage) {
  db.query(R"(WITH was AS (SELECT at FROM heartbeat FOR UPDATE),
              outage AS (INSERT INTO outages (began, ended) SELECT at, $1::bigint FROM was
                         WHERE $1::bigint - at > $2::bigint ON CONFLICT DO NOTHING RETURNING 1),
              brought_forward AS (UPDATE alarms SET due = $1::bigint WHERE due > $1::bigint AND EXISTS (SELECT FROM outage))
              UPDATE heartbeat SET at = $1::bigint FROM was)",
           {now, nullable(least_outage)});
  if (least_outage) db.query("UPDATE alarms SET claimed_until = NULL WHERE claimed_until IS NOT NULL");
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
