#include "server/store/log_entries.hpp"
#include <sstream>

namespace despatch::store {
namespace {

#define ENTRY_COLUMNS \
  R"(array_to_string(audience, ' '), to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), body)"
#define READABLE_ENTRIES \
  " FROM entries WHERE campaign = $1 AND sequence <= $2 AND (audience IS NULL OR audience && $3::text[])"

// No seat's id has a colon.
constexpr std::string_view account_prefix = "account:";

std::string key_of(const std::string& account) { return std::string{account_prefix} + account; }

std::string keys_of(const Reader& reader) {
  return array_of(std::array{reader.seat, reader.account ? key_of(*reader.account) : reader.seat});
}

Entry read_entry(const Row& row) {
  Entry entry{.at = row.text(1), .json = row.text(2)};
  if (row.values.at(0)) {
    auto& audience = entry.audience.emplace();
    std::istringstream seats{row.text(0)};
    for (std::string seat; seats >> seat;) audience.insert(seat);
  }
  return entry;
}

}  // namespace

bool Reader::may_read(const Entry& entry) const {
  return !entry.audience || entry.audience->contains(seat) || (account && entry.audience->contains(key_of(*account)));
}

std::vector<std::string> seats_in(const std::set<std::string>& audience) {
  std::vector<std::string> seats{audience.begin(), audience.end()};
  std::erase_if(seats, [](const std::string& key) { return key.starts_with(account_prefix); });
  return seats;
}

std::vector<Entry> entries_between(Connection& db, const std::string& campaign, Sequence after, Sequence through) {
  return all_of(db.query("SELECT " ENTRY_COLUMNS " FROM entries "
                         "WHERE campaign = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence, position",
                         {campaign, after, through}),
                read_entry);
}

std::int64_t count_entries(Connection& db, const std::string& campaign, const Reader& reader, Sequence through) {
  return db.query("SELECT count(*)" READABLE_ENTRIES, {campaign, through, keys_of(reader)}).at(0).number(0);
}

std::vector<Entry> latest_entries(Connection& db, const std::string& campaign, const Reader& reader, const Page& page) {
  return all_of(
      db.query("SELECT " ENTRY_COLUMNS READABLE_ENTRIES " ORDER BY sequence DESC, position DESC OFFSET $4 LIMIT $5",
               {campaign, page.through, keys_of(reader), page.skip, page.size}),
      read_entry);
}

// The body is matched as text, because PostgreSQL's JSON cannot hold a NUL. Nobody's words can match: their quotation
// marks are escaped.
void take_letters_from(Connection& db, const SeatRef& place, const std::optional<std::string>& leaver) {
  db.query(R"(UPDATE entries SET audience = array_remove(array_replace(audience, $2::text, $3::text), NULL)
              WHERE campaign = $1 AND $2::text = ANY (audience) AND body LIKE '%"channel":"letter"%')",
           {place.campaign, place.seat, leaver ? Value{key_of(*leaver)} : std::nullopt});
}

}  // namespace despatch::store
