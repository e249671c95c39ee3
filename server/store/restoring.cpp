#include "server/store/restoring.hpp"

namespace despatch::store {

// A sign-in with a push channel is kept as expired, so that its device can be told why its notices stop.
void end_all_access(Connection& db) {
  db.script(R"(DELETE FROM sessions WHERE NOT EXISTS (SELECT FROM channels WHERE session = token_hash);
               UPDATE sessions SET expires_at = '-infinity'; DELETE FROM recoveries)");
}

// No server queues a thousand notices a second, so the clock is always ahead of the numbers in use.
void skip_notice_numbers(Connection& db) {
  db.script(R"(SELECT setval(pg_get_serial_sequence('outbox', 'id'),
                             GREATEST(max(id), (extract(epoch FROM clock_timestamp()) * 1000)::bigint)) FROM outbox)");
}

std::vector<LiveLink> live_links(Connection& db, const std::string& campaign) {
  const Rows rows =
      db.query(R"(SELECT seat, name, invitation_hash IS NOT NULL FROM seats LEFT JOIN accounts ON id = account
                                WHERE campaign = $1 AND (invitation_hash IS NOT NULL OR token_hash IS NOT NULL)
                                ORDER BY position, seat)",
               {campaign});
  return all_of<LiveLink>(rows, [](const Row& row) { return LiveLink{row.text(0), row.values.at(1), row.flag(2)}; });
}

std::vector<OwnLinks> own_links(Connection& db) {
  const Rows rows = db.query(R"(SELECT accounts.id, accounts.name, calendars.account IS NOT NULL, count(campaigns.id)
                                FROM accounts LEFT JOIN calendars ON calendars.account = accounts.id
                                     LEFT JOIN campaigns ON organiser = accounts.id AND kind <> 'campaign'
                                WHERE calendars.account IS NOT NULL OR campaigns.id IS NOT NULL
                                GROUP BY accounts.id, calendars.account ORDER BY accounts.name)");
  return all_of<OwnLinks>(rows, [](const Row& row) {
    return OwnLinks{row.text(0), row.text(1), row.flag(2), static_cast<int>(row.number(3))};
  });
}

}  // namespace despatch::store
