// Many objects at once: listed, queried or exported.
#pragma once

#include <vector>

#include "core/table.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/edit/sheet_columns.hpp"
#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct ListRequest {
  std::string map;
  GameChoice game;
  std::string kind;  ///< Empty for all. A query ignores it.
  std::string text;  ///< What a list searches ids and names for, or a query's SQL.
  bool changed_only = false;
  bool raw = false;                  ///< Leaves `TRIGSTR_` and `WESTRING_` references as they are stored.
  std::vector<std::string> columns;  ///< For an export, as `choose_columns` takes them. Empty for all.
};

/// A row for each object: its kind, id, base, status and name.
Table list_objects(const ListRequest& request, const Workspace& workspace);

/// Runs the request's SQL over `database_tables`.
Table query_objects(const ListRequest& request, const SqlEngine& run_sql, const Workspace& workspace);

/// The objects to export, and the forms that they can take. Each form is made only when it is asked for.
struct Export {
  ObjectData data;
  std::optional<ObjectKind> kind;
  std::vector<const Object*> objects;
  References references;
  Diagnostics diagnostics;
  ChosenColumns columns{};  ///< Empty for all.

  /// An object on each line. `as_array` adds the brackets and commas that make the whole one JSON value.
  void write_lines(Writer& out, bool as_array) const;
  std::vector<Table> database() const;
  /// A sheet for each kind. Throws `Error` if there are several and `may_be_several` is false.
  std::vector<Table> sheets(bool may_be_several) const;
};

/// A sheet that is `for_importing` has the values that an import would change: those at the map's root.
Export export_objects(const ListRequest& request, bool for_importing, const Workspace& workspace);

/// One table for each kind, with a row for each of `objects` at level 1, and `fields`, with every value.
/// `misc` has a row for each constant if `objects` includes the constants.
std::vector<Table> database_tables(const ObjectData& data, const std::vector<const Object*>& objects,
                                   References references);
/// `placed_unit`, `placed_doodad`, `region`, `camera`, `sound` and `import`.
std::vector<Table> thing_tables(const ObjectData& data, const Diagnostics& diagnostics);

}  // namespace lode::wc3
