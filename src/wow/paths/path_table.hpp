// One path table: WDC1 with a record of {id, string offset} for each row. docs/wow-tables.md has the layout.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "wow/paths/listfile.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {

/// `entries` ascend by id. Gives the size of the string block.
std::uint64_t write_path_table(std::span<const PathEntry> entries, const std::function<void(std::string_view)>& write);

/// Throws `Error` unless the table is a path table of as many rows as `entries`, stored in order.
void verify_shape(const TableReader& table, std::span<const PathEntry> entries);
/// Throws `Error` unless its rows from `first` on are `entries`.
void verify_rows(const TableReader& table, std::size_t first, std::span<const PathEntry> entries);

}  // namespace lode::wow
