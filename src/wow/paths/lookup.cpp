#include "wow/paths/lookup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/source.hpp"
#include "core/text.hpp"

namespace lode::wow {
namespace {

constexpr std::size_t kMaxMatches = 1000;
constexpr std::size_t kRowsBetweenForgetting = 1 << 15;

}  // namespace

PathLookup::PathLookup(const std::filesystem::path& table)
    : file_(table), db2_(read_db2({.file = to_text(table)}, file_.bytes())) {
  if (!db2_.is_path_table()) throw Error(db2_.file, "is not a table of ids and paths", "lode wow show reads any table");
}

std::uint32_t PathLookup::id_at(std::size_t row) const { return load_u32(db2_.sections[0].records.substr(8 * row)); }

std::string_view PathLookup::text_at(std::size_t row) const {
  const std::string_view field = db2_.sections[0].records.substr(8 * row + 4);
  const std::string_view strings = db2_.sections[0].strings;
  if (load_u32(field) >= strings.size() || strings.back() != '\0') {
    db2_.fail(field.data(), fmt::format("the string at offset {} does not lie within the {} bytes of strings",
                                        load_u32(field), strings.size()));
  }
  return strings.substr(load_u32(field));
}

void PathLookup::add_row(std::size_t row, std::vector<PathRow>& found) const {
  if (found.size() == kMaxMatches)
    throw Error(db2_.file, fmt::format("has over the limit of {} matching rows", kMaxMatches));
  const std::string_view text = text_at(row);
  found.push_back({id_at(row), std::string(text.substr(0, text.find('\0')))});
}

std::vector<PathRow> PathLookup::by_id(std::uint32_t id) const {
  const auto rows = std::views::iota(std::size_t{0}, std::size_t{db2_.record_count});
  std::vector<PathRow> found;
  for (const std::size_t row : std::ranges::equal_range(rows, id, {}, [&](std::size_t each) { return id_at(each); })) {
    if (id_at(row) == id) add_row(row, found);
  }
  if (!found.empty()) return found;
  // Another program's table may be out of order, so only a look at every id proves that this one is missing.
  for (const std::size_t row : rows) {
    if (id_at(row) == id) add_row(row, found);
    if (row % (8 * kRowsBetweenForgetting) == 0) file_.forget();
  }
  return found;
}

std::vector<PathRow> PathLookup::by_path(std::string_view path) const {
  const std::string key = path_key(path);
  const auto is_same = [](char stored, char wanted) { return (stored == '\\' ? '/' : lower(stored)) == wanted; };
  std::vector<PathRow> found;
  for (std::size_t row = 0; row < db2_.record_count; ++row) {
    const std::string_view text = text_at(row);
    if (text.size() > key.size() && text[key.size()] == '\0' &&
        std::ranges::equal(text.substr(0, key.size()), key, is_same))
      add_row(row, found);
    if (row % kRowsBetweenForgetting == 0) file_.forget();
  }
  return found;
}

}  // namespace lode::wow
