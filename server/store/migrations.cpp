#include "server/store/migrations.hpp"

#include "protocol/codec/embedded.hpp"
#include "server/log/log.hpp"

namespace despatch::embedded {
Files migrations();
}  // namespace despatch::embedded

namespace despatch::store {
namespace {

SchemaVersion version_of(std::string_view file_name) { return std::stoll(std::string{file_name}); }

void require_unicode(Connection& db) {
  const std::string encoding = db.query("SELECT current_setting('server_encoding')").at(0).text(0);
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw std::runtime_error("The database's encoding is " + encoding + ". Create one with ENCODING 'UTF8'.");
}

}  // namespace

SchemaVersion known_schema() { return version_of(embedded::migrations().rbegin()->first); }

SchemaVersion schema_of(Connection& db) {
  if (db.query("SELECT to_regclass('schema_migrations') IS NULL").at(0).flag(0)) return 0;
  return db.query("SELECT coalesce(max(version), 0) FROM schema_migrations").at(0).number(0);
}

void exclude_other_migrations(Connection& db) {
  db.query("SELECT pg_advisory_xact_lock(hashtext('despatchbox migrations'))");
}

void hold_off_migrations(Connection& db) {
  db.query("SELECT pg_advisory_lock_shared(hashtext('despatchbox migrations'))");
}

void migrate_to(Connection& db, SchemaVersion wanted) {
  require_unicode(db);
  exclude_other_migrations(db);
  db.script(
      "CREATE TABLE IF NOT EXISTS schema_migrations ("
      "version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())");
  const SchemaVersion found = schema_of(db);
  if (found > known_schema()) {
    throw std::runtime_error(
        fmt::format("The database is newer than this program: its schema is version {}, and this program knows "
                    "version {}. Nothing was changed. Run a newer despatchbox.",
                    found, known_schema()));
  }
  for (const auto& [name, sql] : embedded::migrations()) {
    if (version_of(name) <= found || version_of(name) > wanted) continue;
    logging::info("Applying migration {}", name);
    db.script(std::string{sql});
    db.query("INSERT INTO schema_migrations (version) VALUES ($1)", {version_of(name)});
  }
}

void migrate(Connection& db) {
  db.transaction([&] { migrate_to(db, known_schema()); });
}

}  // namespace despatch::store
