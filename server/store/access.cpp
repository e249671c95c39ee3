#include "server/store/access.hpp"

namespace despatch::store {
namespace {

lobby::Device read_device(const Row& row) {
  return {row.text(0), row.text(1), row.number(2), row.number(3), row.flag(4)};
}

Recovery read_recovery(const Row& row) { return {row.text(0), row.flag(1)}; }

std::size_t read_index(const Row& row) { return static_cast<std::size_t>(row.number(0)); }

}  // namespace

std::vector<lobby::Device> sign_ins_of(Connection& db, const std::string& account, const TokenHash& current) {
  return all_of(
      db.query(R"(SELECT id, device, extract(epoch FROM began_at)::bigint, extract(epoch FROM used_at)::bigint,
                                   token_hash = $2 AS current
                            FROM sessions WHERE account = $1 AND expires_at > now()
                            ORDER BY current DESC, used_at DESC)",
               {account, current}),
      read_device);
}

bool end_sign_in(Connection& db, const std::string& account, const std::string& id) {
  return !db.query("DELETE FROM sessions WHERE account = $1 AND id = $2 RETURNING 1", {account, id}).empty();
}

void set_password(Connection& db, const std::string& account, const std::string& hash,
                  const std::optional<TokenHash>& kept) {
  db.query(R"(WITH links AS (DELETE FROM recoveries WHERE account = $1),
                   others AS (DELETE FROM sessions WHERE account = $1 AND token_hash IS DISTINCT FROM $3)
              UPDATE accounts SET password_hash = $2 WHERE id = $1)",
           {account, hash, kept});
}

void set_sign_in_code(Connection& db, const TokenHash& session, const TokenHash& code, std::chrono::seconds life) {
  db.query(
      "UPDATE sessions SET code_hash = $2, code_expires_at = now() + make_interval(secs => $3) WHERE token_hash = $1",
      {session, code, life.count()});
}

std::optional<TokenHash> spend_sign_in_code(Connection& db, const TokenHash& code) {
  const Rows spent = db.query(
      "UPDATE sessions SET code_hash = NULL WHERE code_hash = $1 AND code_expires_at > now() RETURNING token_hash",
      {code});
  return first_of<TokenHash>(spent, [](const Row& row) { return TokenHash{row.text(0)}; });
}

void revoke_seat_tokens(Connection& db, const std::string& account) {
  db.query("UPDATE seats SET token_hash = NULL WHERE account = $1", {account});
}

std::string device_key(Connection& db) {
  const auto stored = [&] { return db.query("SELECT key FROM device_key"); };
  if (const Rows found = stored(); !found.empty()) return found.front().text(0);
  db.query("INSERT INTO device_key (key) VALUES ($1) ON CONFLICT DO NOTHING", {random_token()});
  return stored().at(0).text(0);
}

void add_recovery(Connection& db, const TokenHash& token, const Recovery& recovery, std::chrono::seconds life) {
  db.query(R"(WITH expired AS (DELETE FROM recoveries WHERE account = $2 AND expires_at < now())
              INSERT INTO recoveries (token_hash, account, by_operator, expires_at)
              VALUES ($1, $2, $3, now() + make_interval(secs => $4)))",
           {token, recovery.account, recovery.by_operator, life.count()});
}

std::int64_t mailed_recoveries(Connection& db, const std::string& account) {
  return db
      .query("SELECT count(*) FROM recoveries WHERE account = $1 AND NOT by_operator AND expires_at > now()", {account})
      .at(0)
      .number(0);
}

std::optional<Recovery> find_recovery(Connection& db, const TokenHash& token) {
  return first_of(
      db.query("SELECT account, by_operator FROM recoveries WHERE token_hash = $1 AND expires_at > now()", {token}),
      read_recovery);
}

std::int64_t revocation_mark(Connection& db) {
  return db.query("SELECT coalesce(sum(mark), 0) FROM revocations").at(0).number(0);
}

std::vector<std::size_t> revoked_grants(Connection& db, const std::vector<Grant>& grants) {
  std::vector<std::string> credentials;
  std::vector<std::string> campaigns;
  std::vector<std::string> seats;
  for (const auto& [credential, place] : grants) {
    credentials.push_back(credential.hex);
    campaigns.push_back(place.campaign);
    seats.push_back(place.seat);
  }
  return all_of(db.query(R"(SELECT number - 1
                            FROM unnest($1::text[], $2::text[], $3::text[])
                                   WITH ORDINALITY AS given (credential, campaign, seat, number)
                                 LEFT JOIN sessions ON sessions.token_hash = credential AND expires_at > now()
                                 LEFT JOIN seats USING (campaign, seat)
                                 LEFT JOIN campaigns ON campaigns.id = campaign
                            WHERE (seats.token_hash = credential OR seats.account = sessions.account
                                   OR organiser = sessions.account AND (kind = 'table' OR seat = 'organiser'))
                                  IS NOT TRUE)",
                         {array_of(credentials), array_of(campaigns), array_of(seats)}),
                read_index);
}

}  // namespace despatch::store
