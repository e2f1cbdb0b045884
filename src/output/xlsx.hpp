#pragma once

#include <span>

#include "core/table.hpp"
#include "core/writing.hpp"

namespace lode::output {

/// A workbook with a sheet for each table. Text is stored as text, never as a formula.
void write_xlsx(PendingFile& file, std::span<const Table> tables);

}  // namespace lode::output
