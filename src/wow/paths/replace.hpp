// Writing a set of path tables so that none replaces an old one unless all read back right.
#pragma once

#include "core/writing.hpp"
#include "wow/paths/path_table.hpp"

namespace lode::wow {

using TableWriter =
    std::function<std::uint64_t(std::span<const PathEntry>, const std::function<void(std::string_view)>&)>;

/// `entries` has a list for each theme. Only a test gives another `writer`.
std::vector<WrittenTable> replace_tables(const Destination& folder, std::span<const Theme> themes,
                                         std::span<const std::vector<PathEntry>> entries, unsigned threads,
                                         const Diagnostics& diagnostics, const TableWriter& writer = write_path_table);

}  // namespace lode::wow
