// Opening the client table that the user named, and describing or exporting it.
#pragma once

#include "core/json.hpp"
#include "core/workspace.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {

/// The definition and the build come from lode.toml if they are left empty.
struct TableChoice {
  std::string file{};
  std::string dbd{};
  std::string build{};
  std::string table{};  ///< The table's name, if its file has been renamed.
};

std::unique_ptr<const TableReader> open_table(const TableChoice& choice, const Workspace& workspace);

/// An array with an object for each row, or with `one_line` an object on each line and no array.
void write_rows(Writer& out, const TableReader& table, JsonLayout layout);

/// A number too large for a cell becomes its digits.
Cell to_cell(const Value& value);

/// With a column for each element of an array, `Name_0` and on. Borrows `reader`.
Table flat_table(const TableReader& reader);

struct DescribeRequest : TableChoice {
  std::optional<std::int32_t> id{};  ///< The row to show, in place of the first few.
};

struct TableDescription {
  std::unique_ptr<const TableReader> table;
  std::vector<std::vector<Value>> shown{};  ///< Rows, whose strings point into the table.
  bool is_row_chosen = false;
};

TableDescription describe_table(const DescribeRequest& request, const Workspace& workspace);

/// Such as "uint16[3]".
std::string type_name(const Field& field);
std::string storage_name(const Binding& binding);

void write_members(Json& json, const TableDescription& description);

}  // namespace lode::wow
