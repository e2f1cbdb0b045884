#include "output/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>
#include <set>
#include <utility>

#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {
namespace {

struct Finalize {
  void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};
using Statement = std::unique_ptr<sqlite3_stmt, Finalize>;

std::string quote(std::string_view name) { return '"' + replace_all(name, "\"", "\"\"") + '"'; }

class Database {
 public:
  Database(const std::string& path, Location location) : location_(std::move(location)) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(path.c_str(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    if (status != SQLITE_OK) fail();
    run("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");  // A failed write is thrown away whole.
  }

  sqlite3* handle() const { return handle_.get(); }

  void create(const Table& table) const {
    constexpr auto kTypes = std::to_array<std::string_view>({"", " INTEGER", " REAL", " TEXT"});
    if (const int most = sqlite3_limit(handle(), SQLITE_LIMIT_COLUMN, -1);
        std::cmp_greater(table.columns.size(), most)) {
      throw Error(fmt::format("the table '{}' has {} columns, over SQLite's limit of {}", table.name,
                              table.columns.size(), most),
                  ".jsonl has no such limit");
    }
    std::vector<std::string> columns;
    columns.reserve(table.columns.size());
    for (const Column& column : table.columns) {
      columns.push_back(quote(column.name).append(kTypes[static_cast<std::size_t>(column.type)]));
    }
    run(fmt::format("CREATE TABLE {} ({})", quote(table.name), join(columns, ", ")));
  }

  void fill(const Table& table) const {
    run("BEGIN");
    const std::vector<std::string> marks(table.columns.size(), "?");
    const Statement insert = prepare(fmt::format("INSERT INTO {} VALUES ({})", quote(table.name), join(marks, ",")));
    table.rows([&](std::span<const Cell> row) {
      for (std::size_t i = 0; i < row.size(); ++i) bind(insert.get(), static_cast<int>(i + 1), row[i]);
      if (sqlite3_step(insert.get()) != SQLITE_DONE) fail();
      sqlite3_reset(insert.get());
    });
    std::vector<std::string> key;
    key.reserve(table.key_columns);
    for (std::size_t i = 0; i < table.key_columns; ++i) key.push_back(quote(table.columns[i].name));
    if (!key.empty())
      run(fmt::format("CREATE INDEX {} ON {} ({})", quote(table.name + "_key"), quote(table.name), join(key, ",")));
    run("COMMIT");
  }

  [[noreturn]] void fail(std::string hint = {}) const {
    throw Error(location_, sqlite3_errmsg(handle()), std::move(hint));
  }

 private:
  struct Close {
    void operator()(sqlite3* handle) const { sqlite3_close(handle); }
  };

  void run(const std::string& sql) const {
    if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
  }

  Statement prepare(const std::string& sql) const {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(handle(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) fail();
    return Statement(statement);
  }

  static void bind(sqlite3_stmt* statement, int index, const Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
      sqlite3_bind_int64(statement, index, *integer);
    } else if (const auto* single = std::get_if<float>(&cell)) {
      sqlite3_bind_double(statement, index, widen(*single));  // So that `cool1 = 1.35` finds it.
    } else if (const auto* real = std::get_if<double>(&cell)) {
      sqlite3_bind_double(statement, index, *real);
    } else if (const auto* text = std::get_if<std::string>(&cell)) {
      const std::string valid = valid_utf8(*text);
      sqlite3_bind_text64(statement, index, valid.data(), valid.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    } else {
      sqlite3_bind_null(statement, index);
    }
  }

  Location location_;
  std::unique_ptr<sqlite3, Close> handle_;
};

/// SQLite's authorizer: notes the tables that a statement reads, and refuses it access to other files.
int note_reads(void* tables_read, int action, const char* table, const char* /*column*/, const char* /*database*/,
               const char* /*view*/) {
  if (action == SQLITE_READ) static_cast<std::set<std::string>*>(tables_read)->insert(lower(table));
  return action == SQLITE_ATTACH || action == SQLITE_DETACH ? SQLITE_DENY : SQLITE_OK;
}

std::string hint_for(std::string_view message, std::span<const Table> tables) {
  constexpr std::string_view kNoColumn = "no such column: ";
  if (message.starts_with(kNoColumn)) {
    Suggestions near(message.substr(std::max(kNoColumn.size(), message.rfind('.') + 1)));
    for (const Table& table : tables) {
      for (const Column& column : table.columns) {
        near.consider(column.name, table.name + '.' + column.name);
        for (const auto word : split(column.note, "()")) near.consider(word, table.name + '.' + column.name);
      }
    }
    return near.hint();
  }
  if (!message.starts_with("no such table")) return {};
  std::vector<std::string> names(tables.size());
  std::ranges::transform(tables, names.begin(), &Table::name);
  return "the tables are " + join(names, ", ");
}

Cell read_cell(sqlite3_stmt* statement, int index) {
  switch (sqlite3_column_type(statement, index)) {
    case SQLITE_NULL:
      return {};
    case SQLITE_INTEGER:
      return std::int64_t{sqlite3_column_int64(statement, index)};
    case SQLITE_FLOAT:
      return sqlite3_column_double(statement, index);
    default:
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, index));
      return bytes == nullptr ? std::string()
                              : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement, index)));
  }
}

