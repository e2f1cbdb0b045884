#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/table.hpp"

namespace lode {

enum class LetterCase : std::uint8_t { matters, ignored };

/// For formats that find a column by its name. `SELECT a.id, b.id` gives `id` and `id:2`.
std::vector<std::string> distinct_column_names(const Table& table, LetterCase letter_case);

}  // namespace lode
