// Reading the workbooks that Excel, LibreOffice and Google Sheets save.
#pragma once

#include <cstddef>
#include <vector>

#include "core/worksheet.hpp"

namespace lode::output {

/// Of all sheets together. The empty cells before a row's last count too.
inline constexpr std::size_t kMostWorkbookCells = 10'000'000;
inline constexpr std::size_t kMostWorkbookTextBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMostWorksheets = 1000;

/// The sheets in the order of their tabs, hidden ones too. A formula gives the value that was saved with it.
/// Throws `Error` for anything but a sound .xlsx or .xlsm.
std::vector<Worksheet> read_xlsx(const File& file);

}  // namespace lode::output
