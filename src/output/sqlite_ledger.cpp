// These digests are stored in users' databases. Changing them needs a new `kDigestVersion`.
#include "output/sqlite_ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/digest.hpp"
#include "core/reader.hpp"

namespace lode::output {
namespace {

constexpr int kDigestVersion = 1;

void append_u64(std::string& bytes, std::uint64_t value) {
  append_u32(bytes, static_cast<std::uint32_t>(value));
  append_u32(bytes, static_cast<std::uint32_t>(value >> 32));
}

void append_stored(std::string& bytes, sqlite3_stmt* row, int column) {
  const int type = sqlite3_column_type(row, column);
  bytes += static_cast<char>(type);
  if (type == SQLITE_INTEGER) {
    append_u64(bytes, static_cast<std::uint64_t>(sqlite3_column_int64(row, column)));
  } else if (type == SQLITE_FLOAT) {
    append_u64(bytes, std::bit_cast<std::uint64_t>(sqlite3_column_double(row, column)));
  } else if (const unsigned char* text = sqlite3_column_text(row, column)) {
    const auto size = static_cast<std::uint32_t>(sqlite3_column_bytes(row, column));
    append_u32(bytes, size);
    bytes.append(reinterpret_cast<const char*>(text), size);
  }
}

}  // namespace

bool SchemaEntry::is_key_index() const {
  return sql.starts_with(fmt::format("CREATE INDEX {} ON {} (", sql_name(key_index_name(table)), sql_name(table)));
}

std::vector<SchemaEntry> read_schema(const SqlDatabase& database) {
  std::vector<SchemaEntry> schema;
  for (const auto& row : database.rows("SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY rowid")) {
    if (!row[1].starts_with("sqlite_")) schema.push_back({row[0], row[1], row[2], row[3]});
  }
  return schema;
}

std::string table_digest(const SqlDatabase& database, const std::string& table, const std::string& definition) {
  // What has been read so far is replaced by its digest now and then, so that no table is ever held whole.
  constexpr std::size_t kMostHeldBytes = 65536;
  std::string bytes = definition;
  const Statement rows = database.prepare("SELECT * FROM " + sql_name(table) + " NOT INDEXED");
  const int width = sqlite3_column_count(rows.get());
  while (database.step(rows)) {
    for (int i = 0; i < width; ++i) append_stored(bytes, rows.get(), i);
    if (bytes.size() > kMostHeldBytes) bytes = digest_of(bytes);
  }
  return fmt::format("{}:{}", kDigestVersion, digest_of(bytes));
}

Table ledger_table(const Ledger& ledger) {
  std::vector<std::vector<Cell>> rows;
  for (const auto& [name, digest] : ledger) rows.push_back({name, digest});
  return make_table("lode_tables", {{"name", ColumnType::text}, {"digest", ColumnType::text}}, std::move(rows));
}

Ledger read_ledger(const SqlDatabase& database, std::span<const SchemaEntry> schema) {
  Ledger ledger;
  if (std::ranges::count(schema, table_definition(ledger_table({})), &SchemaEntry::sql) > 0) {
    for (const auto& row : database.rows("SELECT name, digest FROM lode_tables WHERE name IN "
                                         "(SELECT lower(name) FROM sqlite_master WHERE type = 'table')"))
      ledger[row[0]] = row[1];
  }
  return ledger;
}

}  // namespace lode::output
