// What a definition says of a column that names rows of another table. It is a hint, and sometimes a wrong one.
#pragma once

#include "wow/edit/draft.hpp"

namespace lode::wow {

struct KeyTarget {
  std::string table, column;
};

/// Empty unless the slot is a key. `has_table` is asked about a table that was once called otherwise.
std::optional<KeyTarget> target_of(const Slot& slot, const std::function<bool(const std::string&)>& has_table);

/// Empty for 0 and -1, which name no row.
std::optional<std::int64_t> key_in(const Draft& table, std::size_t row, const Slot& slot);

/// Whether this column of the game's own tables has values around `value` that name no row.
bool is_stock_stray(std::string_view table, std::string_view column, std::int64_t value);

/// Whether the game's own version of the table was at hand, so that `is_stock_stray` knows of it.
bool is_stock_known(std::string_view table);

}  // namespace lode::wow
