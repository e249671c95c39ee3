#include "server/backup/backup.hpp"

#include <algorithm>

#include "server/backup/after_restore.hpp"
#include "server/backup/backup_file.hpp"
#include "server/log/log.hpp"
#include "server/store/dump.hpp"

namespace despatch::backup {
namespace {

RowCount load_rows(store::Connection& db, BackupReader& backup) {
  constexpr std::size_t batch_bytes = 1 << 20;
  const std::vector<store::TableName> tables = store::all_tables(db);
  store::empty_tables(db, tables);  // A migration may have put a first row in one.
  RowCount loaded;
  for (auto row = backup.next_row(); row;) {
    const std::string name = row->table;
    std::string batch;
    RowCount batched;
    for (; row && row->table == name && batch.size() < batch_bytes; row = backup.next_row(), ++batched.value)
      batch.append(batch.empty() ? "[" : ",").append(row->json);
    const auto table = std::ranges::find(tables, name, &store::TableName::sql);
    if (table == tables.end()) {
      logging::warn("Passing over {} rows of the table {}, which is not this program's", batched.value, name);
      continue;
    }
    store::add_rows(db, *table, batch + "]");
    loaded.value += batched.value;
  }
  store::resume_counters(db);
  return loaded;
}

}  // namespace

RowCount back_up(const std::string& database_url, const std::filesystem::path& file, const std::stop_token& stop) {
  store::Connection db{database_url, store::Waits::unlimited};
  store::hold_off_migrations(db);
  const store::SchemaVersion schema = store::schema_of(db);
  if (schema == 0) throw std::runtime_error("No despatchbox has used that database, so there is nothing to back up.");
  BackupWriter backup{file, schema};
  RowCount written;
  db.transaction([&] {
    store::freeze_view(db);
    for (const store::TableName& table : store::all_tables(db)) {
      backup.begin_table(table.sql);
      store::each_row(db, table, [&](const std::string& row) {
        if (stop.stop_requested()) throw std::runtime_error("The server is stopping.");
        backup.add_row(row);
        ++written.value;
      });
    }
  });
  backup.finish();
  return written;
}

void check_backup(const std::filesystem::path& file) {
  for (BackupReader backup{file}; backup.next_row();) continue;
}

RowCount restore(const std::string& database_url, const std::filesystem::path& file) {
  store::Connection db{database_url, store::Waits::unlimited};
  BackupReader backup{file};
  RowCount loaded;
  db.transaction([&] {
    store::exclude_other_migrations(db);
    if (store::schema_of(db) != 0 || !store::all_tables(db).empty()) {
      throw std::runtime_error(
          "That database is not empty, so nothing was restored. Restore into a new data folder or a new database.");
    }
    // The rows fit the schema of their day. The later migrations then treat them as they would have treated the
    // original.
    store::migrate_to(db, backup.schema());
    loaded = load_rows(db, backup);
    store::migrate_to(db, store::known_schema());
    settle_after_restore(db);
  });
  return loaded;
}

}  // namespace despatch::backup
