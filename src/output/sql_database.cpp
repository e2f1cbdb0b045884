#include "output/sql_database.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/numbers.hpp"
#include "core/table.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {
namespace {

/// SQLite's text functions, LIKE among them, stop at a zero byte. So it is stored as U+2400, its picture.
std::string sql_text(std::string_view text) {
  constexpr std::string_view kZero("\0", 1);
  std::string valid = valid_utf8(text);
  if (valid.find('\0') != std::string::npos) valid = replace_all(valid, kZero, "\xE2\x90\x80");
  return valid;
}

void bind_cell(sqlite3_stmt* statement, int index, const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
    sqlite3_bind_int64(statement, index, *integer);
  } else if (const auto* single = std::get_if<float>(&cell)) {
    sqlite3_bind_double(statement, index, widen(*single));  // So that `cool1 = 1.35` finds it.
  } else if (const auto* real = std::get_if<double>(&cell)) {
    sqlite3_bind_double(statement, index, *real);
  } else if (const auto* text = std::get_if<std::string>(&cell)) {
    const std::string stored = sql_text(*text);
    sqlite3_bind_text64(statement, index, stored.data(), stored.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  } else {
    sqlite3_bind_null(statement, index);
  }
}

}  // namespace

std::string sql_name(std::string_view name) { return '"' + replace_all(sql_text(name), "\"", "\"\"") + '"'; }

std::string table_definition(const Table& table) {
  constexpr auto kTypes = std::to_array<std::string_view>({"", " INTEGER", " REAL", " TEXT"});
  std::vector<std::string> columns = distinct_column_names(table, LetterCase::ignored);
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i] = sql_name(columns[i]).append(kTypes[static_cast<std::size_t>(table.columns[i].type)]);
  return fmt::format("CREATE TABLE {} ({})", sql_name(table.name), join(columns, ", "));
}

std::string key_index_name(const std::string& table) { return table + "_key"; }

Cell read_cell(sqlite3_stmt* statement, int column) {
  switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL:
      return {};
    case SQLITE_INTEGER:
      return std::int64_t{sqlite3_column_int64(statement, column)};
    case SQLITE_FLOAT:
      return sqlite3_column_double(statement, column);
    default:
      const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      return bytes == nullptr ? std::string()
                              : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement, column)));
  }
}

SqlDatabase::SqlDatabase(const std::string& path, Location location) : location_(std::move(location)) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  if (status != SQLITE_OK) fail();
  // SQLite would take a name in double quotes that is no column for text, and a typing error would match every row.
  for (const int option : {SQLITE_DBCONFIG_DQS_DML, SQLITE_DBCONFIG_DQS_DDL})
    sqlite3_db_config(opened, option, 0, nullptr);
}

void SqlDatabase::run(const std::string& sql) const {
  if (!try_run(sql)) fail();
}

bool SqlDatabase::try_run(const std::string& sql) const {
  return sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
}

Statement SqlDatabase::prepare(const std::string& sql) const {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(handle(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) fail();
  return Statement(statement);
}

bool SqlDatabase::step(const Statement& statement) const {
  const int status = sqlite3_step(statement.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) fail();
  return status == SQLITE_ROW;
}

std::vector<std::vector<std::string>> SqlDatabase::rows(const std::string& sql) const {
  std::vector<std::vector<std::string>> all;
  for (const Statement statement = prepare(sql); step(statement);) {
    std::vector<std::string>& row = all.emplace_back();
    for (int i = 0; i < sqlite3_column_count(statement.get()); ++i)
      row.push_back(to_string(read_cell(statement.get(), i)));
  }
  return all;
}

void SqlDatabase::create(const Table& table) const {
  if (const int most = sqlite3_limit(handle(), SQLITE_LIMIT_COLUMN, -1); std::cmp_greater(table.columns.size(), most))
    throw Error(
        fmt::format("the table '{}' has {} columns, over SQLite's limit of {}", table.name, table.columns.size(), most),
        ".jsonl has no such limit");
  run(table_definition(table));
}

void SqlDatabase::fill(const Table& table) const {
  run("SAVEPOINT fill");
  const std::vector<std::string> marks(table.columns.size(), "?");
  const Statement insert = prepare(fmt::format("INSERT INTO {} VALUES ({})", sql_name(table.name), join(marks, ",")));
  table.rows([&](std::span<const Cell> row) {
    for (std::size_t i = 0; i < row.size(); ++i) bind_cell(insert.get(), static_cast<int>(i + 1), row[i]);
    step(insert);
    sqlite3_reset(insert.get());
  });
  run("RELEASE fill");
}

void SqlDatabase::index(const Table& table) const {
  if (table.key_columns == 0) return;
  std::vector<std::string> key = distinct_column_names(table, LetterCase::ignored);
  key.resize(table.key_columns);
  std::ranges::transform(key, key.begin(), sql_name);
  run(fmt::format("CREATE INDEX {} ON {} ({})", sql_name(key_index_name(table.name)), sql_name(table.name),
                  join(key, ",")));
}

void SqlDatabase::fail(std::string hint) const { throw Error(location_, sqlite3_errmsg(handle()), std::move(hint)); }

}  // namespace lode::output
