#include "wc3/refactor/lost_rows.hpp"

#include "wc3/data/store.hpp"

namespace lode::wc3 {

FileChanges restore_abilities(const ObjectData& map, const ObjectData& game, const std::set<Rawcode>& ids) {
  const Slk* table = map.store().inputs.tables[ObjectKind::ability].front().get();
  const Slk* stock = game.store().inputs.tables[ObjectKind::ability].front().get();
  if (table == nullptr || stock == nullptr || !map.store().is_own_file(table->file())) return {};
  std::vector<SlkCells> rows;
  for (const Rawcode id : ids) {
    const Object* ability = game.find(ObjectKind::ability, id);
    if (ability == nullptr || ability->record().rows.front() == nullptr) continue;
    SlkCells& cells = rows.emplace_back();
    for (const Slk::Column& column : table->columns()) {
      if (const auto cell = stock->cell(*ability->record().rows.front(), stock->column(column.name)))
        cells.emplace_back(column.id, *cell);
    }
  }
  if (rows.empty()) return {};
  return {{std::string(files_of(ObjectKind::ability).tables.front().path), with_rows_added(table->file().bytes, rows)}};
}

}  // namespace lode::wc3
