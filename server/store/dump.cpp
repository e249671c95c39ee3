#include "server/store/dump.hpp"

#include <fmt/format.h>

namespace despatch::store {

void freeze_view(Connection& db) { db.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"); }

std::vector<TableName> all_tables(Connection& db) {
  return all_of<TableName>(db.query(R"(
      WITH RECURSIVE depths (id, depth) AS (
        SELECT oid, 0 FROM pg_class
        UNION SELECT conrelid, depth + 1 FROM depths JOIN pg_constraint ON confrelid = id WHERE depth < 20)
      SELECT quote_ident(relname) FROM pg_class JOIN depths ON id = oid
      WHERE relkind = 'r' AND relpersistence = 'p' AND relnamespace = quote_ident(current_schema())::regnamespace
        AND relname <> 'schema_migrations'
        AND coalesce(relowner = (SELECT relowner FROM pg_class WHERE oid = to_regclass('schema_migrations')),
                     pg_has_role(relowner, 'USAGE'))
      GROUP BY relname ORDER BY max(depth), relname)"),
                           [](const Row& row) { return TableName{row.text(0)}; });
}

void each_row(Connection& db, const TableName& table, const std::function<void(const std::string&)>& use) {
  db.script(fmt::format("DECLARE dumped NO SCROLL CURSOR FOR SELECT row_to_json(whole.*) FROM {} AS whole", table.sql));
  // A photograph may be a megabyte.
  const Statement fetch = table.sql == "photos" ? Statement{"FETCH 4 FROM dumped"} : Statement{"FETCH 100 FROM dumped"};
  for (Rows rows; !(rows = db.query(fetch)).empty();) {
    for (const Row& row : rows) use(row.text(0));
  }
  db.script("CLOSE dumped");
}

void empty_tables(Connection& db, const std::vector<TableName>& tables) {
  for (const TableName& table : tables) db.script("DELETE FROM " + table.sql);
}

// A statement that names its table at run time takes no parameters, so the rows reach it through a setting.
void add_rows(Connection& db, const TableName& table, const std::string& json_list) {
  db.query("SELECT set_config('despatchbox.rows', $1, true) IS NULL", {json_list});
  db.script(
      fmt::format("INSERT INTO {0} OVERRIDING SYSTEM VALUE "
                  "SELECT * FROM json_populate_recordset(NULL::{0}, current_setting('despatchbox.rows')::json)",
                  table.sql));
}

void resume_counters(Connection& db) {
  for (const Row& row : db.query(R"(
      SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%2$I)) FROM %1$s',
                    quote_ident(table_name), column_name)
      FROM information_schema.columns WHERE table_schema = current_schema() AND is_identity = 'YES')")) {
    db.script(row.text(0));
  }
}

bool is_in_use(Connection& db) {
  return db.query("SELECT EXISTS (SELECT FROM accounts) OR EXISTS (SELECT FROM campaigns)").at(0).flag(0);
}

}  // namespace despatch::store
