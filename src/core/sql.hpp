// What a game's library needs in order to offer SQL without linking SQLite.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/table.hpp"

namespace lode {

/// Runs one SELECT over `tables`. The caller supplies it, such as `output::query`.
using SqlEngine = std::function<Table(std::span<const Table> tables, std::string_view sql)>;

/// Whether `name` is a word of `sql`. A statement can read only the tables and columns that it names.
bool is_named_in(std::string_view sql, std::string_view name);

}  // namespace lode
