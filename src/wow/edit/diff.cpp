#include "wow/edit/diff.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "wow/edit/matching.hpp"

namespace lode::wow {
namespace {

std::vector<std::string> columns_only_in(const Layout& layout, const Layout& other) {
  std::vector<std::string> names;
  for (const Slot& slot : layout.slots()) {
    if (other.find(slot.name) == nullptr) names.push_back(slot.name);
  }
  return names;
}

}  // namespace

NamedCells filled_cells(const Draft& table, std::size_t row) {
  NamedCells cells;
  for (const Slot& slot : table.layout().slots()) {
    if (const Value value = table.value(row, slot); slot.is_id || !is_blank(value))
      cells.emplace_back(slot.name, to_cell(value));
  }
  return cells;
}

void write_cell(Json& json, const Cell& cell) {
  const auto* real = std::get_if<float>(&cell);
  if (real == nullptr) return json.value(cell);
  std::isfinite(*real) ? json.real(*real) : json.value(lode::to_string(cell));
}

std::string_view to_string(ChangeKind kind) {
  return std::to_array<std::string_view>({"changed", "added", "removed"}).at(static_cast<std::size_t>(kind));
}

std::vector<CellChange> diff_row(const Draft& old, std::size_t old_row, const Draft& fresh, std::size_t row) {
  std::vector<CellChange> cells;
  const std::vector<Slot>&old_slots = old.layout().slots(), &slots = fresh.layout().slots();
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot* old_slot =
        i < old_slots.size() && old_slots[i].name == slots[i].name ? &old_slots[i] : old.layout().find(slots[i].name);
    if (old_slot == nullptr) continue;
    const Value before = old.value(old_row, *old_slot), after = fresh.value(row, slots[i]);
    if (!is_same(before, after)) cells.push_back({slots[i].name, to_cell(before), to_cell(after)});
  }
  return cells;
}

TableDiff diff_tables(const Draft& old, const Draft& fresh) {
  const std::vector<std::size_t> matches = match_rows(old, fresh);
  TableDiff diff{.table = fresh.name(),
                 .is_reordered = is_reordered(matches),
                 .added_columns = columns_only_in(fresh.layout(), old.layout()),
                 .removed_columns = columns_only_in(old.layout(), fresh.layout())};
  const bool are_alike = old.layout().is_like(fresh.layout()) &&
                         std::ranges::equal(old.layout().slots(), fresh.layout().slots(), {}, &Slot::name, &Slot::name);
  for (std::size_t row = 0; row < fresh.size(); ++row) {
    if (matches[row] == kNoRow) {
      diff.rows.push_back({ChangeKind::added, fresh.key(row), fresh.label(row), {}, filled_cells(fresh, row)});
    } else if (!are_alike || !old.is_same_row(matches[row], fresh, row)) {
      if (auto cells = diff_row(old, matches[row], fresh, row); !cells.empty())
        diff.rows.push_back({ChangeKind::changed, fresh.key(row), fresh.label(row), std::move(cells)});
    }
  }
  const std::vector<std::size_t> fates = inverse_of(matches, old.size());
  for (std::size_t row = 0; row < old.size(); ++row) {
    if (fates[row] == kNoRow)
      diff.rows.push_back({ChangeKind::removed, old.key(row), old.label(row), {}, filled_cells(old, row)});
  }
  return diff;
}

}  // namespace lode::wow
