#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/table.hpp"
#include "core/writing.hpp"

namespace lode::output {

/// The most cells that a query may return, since a result is held in memory.
inline constexpr std::size_t kMaxResultCells = 10'000'000;
inline constexpr std::size_t kMaxResultTextBytes = std::size_t{128} << 20;

/// Puts `tables` into the target, keeps all else that it has, and commits `file`. Throws `Refusal` where a table of the
/// same name is someone's work, and `Error` while another program is writing to the database.
void commit_sqlite(PendingFile& file, std::span<const Table> tables);

/// Runs one statement that only reads. Tables that it does not name are never filled.
Table query(std::span<const Table> tables, std::string_view sql);

}  // namespace lode::output
