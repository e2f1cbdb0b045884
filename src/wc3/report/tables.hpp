// Resolved objects as the tables of a database.
#pragma once

#include <vector>

#include "core/table.hpp"
#include "wc3/data/selection.hpp"

namespace lode::wc3 {

/// One table for each kind, with a row for each of `objects` at level 1, and `fields`, with every value.
/// `misc` has a row for each constant if `objects` includes the constants.
std::vector<Table> database_tables(const ObjectData& data, const std::vector<const Object*>& objects,
                                   References references);

}  // namespace lode::wc3
