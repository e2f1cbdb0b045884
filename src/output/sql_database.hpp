// A connection to an SQLite database, for queries and for exports.
#pragma once

#include <sqlite3.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "lode/error.hpp"

namespace lode::output {

struct FinalizeStatement {
  void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};
using Statement = std::unique_ptr<sqlite3_stmt, FinalizeStatement>;

/// A name in double quotes.
std::string sql_name(std::string_view name);

/// The statement that creates `table`.
std::string table_definition(const Table& table);

std::string key_index_name(const std::string& table);

/// One column of the current row. A blob is read as text.
Cell read_cell(sqlite3_stmt* statement, int column);

/// Each failure throws `Error`, at `location`.
class SqlDatabase {
 public:
  SqlDatabase(const std::string& path, Location location);

  sqlite3* handle() const { return handle_.get(); }

  void run(const std::string& sql) const;
  bool try_run(const std::string& sql) const;
  Statement prepare(const std::string& sql) const;
  /// False after the last row.
  bool step(const Statement& statement) const;
  /// The whole of a small result, as text.
  std::vector<std::vector<std::string>> rows(const std::string& sql) const;
  std::string value(const std::string& sql) const { return rows(sql).at(0).at(0); }

  void create(const Table& table) const;
  void fill(const Table& table) const;
  /// Indexes the table's key columns, if it has any.
  void index(const Table& table) const;

  [[noreturn]] void fail(std::string hint = {}) const;

 private:
  struct Close {
    void operator()(sqlite3* handle) const { sqlite3_close(handle); }
  };

  Location location_;
  std::unique_ptr<sqlite3, Close> handle_;
};

}  // namespace lode::output