Statement prepare_query(const Database& database, std::span<const Table> tables, const std::string& sql) {
  const Location where{.file = "SQL"};
  const char* rest = sql.c_str();
  const auto next = [&] {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(database.handle(), rest, -1, &statement, &rest) != SQLITE_OK) {
      database.fail(hint_for(sqlite3_errmsg(database.handle()), tables));
    }
    return Statement(statement);
  };
  Statement statement = next();
  if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0) {
    throw Error(where, "expected a statement that only reads, such as SELECT");
  }
  if (next()) throw Error(where, "expected one statement, found more");
  return statement;
}

}  // namespace

void write_sqlite(PendingFile& file, std::span<const Table> tables) {
  auto held = hold_interruptions();  // Opening would bring back a file that an interruption has just removed.
  const Database database(to_text(std::filesystem::absolute(file.hand_over())), file.location());
  held.unlock();
  for (const Table& table : tables) {
    database.create(table);
    database.fill(table);
  }
}

Table query(std::span<const Table> tables, std::string_view sql) {
  std::set<std::string> tables_read;
  const Database database(":memory:", {.file = "SQL"});
  for (const Table& table : tables) database.create(table);
  sqlite3_set_authorizer(database.handle(), note_reads, &tables_read);
  const Statement statement = prepare_query(database, tables, std::string(sql));
  for (const Table& table : tables) {
    if (tables_read.contains(lower(table.name))) database.fill(table);
  }

  const int width = sqlite3_column_count(statement.get());
  std::vector<Column> columns;
  columns.reserve(static_cast<std::size_t>(width));
  for (int i = 0; i < width; ++i) columns.push_back({sqlite3_column_name(statement.get(), i)});
  std::vector<std::vector<Cell>> rows;
  std::size_t text_bytes = 0;
  for (int status = sqlite3_step(statement.get()); status != SQLITE_DONE; status = sqlite3_step(statement.get())) {
    if (status != SQLITE_ROW) database.fail();
    if ((rows.size() + 1) * columns.size() > kMaxResultCells || text_bytes > kMaxResultTextBytes) {
      throw Error(
          {.file = "SQL"},
          fmt::format("the result has over {} cells, or over {} bytes of text", kMaxResultCells, kMaxResultTextBytes),
          "add a WHERE or a LIMIT");
    }
    auto& row = rows.emplace_back(columns.size());
    for (int i = 0; i < width; ++i) row[static_cast<std::size_t>(i)] = read_cell(statement.get(), i);
    for (const Cell& cell : row) {
      if (const auto* text = std::get_if<std::string>(&cell)) text_bytes += text->size();
    }
  }
  return make_table("result", std::move(columns), std::move(rows));
}

}  // namespace lode::output
