// Changing one table: `set`, `new`, `remove` and `import`. Each gives what has changed.
#pragma once

#include "core/sql.hpp"
#include "wow/edit/sheet_import.hpp"
#include "wow/report/comparison.hpp"

namespace lode::wow {

struct EditRequest : TableChoice {
  std::string output{};
  bool in_place = false;
  bool dry_run = false;
};

struct RowsRequest : EditRequest {
  std::vector<std::string> words{};  ///< Ids, and COLUMN=VALUE.
  std::string where{};               ///< An SQL condition, in place of the ids. It needs `run_sql`.
  SqlEngine run_sql{};
  std::string model{};  ///< For a new row: the id of the one to copy.
};

Comparison set_cells(const RowsRequest& request, const Workspace& workspace);
/// With no id it takes the one after the highest.
Comparison add_row(const RowsRequest& request, const Workspace& workspace);
/// Warns if tables beside it refer to a row that goes.
Comparison remove_rows(const RowsRequest& request, const Workspace& workspace);

struct ImportRequest : EditRequest, SheetOptions {
  std::string sheet{};
};

/// Reports each of the sheet's problems as a failure, and then writes nothing.
Comparison import_rows(const ImportRequest& request, const Workspace& workspace);

}  // namespace lode::wow
