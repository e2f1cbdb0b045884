// The jobs that change a map's objects. Each saves the result, and returns what changed.
#pragma once

#include "wc3/edit/import.hpp"
#include "wc3/report/comparison.hpp"
#include "wc3/report/map_session.hpp"

namespace lode::wc3 {

/// An edit to the objects that `where` picks, or without it to the one that the first of `words` names.
struct ObjectsRequest : EditRequest {
  std::vector<std::string> words;
  std::string kind;
  std::string where;  ///< An SQL condition on the table of `kind`. It needs `run_sql`.
  SqlEngine run_sql;
  std::optional<std::int32_t> level;  ///< Empty for every level.
};

/// The other words are assignments: FIELD=VALUE, or with `+=`, `-=`, `*=` or `/=`.
Comparison set_fields(const ObjectsRequest& request, const Workspace& workspace);
/// The other words are fields. Without any, every edit is removed.
Comparison reset_fields(const ObjectsRequest& request, const Workspace& workspace);
/// The other words name further objects.
Comparison remove_objects(const ObjectsRequest& request, const Workspace& workspace);

struct NewObjectRequest : EditRequest {
  std::string base;
  std::string kind;
  std::string id;  ///< Empty for the next that is free.
  std::vector<std::string> assignments;
  std::optional<std::int32_t> level;
};

Comparison create_object(const NewObjectRequest& request, const Workspace& workspace);

struct ImportRequest : EditRequest {
  std::string sheet;
  std::string encoding;  ///< The sheet's code page. Empty for Unicode.
  WorkbookReader read_workbook;
};

struct ImportReport {
  std::vector<SheetProblem> problems;  ///< If there are any, nothing was written.
  Comparison changes;

  bool has(SheetProblem::Kind kind) const { return std::ranges::count(problems, kind, &SheetProblem::kind) > 0; }
  /// Whether the sheet is sound, and only the map's own changes stand in the way.
  bool has_only_conflicts() const {
    return std::ranges::count(problems, SheetProblem::Kind::conflict, &SheetProblem::kind) == std::ssize(problems);
  }
};

ImportReport import_sheet(const ImportRequest& request, const Workspace& workspace);

}  // namespace lode::wc3
