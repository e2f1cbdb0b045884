// What a database remembers of the tables that lode wrote, so that the next export can tell them from someone's work.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "output/sql_database.hpp"

namespace lode::output {

/// A table, view, index or trigger.
struct SchemaEntry {
  std::string type;
  std::string name;
  std::string table;  ///< What an index or a trigger is on. Otherwise the same as `name`.
  std::string sql;

  /// Whether it is the index that lode gives a table's key columns.
  bool is_key_index() const;
};

/// In the order of creation, without SQLite's own.
std::vector<SchemaEntry> read_schema(const SqlDatabase& database);

/// A digest of a table's definition and rows.
std::string table_digest(const SqlDatabase& database, const std::string& table, const std::string& definition);

/// From a table's name in lower case to its digest as lode wrote it.
using Ledger = std::map<std::string, std::string>;

/// The table `lode_tables`, in which a database keeps its ledger.
Table ledger_table(const Ledger& ledger);

/// The digests of the tables that `schema` still has. Empty if the database has no ledger.
Ledger read_ledger(const SqlDatabase& database, std::span<const SchemaEntry> schema);

}  // namespace lode::output
