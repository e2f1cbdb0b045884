#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {

struct RawTable::State {
  State(File file, const Diagnostics& diagnostics) : slk(std::move(file), diagnostics) {
    for (const Slk::Row& row : slk.rows()) {
      if (rows.insert_or_assign(row.key, &row).second) keys.push_back(row.key);
    }
  }

  Slk slk;
  std::unordered_map<std::string_view, const Slk::Row*> rows;
  std::vector<std::string_view> keys;
};

std::span<const std::string_view> RawTable::keys() const { return state_->keys; }

std::optional<Value> RawTable::find(std::string_view key, std::string_view column) const {
  const auto row = state_->rows.find(key);
  const Slk& slk = state_->slk;
  const auto cell = row != state_->rows.end() ? slk.cell(*row->second, slk.column(column)) : std::nullopt;
  if (!cell) return std::nullopt;
  return Value{std::string(*cell), origin_of(slk.file(), *cell)};
}

std::optional<RawTable> ObjectData::table(std::string_view path, const Diagnostics& diagnostics) const {
  auto file = layers().read_at_most(path, detail::kMaxDataFileBytes);
  if (!file) return std::nullopt;
  return RawTable(
      std::make_shared<const RawTable::State>(detail::prepare_text(std::move(*file), diagnostics), diagnostics));
}

}  // namespace lode::wc3
