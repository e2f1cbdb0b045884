// Opening the client table that the user named, and describing or exporting it.
#pragma once

#include "core/json.hpp"
#include "core/workspace.hpp"
#include "wow/store/table_set.hpp"

namespace lode::wow {

/// The definitions and the build come from lode.toml if they are left empty.
struct ReadingChoice {
  std::string dbd{};
  std::string build{};
  std::string locale{};
};

Reading reading_of(const ReadingChoice& choice, const Workspace& workspace);

struct TableChoice : ReadingChoice {
  std::string file{};
  std::string table{};  ///< Which of a folder's, an archive's or a client's; or a file's name, if it has been renamed.
};

/// Whether to look at every string offset, and warn of bad ones.
enum class Strings : std::uint8_t { checked, unchecked };

std::shared_ptr<const TableReader> open_table(const TableChoice& choice, const Workspace& workspace,
                                              Strings strings = Strings::checked);
/// Every table that can be read, or only the one that is chosen.
std::vector<std::shared_ptr<const TableReader>> open_tables(const TableChoice& choice, const Workspace& workspace,
                                                            Strings strings = Strings::checked);

/// An array with an object for each row, or with `one_line` an object on each line and no array.
void write_rows(Writer& out, const TableReader& table, JsonLayout layout);

/// With a column for each element of an array, `Name_0` and on. It has the first column, and of the others those that
/// are wanted. Borrows `reader`.
Table flat_table(const TableReader& reader, const std::function<bool(const std::string&)>& is_wanted = {});

struct DescribeRequest : TableChoice {
  std::optional<std::int32_t> id{};  ///< The row to show, in place of the first few.
};

struct TableDescription {
  std::shared_ptr<const TableReader> table;
  std::vector<std::vector<Value>> shown{};  ///< Rows, whose strings point into the table.
  bool is_row_chosen = false;
};

TableDescription describe_table(const DescribeRequest& request, const Workspace& workspace);

std::string storage_name(const Binding& binding);

void write_members(Json& json, const TableDescription& description);

}  // namespace lode::wow
