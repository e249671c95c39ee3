#include "server/store/accounts.hpp"

namespace despatch::store {
namespace {

lobby::Account read_account(const Row& row) {
  return {row.text(0), row.text(1), row.flag(2), row.flag(3), row.flag(4) ? std::optional{true} : std::nullopt};
}

Credentials read_credentials(const Row& row) { return {read_account(row), row.text(5)}; }

}  // namespace

bool has_owner(Connection& db) { return !db.query("SELECT 1 FROM accounts WHERE owner").empty(); }

bool set_owner_link(Connection& db, const TokenHash& token, const std::optional<TokenHash>& phrase) {
  const Rows set = db.query(R"(INSERT INTO owner_link (token_hash, phrase_hash)
                               SELECT $1, $2 WHERE NOT EXISTS (SELECT FROM accounts WHERE owner)
                               ON CONFLICT (only_row) DO UPDATE SET token_hash = $1, phrase_hash = $2 RETURNING 1)",
                            {token, phrase});
  return !set.empty();
}

bool is_owner_link(Connection& db, const TokenHash& token) {
  return !db.query("SELECT 1 FROM owner_link WHERE $1 IN (token_hash, phrase_hash)", {token}).empty() && !has_owner(db);
}

bool spend_owner_link(Connection& db, const TokenHash& token) {
  return !db.query("DELETE FROM owner_link WHERE $1 IN (token_hash, phrase_hash) RETURNING 1", {token}).empty();
}

void exclude_other_sign_ups(Connection& db) {
  db.query("SELECT pg_advisory_xact_lock(hashtext('despatchbox sign-ups'))");
}

void add_account(Connection& db, const Credentials& credentials, const std::string& name_key) {
  const auto& [account, password_hash] = credentials;
  db.query(
      "INSERT INTO accounts (id, name, name_key, password_hash, owner, may_organise, provisional) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7)",
      {account.id, account.name, name_key, password_hash, account.owner, account.may_organise,
       account.provisional.has_value()});
}

std::vector<Credentials> find_credentials(Connection& db, const std::string& name_key) {
  return all_of(
      db.query("SELECT id, name, owner, may_organise, provisional, password_hash FROM accounts WHERE name_key = $1 "
               "ORDER BY created_at, id",
               {name_key}),
      read_credentials);
}

std::vector<std::string> accounts_mailed_at(Connection& db, const std::string& address) {
  if (address.find('\0') != std::string::npos) return {};
  return all_of<std::string>(db.query(R"(SELECT DISTINCT account FROM channels
                                         WHERE kind = 'email' AND state <> 'unconfirmed' AND account IS NOT NULL
                                           AND lower(address) = lower($1))",
                                      {address}),
                             [](const Row& row) { return row.text(0); });
}

std::optional<std::string> password_hash_of(Connection& db, const std::string& account) {
  const Rows found = db.query("SELECT password_hash FROM accounts WHERE id = $1", {account});
  return found.empty() ? std::nullopt : found.front().values.at(0);
}

std::vector<NameKey> all_name_keys(Connection& db) {
  return all_of<NameKey>(db.query("SELECT id, name, name_key FROM accounts"),
                         [](const Row& row) { return NameKey{row.text(0), row.text(1), row.text(2)}; });
}

void set_name_key(Connection& db, const std::string& account, const std::string& name_key) {
  db.query("UPDATE accounts SET name_key = $2 WHERE id = $1", {account, name_key});
}

std::vector<lobby::Account> all_accounts(Connection& db) {
  return all_of(
      db.query("SELECT id, name, owner, may_organise, provisional FROM accounts ORDER BY owner DESC, name_key"),
      read_account);
}

std::optional<lobby::Account> permit(Connection& db, const std::string& account, bool may_organise) {
  return first_of(
      db.query("UPDATE accounts SET may_organise = owner OR $2, provisional = provisional AND NOT $2 WHERE id = $1 "
               "RETURNING id, name, owner, may_organise, provisional",
               {account, may_organise}),
      read_account);
}

void make_owner(Connection& db, const std::string& account) {
  db.script("UPDATE accounts SET owner = false WHERE owner; DELETE FROM recoveries WHERE by_operator");
  db.query("UPDATE accounts SET owner = true, may_organise = true, provisional = false WHERE id = $1", {account});
}

void establish_account(Connection& db, const std::string& account) {
  db.query("UPDATE accounts SET provisional = false WHERE id = $1 AND provisional", {account});
}

void remove_account(Connection& db, const std::string& account) {
  db.query("DELETE FROM accounts WHERE id = $1", {account});
}

void add_session(Connection& db, const TokenHash& token, const std::string& account, const std::string& device,
                 std::chrono::seconds life) {
  db.query(R"(WITH expired AS (DELETE FROM sessions WHERE account = $2 AND (expires_at < now() OR token_hash IN (
                SELECT token_hash FROM sessions WHERE account = $2 ORDER BY used_at DESC OFFSET 99)))
              INSERT INTO sessions (token_hash, account, expires_at, id, device)
              VALUES ($1, $2, now() + make_interval(secs => $3), $4, $5))",
           {token, account, life.count(), random_id(), device});
}

std::optional<lobby::Account> find_session(Connection& db, const TokenHash& token) {
  return first_of(db.query(R"(WITH used AS (UPDATE sessions SET used_at = now()
                                            WHERE token_hash = $1 AND used_at < now() - interval '1 minute')
                              SELECT account, name, owner, may_organise, provisional
                              FROM sessions JOIN accounts ON accounts.id = account
                              WHERE token_hash = $1 AND expires_at > now())",
                           {token}),
                  read_account);
}

void remove_session(Connection& db, const TokenHash& token) {
  db.query("DELETE FROM sessions WHERE token_hash = $1", {token});
}

std::optional<lobby::Account> lock_account(Connection& db, const std::string& account) {
  return first_of(
      db.query("SELECT id, name, owner, may_organise, provisional FROM accounts WHERE id = $1 FOR NO KEY UPDATE",
               {account}),
      read_account);
}

}  // namespace despatch::store
