#pragma once

#include <span>

#include "core/files.hpp"
#include "core/table.hpp"

namespace lode::output {

/// A workbook with a sheet for each table. Text is stored as text, never as a formula.
void write_xlsx(PendingFile& file, std::span<const Table> tables);

}  // namespace lode::output
