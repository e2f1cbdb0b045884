// What would be lost if a sheet were exported over.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/worksheet.hpp"
#include "core/writing.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// The kind of a report in CSV. A sheet is CSV too, but people edit it.
FileKind sparing_sheets(const FileKind& text);

/// Each piece of work that the CSV file `sheet` has and `data` lacks: "row 3 (unit:hpik): HP is 500". Empty for a sheet
/// that is untouched or already imported. Deleting and sorting are no work. What cannot be read counts as work.
std::vector<std::string> work_in_sheet(const std::filesystem::path& sheet, const ObjectData& data);

/// A sheet of `data`, which replaces only a sheet that has no such work.
FileKind sheet_kind(const ObjectData& data);

/// Throws `Refusal` if the workbook `old` has such work, or what no map can hold, such as formulas and other sheets.
void protect_workbook(const std::filesystem::path& old, const ObjectData& data, const WorkbookReader& read_workbook);

}  // namespace lode::wc3
