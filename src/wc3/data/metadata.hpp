// Filling a schema from the game's metadata tables.
#pragma once

#include "wc3/data/schema.hpp"

namespace lode::wc3::detail {

/// Adds a field for each row of the kind's metadata, for each formula, and for each column or constant left over.
void add_fields(Schema& schema, const Inputs& inputs);

/// The `code` of an ability's row, which names its behaviour. Its own id if the row has none.
Rawcode behaviour_of(const Slk& abilities, const Slk::Row& row);

}  // namespace lode::wc3::detail
