#include "wc3/data/resolve.hpp"

#include <limits>

#include "wc3/data/value.hpp"

namespace lode::wc3::detail {
namespace {

// A limit on `Requirescount`, since a file may give any number there.
constexpr std::int32_t kMostKeysPerField = 1000;

KeyList profile_list(const Record& record, const Slot& slot, std::int32_t level) {
  return {profile_lines(record.section, slot, level), record.store->suffixes, Repeats::append};
}

/// How many levels of a slot the game's files give.
std::int32_t levels_in_files(const Record& record, const Slot& slot) {
  if (slot.storage == Storage::table) return static_cast<std::int32_t>(slot.columns.size());
  if (slot.storage != Storage::profile || record.section == nullptr) return 0;
  if (slot.pick != Pick::key_per_level) return static_cast<std::int32_t>(profile_list(record, slot, 1).size());
  const KeyList count(record.section->find(ProfileKey(slot.name + "count")), record.store->suffixes, Repeats::append);
  std::int32_t keys = std::clamp(count.element(0, ValueType::integer).integer(), 1, kMostKeysPerField);
  while (keys < kMostKeysPerField && !profile_lines(record.section, slot, keys + 1).empty()) ++keys;
  return keys;
}

Value constant_value(const Store& store, const Slot& slot, ValueType type) {
  // The editor's constants include keys of the object profiles, such as the DependencyOr of [HERO].
  for (const Profile* profile : {&store.inputs.constants, &store.inputs.profile}) {
    const KeyList list(profile_lines(profile->section(slot.section), slot, 1), store.suffixes, Repeats::first_wins);
    if (list.first() != nullptr) return pick(list, slot, type, 1);
  }
  return {unset_value(type)};
}

Value profile_value(const Record& record, const Slot& slot, ValueType type, std::int32_t level) {
  const KeyList list = profile_list(record, slot, level);
  if (list.first() != nullptr) return pick(list, slot, type, level);
  // 1.32 moved columns such as `file` into profiles, but a map optimised before that still has them in its tables.
  const Slk* table = slot.columns.empty() ? nullptr : record.schema->table(slot.table);
  if (table == nullptr || !record.store->is_own_file(table->file())) return {unset_value(type)};
  return cell_value(*table, record.rows[slot.table], slot.columns.front(), type);
}

}  // namespace

Profile::Entries profile_lines(const Profile::Section* section, const Slot& slot, std::int32_t level) {
  if (section == nullptr) return {};
  if (slot.pick != Pick::key_per_level || level == 1) return section->find(slot.key);
  return section->find(ProfileKey(slot.name + std::to_string(level - 1)));
}

Value pick(const KeyList& list, const Slot& slot, ValueType type, std::int32_t level) {
  if (slot.pick == Pick::element) return list.element(slot.element, type);
  if (slot.pick == Pick::element_per_level) return list.element(static_cast<std::size_t>(level - 1), type);
  return list.whole(type);
}

Value cell_value(const Slk& table, const Slk::Row* row, std::optional<Slk::ColumnId> column, ValueType type) {
  const auto cell = row != nullptr ? table.cell(*row, column) : std::nullopt;
  if (!cell) return {unset_value(type)};
  return {is_blank_cell(*cell) ? unset_value(type) : parse_value(*cell, type), origin_of(table.file(), *cell)};
}

LevelSource source_of_level(const Record& record, const Field& field, std::int32_t level) {
  if (level == 1) return {1, false};
  const std::uint32_t index = record.schema->facts(field).slot;
  const Slot& slot = record.schema->slot(field);
  const std::int32_t last = levels_in_files(record, slot);
  if (level <= last) return {level, false};
  // A table repeats its last column, whatever the map did to that level.
  if (slot.storage != Storage::profile) return {last, false};
  const std::int32_t highest_edit = record.highest_edit(index);
  if (slot.pick == Pick::key_per_level) return {highest_edit > 0 ? 0 : last, false};
  // A list repeats its last value, edits included, but leaves a gap below an edit empty.
  return {highest_edit >= level ? 0 : std::max(last, highest_edit), true};
}

Value resolve(const Record& record, const Field& field, std::int32_t level) {
  const bool may_be_edited = !record.edits.empty() || record.inherits_edits;
  if (const Edit* edit = may_be_edited ? record.winning_edit(record.schema->facts(field).slot, level) : nullptr)
    return {edit->stored->value, edit->origin()};
  const Slot& slot = record.schema->slot(field);
  const LevelSource source = source_of_level(record, field, level);
  if (source.level == 0) return {unset_value(field.type)};
  if (source.may_be_edited) return resolve(record, field, source.level);
  switch (slot.storage) {
    case Storage::table:
      if (slot.columns.empty()) break;
      return cell_value(*record.schema->table(slot.table), record.rows[slot.table],
                        slot.columns[static_cast<std::size_t>(source.level - 1)], field.type);
    case Storage::profile:
      return profile_value(record, slot, field.type, source.level);
    case Storage::constant:
      return constant_value(*record.store, slot, field.type);
    case Storage::computed:
      return compute(Object(record), *slot.formula);
    case Storage::edits_only:
      break;
  }
  return {unset_value(field.type)};
}

Record without_edits(const Record& record) {
  Record bare = record;
  bare.edits.clear();
  return bare;
}

std::vector<std::int32_t> distinct_levels(const Record& record) {
  std::int32_t in_files = 0;
  for (const Field* field : Object(record).fields()) {
    if (field->has_levels) in_files = std::max(in_files, levels_in_files(record, record.schema->slot(*field)));
  }
  std::vector<std::int32_t> levels;
  for (std::int32_t level = 1; level <= in_files + 1; ++level) levels.push_back(level);
  for (const Record* each = &record; each != nullptr; each = each->inherited()) {
    for (const Edit& edit : each->edits) {
      levels.push_back(edit.level);
      if (edit.level < std::numeric_limits<std::int32_t>::max()) levels.push_back(edit.level + 1);
    }
  }
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  return levels;
}

}  // namespace lode::wc3::detail
