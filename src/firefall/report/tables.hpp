// Listing a database's tables, and exporting them.
#pragma once

#include "core/json.hpp"
#include "firefall/data/open.hpp"

namespace lode::firefall {

/// A row for each table. The totals go to `workspace` as a note.
Table list_tables(const DatabaseChoice& choice, const Workspace& workspace);

struct TablesChoice : DatabaseChoice {
  std::vector<std::string> tables{};  ///< Names or hashes. By default, all.
};

struct ChosenTables {
  Database database;
  std::vector<const DataTable*> tables{};
  bool is_one = false;  ///< Whether one table was asked for by name.
};

ChosenTables choose_tables(const TablesChoice& choice, const Workspace& workspace);

/// For a format that holds only one table. The error names `file`.
void require_one_table(const ChosenTables& chosen, const std::string& file);

/// With `one_line`, the first table's rows, each on a line. Otherwise one table that was asked for by name is an array
/// of rows, and several are an object with a key for each.
void write_json(Writer& out, const ChosenTables& chosen, JsonLayout layout);

/// Borrows `chosen`. A table with no columns is left out, unless `keeps_empty`.
std::vector<Table> flat_tables(const ChosenTables& chosen, bool keeps_empty);

/// Whether `path` is a folder, or has no extension.
bool names_a_folder(const std::string& path);
/// Writes a JSON file for each table. The folder can be opened as a database, so a file that differs is protected.
void export_to_folder(const TablesChoice& choice, const std::string& folder, const Workspace& workspace);

}  // namespace lode::firefall
