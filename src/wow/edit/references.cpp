#include "wow/edit/references.hpp"

#include <algorithm>
#include <array>

namespace lode::wow {
namespace {

struct Stray {
  std::string_view table, column;
  std::int64_t highest;
};

// Counted in public folders of 1.12, 3.3.5a and 4.0.6. Some are rows that were removed, and some columns no keys at
// all.
constexpr auto kStockStrays = std::to_array<Stray>({
    {"", "", 0},
});

/// Those folders lacked these, the largest.
constexpr auto kUnseenTables =
    std::to_array<std::string_view>({"Spell", "SpellEffect", "ItemDisplayInfo", "Item-sparse"});

}  // namespace

std::optional<KeyTarget> target_of(const Slot& slot, const std::function<bool(const std::string&)>& has_table) {
  const std::string& text = slot.field.refers_to;
  const std::size_t colons = text.find("::");
  if (colons == std::string::npos || slot.field.type != FieldType::integer) return std::nullopt;
  KeyTarget target{text.substr(0, colons), text.substr(colons + 2)};
  if (target.table == "SoundKit" && !has_table(target.table)) target.table = "SoundEntries";
  return target;
}

std::optional<std::int64_t> key_in(const Draft& table, std::size_t row, const Slot& slot) {
  const std::uint64_t ones = UINT64_MAX >> (64 - slot.field.bits), bits = bits_in(table.value(row, slot));
  // A narrow column that is marked as signed still holds ids up to its width.
  const std::uint64_t key = slot.field.bits < 32 ? bits & ones : bits;
  return key == 0 || (key & ones) == ones ? std::nullopt : std::optional(static_cast<std::int64_t>(key));
}

std::optional<std::int64_t> highest_stock_stray(std::string_view table, std::string_view column) {
  const auto found = std::ranges::find_if(
      kStockStrays, [&](const Stray& each) { return each.table == table && each.column == column; });
  return found != kStockStrays.end() ? std::optional(found->highest) : std::nullopt;
}

bool is_stock_known(std::string_view table) { return std::ranges::count(kUnseenTables, table) == 0; }

}  // namespace lode::wow
