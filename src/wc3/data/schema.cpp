#include "wc3/data/schema.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "core/numbers.hpp"

namespace lode::wc3::detail {
namespace {

constexpr std::string_view kData = "Data";

bool is_data_slot(std::string_view name) {
  return name.size() == kData.size() + 1 && starts_ignoring_case(name, kData) && is_letter(name.back());
}

/// How many levels the game reads from a table, whether or not the columns are there.
std::int32_t usual_levels(const Slk& table, ObjectKind kind) {
  if (kind == ObjectKind::doodad) return 10;
  return table.column("Data11") ? 3 : 4;
}

template <class Map, class Key>
std::span<const Field* const> listed_under(const Map& map, const Key& key) {
  const auto found = map.find(key);
  if (found == map.end()) return {};
  return found->second;
}

}  // namespace

std::optional<Slk::ColumnId> find_column(const Slk& table, ObjectKind kind, const Slot& slot, std::int32_t level) {
  if (!slot.has_levels) return table.column(slot.name);
  if (kind == ObjectKind::doodad) return table.column(fmt::format("{}{:02}", slot.name, level));
  if (const auto column = table.column(slot.name + std::to_string(level))) return column;
  // Reign of Chaos: `Data<level><slot>`, and one `targs` for every level.
  if (is_data_slot(slot.name)) return table.column(fmt::format("Data{}{}", level, lower(slot.name.back()) - 'a' + 1));
  return level <= usual_levels(table, kind) ? table.column(slot.name) : std::nullopt;
}

std::optional<LevelColumn> split_level(std::string_view column) {
  const std::size_t digits_at = column.find_last_not_of("0123456789") + 1;
  const std::string_view stem = column.substr(0, digits_at);
  const std::string_view digits = column.substr(digits_at);
  if (equal_ignoring_case(stem, kData) && digits.size() == 2 && digits[0] != '0' && digits[1] != '0') {
    return LevelColumn{std::string(kData) + static_cast<char>('A' + digits[1] - '1'), digits[0] - '0'};
  }
  const auto level = parse_integer<std::int32_t>(digits);
  if (stem.empty() || !level || *level < 1) return std::nullopt;
  return LevelColumn{std::string(stem), *level};
}

void Schema::fail_foreign(const Field& field) {
  throw std::invalid_argument(
      fmt::format("field '{}' is a copy, or belongs to other data or another kind", field.key()));
}

const Field* Schema::by_code(Rawcode code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : found->second;
}

std::span<const Field* const> Schema::by_column(std::string_view column) const {
  return listed_under(by_column_, column);
}

std::span<const Field* const> Schema::specific(Rawcode behaviour) const { return listed_under(specific_, behaviour); }

const Field& Schema::add(Field field, Slot slot, FieldFacts facts) {
  if (fields_.size() == kMaxFields) {
    throw Error(fmt::format("the {} data has over {} distinct fields, which is the limit; '{}' is one too many",
                            to_string(kind_), kMaxFields, field.key()));
  }
  field.index = static_cast<std::uint32_t>(fields_.size());
  field.has_levels = slot.has_levels;
  field.is_computed = slot.storage == Storage::computed;
  facts.slot = intern(std::move(slot));
  const Field& added = fields_.emplace_back(std::move(field));
  addresses_.push_back(&added);
  if (added.code) by_code_[added.code] = &added;
  by_column_[added.column].push_back(&added);
  if (facts.listing == Listing::all) common_.push_back(&added);
  facts_.push_back(std::move(facts));
  return added;
}

void Schema::add_specific(Rawcode behaviour, const Field& field) {
  auto& fields = specific_[behaviour];
  if (fields.empty() || fields.back() != &field) fields.push_back(&field);
}

std::uint32_t Schema::intern(Slot slot) {
  const auto identity = [](const Slot& s) { return std::tuple(s.storage, s.has_levels, s.pick, s.element, s.section); };
  const auto index = static_cast<std::uint32_t>(slots_.size());
  if (slot.storage != Storage::edits_only) {
    auto& namesakes = slots_by_name_[slot.name];
    for (const std::uint32_t other : namesakes) {
      const bool same_table = slot.storage != Storage::table || slots_[other].table == slot.table;
      if (same_table && identity(slots_[other]) == identity(slot)) return other;
    }
    namesakes.push_back(index);
    slot.key = ProfileKey(slot.name);
    bind_columns(slot);
  }
  slots_.push_back(std::move(slot));
  return index;
}

void Schema::bind_columns(Slot& slot) const {
  if (slot.storage != Storage::table) {
    // The column that a key or a formula has replaced.
    for (std::uint8_t index = 0; index < kMostTablesOfAKind && slot.columns.empty(); ++index) {
      if (table(index) == nullptr || slot.has_levels || slot.element > 0 || !table(index)->column(slot.name)) continue;
      slot.table = index;
      slot.columns = {table(index)->column(slot.name)};
    }
    return;
  }
  const Slk* from = table(slot.table);
  if (from == nullptr) return;
  const std::int32_t usual = slot.has_levels ? usual_levels(*from, kind_) : 1;
  for (std::int32_t level = 1; level <= usual || slot.has_levels; ++level) {
    const auto column = find_column(*from, kind_, slot, level);
    if (!column && level > usual) break;
    slot.columns.push_back(column);
  }
}

}  // namespace lode::wc3::detail
