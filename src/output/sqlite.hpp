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

void write_sqlite(PendingFile& file, std::span<const Table> tables);

/// Runs one statement that only reads. Tables that it does not name are never filled.
Table query(std::span<const Table> tables, std::string_view sql);

}  // namespace lode::output
