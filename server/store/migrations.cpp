#include "server/store/migrations.hpp"

#include <spdlog/spdlog.h>

#include "protocol/embedded.hpp"

namespace despatch::embedded {
Files migrations();
}  // namespace despatch::embedded

namespace despatch::store {
namespace {

std::int64_t version_of(std::string_view file_name) { return std::stoll(std::string{file_name}); }

void require_unicode(Connection& db) {
  const std::string encoding = db.query("SELECT current_setting('server_encoding')").at(0).text(0);
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw std::runtime_error("The database's encoding is " + encoding + ". Create one with ENCODING 'UTF8'.");
}

}  // namespace

void migrate(Connection& db) {
  const embedded::Files files = embedded::migrations();
  const std::int64_t known = version_of(files.rbegin()->first);
  require_unicode(db);
  db.transaction([&] {
    db.query("SELECT pg_advisory_xact_lock(hashtext('despatchbox migrations'))");
    db.script(
        "CREATE TABLE IF NOT EXISTS schema_migrations ("
        "version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())");
    const std::int64_t found = db.query("SELECT coalesce(max(version), 0) FROM schema_migrations").at(0).number(0);
    if (found > known) {
      throw std::runtime_error(
          fmt::format("The database is newer than this program: its schema is version {}, and this program knows "
                      "version {}. Nothing was changed. Run a newer despatchbox.",
                      found, known));
    }
    for (const auto& [name, sql] : files) {
      if (version_of(name) <= found) continue;
      spdlog::info("Applying migration {}", name);
      db.script(std::string{sql});
      db.query("INSERT INTO schema_migrations (version) VALUES ($1)", {version_of(name)});
    }
  });
}

}  // namespace despatch::store
