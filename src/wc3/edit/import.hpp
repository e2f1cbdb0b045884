// Taking an edited export back into the map.
#pragma once

#include <string>
#include <vector>

#include "lode/wc3/editor.hpp"

namespace lode::wc3 {

struct SheetProblem {
  std::size_t row;     ///< As the spreadsheet numbers it.
  std::string column;  ///< Empty for the whole row.
  std::string problem;
  bool is_conflict = false;  ///< The row is sound, but the map has changed it too.
};

/// Gives `editor` the cells that were changed, unless there are problems: then it gets none, and all are returned.
/// With `force` a row is taken even if the map has changed it since, or it has no fingerprint.
std::vector<SheetProblem> import_sheet(const ObjectData& data, const File& csv, bool force, Editor& editor,
                                       const Diagnostics& diagnostics);

}  // namespace lode::wc3
