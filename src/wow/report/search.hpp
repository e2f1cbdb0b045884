// Finding an id or a path in many path tables.
#pragma once

#include "core/table.hpp"
#include "core/workspace.hpp"

namespace lode::wow {

struct SearchReport {
  Table rows{};  ///< The id, the path and the table of each match.
  bool is_found = false;
  bool has_failures = false;
};

/// `places` are path tables, or folders of them. One that cannot be read is reported to `workspace`, and the search
/// goes on. `wanted` is an id if it is a number, and otherwise a path.
SearchReport search_tables(std::span<const std::string> places, std::string_view wanted, const Workspace& workspace);

}  // namespace lode::wow
