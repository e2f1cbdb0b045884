#include "output/sqlite.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/ranges.hpp"
#include "core/sql.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "output/sql_database.hpp"

namespace lode::output {
namespace {

/// SQLite's authorizer.
int refuse_other_files(void* /*context*/, int action, const char* /*table*/, const char* /*column*/,
                       const char* /*database*/, const char* /*view*/) {
  return action == SQLITE_ATTACH || action == SQLITE_DETACH ? SQLITE_DENY : SQLITE_OK;
}

std::string hint_for_column(std::string_view name, std::span<const Table> tables) {
  // Newer versions of SQLite keep the double quotes, and add advice after them.
  if (name.starts_with('"')) name = name.substr(1, name.rfind('"') - 1);
  const std::size_t dot = name.rfind('.');
  Suggestions nearest(name.substr(dot + 1));
  for (const Table& table : tables) {
    for (const Column& column : table.columns) {
      nearest.consider(column.name, table.name + '.' + column.name);
      for (const auto word : split(column.note, "()")) nearest.consider(word, table.name + '.' + column.name);
    }
  }
  if (dot != std::string_view::npos && !nearest.hint().empty()) return nearest.hint();
  // Also for a bare word, since a shell may have taken the double quotes away.
  return std::string(trim(
      fmt::format("{}\nif it is text, write it in single quotes: '{}'", nearest.hint(), replace_all(name, "'", "''"))));
}

std::string hint_for(std::string_view message, std::span<const Table> tables) {
  constexpr std::string_view kNoColumn = "no such column: ";
  if (message.starts_with(kNoColumn)) return hint_for_column(message.substr(kNoColumn.size()), tables);
  if (!message.starts_with("no such table")) return {};
  return "the tables are " + join(collect(tables, &Table::name), ", ");
}

Statement prepare_query(const SqlDatabase& database, std::span<const Table> tables, const std::string& sql) {
  const Location where{.file = "SQL"};
  const char* rest = sql.c_str();
  const auto next = [&] {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(database.handle(), rest, -1, &statement, &rest) != SQLITE_OK)
      database.fail(hint_for(sqlite3_errmsg(database.handle()), tables));
    return Statement(statement);
  };
  Statement statement = next();
  if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0)
    throw Error(where, "expected a statement that only reads, such as SELECT");
  if (next()) throw Error(where, "expected one statement, found more");
  return statement;
}

}  // namespace

Table query(std::span<const Table> tables, std::string_view sql) {
  const SqlDatabase database(":memory:", {.file = "SQL"});
  database.run("PRAGMA journal_mode = OFF");
  for (const Table& table : tables) database.create(table);
  sqlite3_set_authorizer(database.handle(), refuse_other_files, nullptr);
  const Statement statement = prepare_query(database, tables, std::string(sql));
  for (const Table& table : tables) {
    // The authorizer would be more exact, but it is not told of a table that is read only through USING or NATURAL.
    if (!is_named_in(sql, table.name)) continue;
    database.fill(table);
    database.index(table);
  }

  const int width = sqlite3_column_count(statement.get());
  std::vector<Column> columns;
  columns.reserve(static_cast<std::size_t>(width));
  for (int i = 0; i < width; ++i) columns.push_back({sqlite3_column_name(statement.get(), i)});
  std::vector<std::vector<Cell>> rows;
  std::size_t text_bytes = 0;
  while (database.step(statement)) {
    if ((rows.size() + 1) * columns.size() > kMaxResultCells || text_bytes > kMaxResultTextBytes)
      throw Error(
          {.file = "SQL"},
          fmt::format("the result has over {} cells, or over {} bytes of text", kMaxResultCells, kMaxResultTextBytes),
          "add a WHERE or a LIMIT");
    auto& row = rows.emplace_back(columns.size());
    for (int i = 0; i < width; ++i) row[static_cast<std::size_t>(i)] = read_cell(statement.get(), i);
    for (const Cell& cell : row) {
      if (const auto* text = std::get_if<std::string>(&cell)) text_bytes += text->size();
    }
  }
  return make_table("result", std::move(columns), std::move(rows));
}

}  // namespace lode::output
