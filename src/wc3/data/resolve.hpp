// The value of one field of one object: its edit, or else what the tables and profiles have.
#pragma once

#include <cstdint>
#include <vector>

#include "wc3/data/store.hpp"

namespace lode::wc3::detail {

/// References are not looked up. `level` is at least 1, and is 1 for a field without levels.
Value resolve(const Record& record, const Field& field, std::int32_t level);

/// The record without its own edits: what a custom object starts from, and what a stock one goes back to.
Record without_edits(const Record& record);

/// Where a level with no edit is read from, since the files may not reach it.
struct LevelSource {
  std::int32_t level;  ///< The level whose value is used. 0 if the value is empty instead.
  bool may_be_edited;  ///< Whether an edit to that level counts.
};
LevelSource source_of_level(const Record& record, const Field& field, std::int32_t level);

/// The lines of `section` (which may be null) that hold a profile slot at a level.
Profile::Entries profile_lines(const Profile::Section* section, const Slot& slot, std::int32_t level);
/// The part of a key's list that is a slot's value.
Value pick(const KeyList& list, const Slot& slot, ValueType type, std::int32_t level);
Value cell_value(const Slk& table, const Slk::Row* row, std::optional<Slk::ColumnId> column, ValueType type);

/// The levels, from 1 and ascending, at which any of the object's values can differ from the level before.
std::vector<std::int32_t> distinct_levels(const Record& record);

}  // namespace lode::wc3::detail
