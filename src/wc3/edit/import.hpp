// Taking an edited export back into the map.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lode/wc3/editor.hpp"
#include "wc3/edit/import_log.hpp"
#include "wc3/edit/sheet_file.hpp"

namespace lode::wc3 {

struct SheetProblem {
  enum class Kind : std::uint8_t {
    invalid,
    conflict,        ///< The row is sound, but the map has changed it too.
    no_fingerprint,  ///< The row may be sound, but nothing says who changed it.
  };

  std::size_t row;     ///< As the spreadsheet numbers it.
  std::string column;  ///< Empty for the whole row.
  std::string problem;
  Kind kind = Kind::invalid;
  std::string sheet{};  ///< Empty for CSV.
  std::string cell{};   ///< "F12", where it is one cell of a workbook.
};

/// "row 12, column HP", or in a workbook "sheet unit, cell F12 (HP)".
std::string place_of(const SheetProblem& problem);

struct SheetImport {
  std::vector<SheetProblem> problems;
  ImportLog log;  ///< To keep beside the sheet, once the map is saved.
};

/// Gives `editor` the cells that were changed, unless there are problems: then it gets none, and all are returned.
/// With `force` a row is taken even if the map has changed it since, or it has no fingerprint.
SheetImport import_sheet(const ObjectData& data, const SheetFile& file, const ImportLog& earlier, bool force,
                         Editor& editor, const Diagnostics& diagnostics);

}  // namespace lode::wc3
