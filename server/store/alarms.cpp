#include "server/store/alarms.hpp"

namespace despatch::store {
namespace {

Value nullable(std::optional<protocol::UnixTime> time) { return time ? Value{std::to_string(*time)} : std::nullopt; }

std::string read_campaign(const Row& row) { return row.text(0); }

}  // namespace

std::vector<std::string> claim_alarms(Connection& db, protocol::UnixTime now) {
  return all_of(db.query(R"(UPDATE alarms SET claimed_until = now() + interval '10 seconds'
                            WHERE campaign IN (SELECT campaign FROM alarms
                                               WHERE due <= $1 AND (claimed_until IS NULL OR claimed_until < now())
                                                 AND (SELECT failing_since IS NULL FROM heartbeat)
                                               ORDER BY due LIMIT 200 FOR UPDATE SKIP LOCKED)
                            RETURNING campaign)",
                         {now}),
                read_campaign);
}

void reset_alarm(Connection& db, const std::string& campaign, Sequence through, std::optional<protocol::UnixTime> due) {
  db.query("UPDATE alarms SET due = $3::bigint, claimed_until = NULL WHERE campaign = $1 AND sequence <= $2",
           {campaign, through, nullable(due)});
}

}  // namespace despatch::store
