#include "server/store/notices/shown_pushes.hpp"

namespace despatch::store {

void note_shown(Connection& db, const std::string& channel, const Notice& notice) {
  db.query(R"(WITH overtaken AS (DELETE FROM outbox WHERE channel = $1 AND campaign = $2 AND place = $3 AND withdraws)
              INSERT INTO shown_pushes (channel, campaign, place, seat, occasion, matter, headline)
              SELECT channels.id, campaigns.id, $3, $4, $5, $6, $7 FROM channels, campaigns
              WHERE channels.id = $1 AND campaigns.id = $2 FOR KEY SHARE
              ON CONFLICT (channel, campaign, place)
              DO UPDATE SET seat = $4, occasion = $5, matter = $6, headline = $7, sequence = 0)",
           {channel, notice.campaign, notice.place, notice.seat, notice.occasion, notice.matter, notice.headline});
}

void keep_shown(Connection& db, const std::string& channel, const std::vector<std::string>& matters) {
  db.query(R"(WITH needless AS (DELETE FROM outbox WHERE channel = $1 AND withdraws)
              DELETE FROM shown_pushes
              WHERE channel = $1 AND concat_ws('/', campaign, seat, matter) <> ALL ($2::text[]))",
           {channel, array_of(matters)});
}

std::vector<ShownTo> shown_and_unchecked(Connection& db) {
  const Rows rows = db.query(R"(SELECT campaign, seat FROM shown_pushes AS shown GROUP BY campaign, seat
                                HAVING min(sequence) < (SELECT max(sequence) FROM commits WHERE campaign = shown.campaign)
                                ORDER BY campaign, seat)");
  return all_of<ShownTo>(rows, [](const Row& row) { return ShownTo{row.text(0), row.text(1)}; });
}

void withdraw_closed(Connection& db, const ShownTo& place, const std::vector<std::string>& open, std::int64_t sequence,
                     std::int64_t due) {
  db.query(R"(WITH checked AS (UPDATE shown_pushes SET sequence = $4
                               WHERE campaign = $1 AND seat = $2 AND matter = ANY ($3::text[])),
                   closed AS (DELETE FROM shown_pushes WHERE campaign = $1 AND seat = $2 AND matter <> ALL ($3)
                              RETURNING *)
              INSERT INTO outbox (channel, campaign, seat, occasion, headline, body, place, matter, withdraws,
                                  queued_at, due)
              SELECT channel, campaign, seat, occasion, headline, '', place, matter, true, $5::bigint, $5::bigint
              FROM closed ORDER BY place)",
           {place.campaign, place.seat, array_of(open), sequence, due});
}

}  // namespace despatch::store
