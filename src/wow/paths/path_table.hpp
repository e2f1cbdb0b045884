// One path table: WDC1 with a record of {id, string offset} for each row. docs/wow/tables.md has the layout.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/writing.hpp"
#include "wow/paths/listfile.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {

/// `entries` ascend by id. Gives the size of the string block.
std::uint64_t write_path_table(std::span<const PathEntry> entries, const std::function<void(std::string_view)>& write);

/// The rows of a table that is there, by id. They point into `text`. Throws `Error` unless it is a sound path table.
std::vector<PathEntry> read_path_table(const std::filesystem::path& table, std::vector<char>& text);

/// Throws `Error` unless the table is a path table of as many rows as `entries`, stored in order.
void verify_shape(const TableReader& table, std::span<const PathEntry> entries);
/// Throws `Error` unless its rows from `first` on are `entries`.
void verify_rows(const TableReader& table, std::size_t first, std::span<const PathEntry> entries);

using TableWriter =
    std::function<std::uint64_t(std::span<const PathEntry>, const std::function<void(std::string_view)>&)>;

/// `entries` has a list for each theme. Only a test gives another `writer`.
std::vector<WrittenTable> replace_tables(const Destination& folder, std::span<const Theme> themes,
                                         std::span<const std::vector<PathEntry>> entries, unsigned threads,
                                         const Diagnostics& diagnostics, const TableWriter& writer = write_path_table);

}  // namespace lode::wow
