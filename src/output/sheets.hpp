#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "core/table.hpp"
#include "core/writer.hpp"
#include "core/writing.hpp"

namespace lode::output {

/// A workbook with a sheet for each table. Text is stored as text, never as a formula.
void write_xlsx(PendingFile& file, std::span<const Table> tables);

/// RFC 4180, in UTF-8 with the byte order mark that Excel needs. Text goes through `guard_text`.
void write_csv(Writer& out, const Table& table);

/// `file` holds a finished zip with no comment. The seal is the zip's digest, kept as its comment, so whatever program
/// saves the workbook drops or breaks it.
void seal_workbook(PendingFile& file);

/// A workbook may be replaced while its seal is intact. One that a spreadsheet has saved is left to `protect_saved`,
/// and without that is never replaced.
FileKind workbook_kind(const std::function<void(const std::filesystem::path& old)>& protect_saved = {});

}  // namespace lode::output
