#include "server/store/notices/outbox.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace despatch::store {
namespace {

constexpr std::int64_t seconds_before_giving_up = std::int64_t{24} * 60 * 60;

Notice read_notice(const Row& row) {
  return {row.number(0),
          row.values.at(1),
          row.values.at(2).value_or(""),
          row.text(3),
          row.text(4),
          row.text(5),
          row.values.at(6) ? std::optional{row.number(6)} : std::nullopt,
          row.text(7),
          row.values.at(8),
          row.values.at(9),
          row.values.at(10),
          row.flag(11)};
}

OutboxBatch read_batch(const Row& row) {
  OutboxBatch batch{row.text(0), row.text(1), row.text(2), row.text(3), static_cast<int>(row.number(4))};
  if (row.values.at(5)) batch.keys = {row.text(5), row.text(6)};
  batch.account = row.values.at(7);
  batch.was_held = row.flag(8);
  return batch;
}

std::string array_of_numbers(const std::vector<std::int64_t>& numbers) {
  return fmt::format("{{{}}}", fmt::join(numbers, ","));
}

std::vector<Notice> due_notices(Connection& db, const std::string& channel, std::int64_t now) {
  db.query(R"(DELETE FROM outbox WHERE channel = $1 AND campaign IS NOT NULL AND NOT EXISTS (
                SELECT FROM listeners WHERE listeners.channel = $1 AND listeners.campaign = outbox.campaign
                AND listeners.seat IS NOT DISTINCT FROM outbox.seat AND occasion = ANY (occasions)))",
           {channel});
  std::vector<Notice> notices =
      all_of(db.query(R"(SELECT outbox.id, campaign, name, headline, body, place, deadline, time_zone, occasion,
                                seat, matter, withdraws
                         FROM outbox LEFT JOIN campaigns ON campaigns.id = campaign
                         WHERE channel = $1 AND (campaign IS NOT NULL AND NOT withdraws OR due <= $2)
                         ORDER BY campaign IS NOT NULL, outbox.id LIMIT 100)",
                      {channel, now}),
             read_notice);
  if (!notices.empty() && !notices.front().campaign) notices.resize(1);
  return notices;
}

}  // namespace

void queue_direct(Connection& db, const std::string& channel, const DirectMessage& message, std::int64_t now) {
  db.query(R"(INSERT INTO outbox (channel, headline, body, place, queued_at, due)
              SELECT id, $2, $3, $4, $5::bigint, $5::bigint FROM channels WHERE id = $1 FOR KEY SHARE)",
           {channel, message.headline, message.text, message.place, now});
}

bool queue_mail(Connection& db, const std::string& account, const DirectMessage& mail, std::int64_t now) {
  const Rows addresses =
      db.query("SELECT id FROM channels WHERE account = $1 AND kind = 'email' AND state <> 'unconfirmed'", {account});
  for (const Row& address : addresses) queue_direct(db, address.text(0), mail, now);
  return !addresses.empty();
}

bool queue_everywhere(Connection& db, const std::string& account, const DirectMessage& message, std::int64_t due) {
  const Rows channels = db.query("SELECT id FROM channels WHERE account = $1 AND state = 'active'", {account});
  for (const Row& channel : channels) queue_direct(db, channel.text(0), message, due);
  return !channels.empty();
}

void stop_expired_pushes(Connection& db, const DirectMessage& last, std::int64_t now) {
  db.query(R"(WITH stopped AS (UPDATE channels SET state = 'stopped' FROM sessions
                               WHERE session = token_hash AND expires_at <= now() AND state = 'active'
                               RETURNING channels.id),
                   dropped AS (DELETE FROM outbox WHERE channel IN (SELECT id FROM stopped))
              INSERT INTO outbox (channel, headline, body, place, queued_at, due)
              SELECT id, $1, $2, $3, $4::bigint, $4::bigint FROM stopped)",
           {last.headline, last.text, last.place, now});
}

std::optional<OutboxBatch> claim_batch(Connection& db, std::int64_t now, bool mail_too) {
  auto batch = first_of(db.query(R"(UPDATE channels SET leased_until = now() + interval '1 minute'
                                     WHERE id = (SELECT channels.id FROM outbox JOIN channels ON channels.id = channel
                                                 WHERE due <= $1 AND (outbox.campaign IS NULL OR not_before <= $1)
                                                   AND leased_until <= now() AND ($2::boolean OR kind <> 'email')
                                                 ORDER BY due LIMIT 1 FOR NO KEY UPDATE OF channels SKIP LOCKED)
                                     RETURNING id, kind, address, unsubscribe_token, failures, p256dh, auth, account,
                                               not_before > 0)",
                                 {now, mail_too}),
                        read_batch);
  if (batch) batch->notices = due_notices(db, batch->channel, now);
  return batch;
}

void drop_notices(Connection& db, const std::vector<std::int64_t>& notices) {
  db.query("DELETE FROM outbox WHERE id = ANY ($1::bigint[])", {array_of_numbers(notices)});
}

void hold(Connection& db, const std::string& channel, std::int64_t until) {
  db.query("UPDATE channels SET leased_until = '-infinity', not_before = $2 WHERE id = $1", {channel, until});
}

void renew_leases(Connection& db, const std::vector<std::string>& channels) {
  db.query("UPDATE channels SET leased_until = now() + interval '1 minute' WHERE id = ANY ($1::text[])",
           {array_of(channels)});
}

void record(Connection& db, const DeliveryResult& result) {
  const std::string ids = array_of_numbers(result.notices);
  // The channel's row comes first, as when it is deleted: the other order could deadlock with that.
  db.transaction([&] {
    db.query(
        R"(UPDATE channels SET tried_at = $2, failure = $3, not_before = $4::bigint,
                  failures = CASE WHEN $4::bigint = 0 THEN 0 ELSE failures + 1 END,
                  state = CASE WHEN $5::boolean THEN 'stopped' ELSE state END,
                  leased_until = now() + $6::integer * interval '1 second'
                WHERE id = $1)",
        {result.channel, result.at, result.failure, result.retry_at.value_or(0), result.stop, result.rest_seconds});
    if (!result.retry_at) {
      db.query("DELETE FROM outbox WHERE channel = $1 AND ($3::boolean OR id = ANY ($2::bigint[]))",
               {result.channel, ids, result.stop});
      return;
    }
    db.query("DELETE FROM outbox WHERE channel = $1 AND queued_at < $2",
             {result.channel, result.at - seconds_before_giving_up});
    db.query("UPDATE outbox SET due = $2 WHERE id = ANY ($1::bigint[]) AND campaign IS NULL", {ids, *result.retry_at});
  });
}

void release(Connection& db, const std::string& channel) {
  db.query("UPDATE channels SET leased_until = '-infinity' WHERE id = $1", {channel});
}

}  // namespace despatch::store
