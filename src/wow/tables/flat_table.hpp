#pragma once

#include "core/table.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {

/// A number too large for a cell becomes its digits.
Cell to_cell(const Value& value);

/// With a column for each element of an array, `Name_0` and on. Borrows `reader`.
Table flat_table(const TableReader& reader);

}  // namespace lode::wow
