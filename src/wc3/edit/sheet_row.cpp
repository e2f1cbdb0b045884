#include "wc3/edit/sheet_row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {
namespace {

std::optional<double> number_in_cell(std::string_view cell) { return parse_real(replace_all(trim(cell), ",", ".")); }

std::optional<ObjectKind> kind_in_key(std::string_view key) {
  for (const ObjectKind kind : detail::kAllKinds) {
    if (equal_ignoring_case(to_string(kind), trim(key.substr(0, key.find(':'))))) return kind;
  }
  return std::nullopt;
}

const Object& object_with_key(const ObjectData& data, std::string_view key) {
  // An id may end in a space, so one is dropped only where there are too many characters.
  const std::string_view code = key.substr(key.find(':') + 1);
  const auto id = Rawcode::parse(Rawcode::parse(code) ? code : trim(code));
  const auto kind = kind_in_key(key);
  const Object* object = id && kind ? data.find(*kind, *id) : nullptr;
  if (object == nullptr) throw Error(fmt::format("the map has no object with the key '{}'", key));
  return *object;
}

std::int32_t level_in_cell(std::string_view cell) {
  const auto level = number_in_cell(cell);
  if (!level || *level < 1 || *level > INT32_MAX) throw Error("the level column must say which level this row is");
  return static_cast<std::int32_t>(*level);
}

/// Whether the column says which row this is, and so holds no field.
bool names_the_row(ObjectKind kind, std::string_view column) {
  const auto is = [&](std::string_view name) { return equal_ignoring_case(column, name); };
  return is(kKeyColumn) || is("id") || is("base") || is(kFingerprintColumn) ||
         (is(kLevelColumn) && kind_has_levels(kind));
}

std::string stray_problem(const Object& object, std::string_view column, std::span<const std::string> header) {
  const auto is_field = [&](std::string_view name) { return !object.record().schema->by_column(name).empty(); };
  if (!is_field(column)) {
    const std::string joined = replace_all(column, " ", "");
    const auto is_joined = [&](const std::string& heading) { return equal_ignoring_case(trim(heading), joined); };
    const bool is_respelt = is_field(joined) && std::ranges::none_of(header, is_joined);
    return is_respelt ? fmt::format("no field has this heading; did you mean {}?", joined) : "";
  }
  const Field* field = object.find_field(column);
  return field != nullptr && field->code && !field->has_levels
             ? "this field has no levels; set it in the row of level 1"
             : fmt::format("{} has no such field", describe(object));
}

/// Whether someone cleared this cell. In a row made by hand, an empty cell means no change.
bool was_cleared(const SheetRow& row, const Field& field) {
  // The rows of later levels repeat the name for the reader's sake.
  const bool is_repeated = row.level > 1 && !field.has_levels;
  return row.exported && !is_repeated && is_known(*row.object, field, row.level) &&
         !trim(row.object->value(field, row.level).text()).empty();
}

/// The text that the map would hold: "hero" for "Hero", 1 for TRUE.
std::string as_stored(const Object& object, const Field& field, const std::string& text) {
  try {
    return sheet_text({checked_value(object, field, text)});
  } catch (const Error&) {
    return text;  // The import reports it, if it comes to take the cell.
  }
}

/// Empty if the cell says what the map says.
std::optional<CellReading> read_if_differing(SheetRow& row, const Field& field, const SheetCell& cell, char separator) {
  // A computed value follows its inputs, so the sheet's is stale as soon as one of them is imported.
  if (field.is_computed) return std::nullopt;
  const Object& object = *row.object;
  const Value current = object.value(field, row.level);
  const bool is_empty = current.is_text() ? cell.text.empty() : trim(cell.text).empty();
  if (is_empty ? !was_cleared(row, field) : cell.text == object.raw_value(field, row.level).text()) return std::nullopt;
  CellReading reading = read_cell(cell, field, current, separator);
  if (reading.lost_point) ++row.lost_points;
  if (!reading.problem.empty() || !is_known(object, field, row.level)) return reading;
  const std::string now = sheet_text(current);
  if (reading.text == now || as_stored(object, field, reading.text) == now) return std::nullopt;
  return reading;
}

/// The log's entry for a cell that the map still has as the import left it.
const ImportedCell* as_imported(const SheetRow& row, const SheetField& cell, const ImportedRow& imported) {
  const auto found = imported.find(cell.column);
  const bool holds = found != imported.end() && found->second.after == share_of(*row.object, cell, row.level);
  return holds ? &found->second : nullptr;
}

/// Whether nothing but this sheet has changed the map's row since the export. Notes how it was exported.
bool is_ours_alone(SheetRow& row, const ImportedRow& imported) {
  for (const References references : {References::looked_up, References::raw}) {
    Fingerprint undone = row_fingerprint(*row.object, row.level, references);
    row.is_map_as_exported = undone.row == row.exported->row;
    if (!imported.empty()) {
      for (const SheetField& cell : sheet_fields(*row.object, row.level)) {
        if (const ImportedCell* entry = as_imported(row, cell, imported))
          undone.replace(share_of(*row.object, cell, row.level, references), entry->before);
      }
    }
    if (!row.is_map_as_exported && undone.row != row.exported->row) continue;
    row.references = references;
    return true;
  }
  return false;
}

/// By the digest of the whole row, which also covers a change in the game's tables.
bool is_row_as_exported(const SheetRow& row) {
  std::vector<Fingerprint::Cell> cells;
  for (const auto& [column, field] : sheet_fields(*row.object, row.level)) {
    if (field->is_computed || !is_known(*row.object, *field, row.level)) continue;
    const auto own = std::ranges::find(row.differing, field, &DifferingCell::field);
    cells.push_back(
        {column, own != row.differing.end() ? own->reading.text : sheet_text(row.object->value(*field, row.level))});
  }
  return Fingerprint::of(row_identity(*row.object, row.level), cells).row == row.exported->row;
}

/// By the cell's own digest, or else by `bare`, which is the object without the map's edits.
bool is_cell_as_exported(const SheetRow& row, const DifferingCell& cell, const Object& bare) {
  const std::string& text = cell.reading.text;
  const Fingerprint::EditedCell digest = Fingerprint::digest(cell.column, text);
  const auto was_edited = std::ranges::find(row.exported->edited, digest.column, &Fingerprint::EditedCell::column);
  if (was_edited != row.exported->edited.end()) return *was_edited == digest;
  if (text.empty()) {
    const std::vector<SheetField> fields = sheet_fields(bare, row.level);
    const bool had_field = std::ranges::find(fields, cell.column, &SheetField::column) != fields.end();
    if (!had_field || !is_known(bare, *cell.field, row.level)) return true;
  }
  const Value beneath = bare.value(*cell.field, row.level);
  return read_cell({text}, *cell.field, beneath, ',').text == sheet_text(beneath);
}

/// `matches_fingerprint` says that the cells are known to be as they were exported.
void attribute_changes(SheetRow& row, const ImportedRow& imported, bool matches_fingerprint) {
  const bool only_ours = is_ours_alone(row, imported);
  if (row.is_map_as_exported) return;
  const bool is_untouched = matches_fingerprint || is_row_as_exported(row);
  const detail::Record bare = detail::without_edits(row.object->record());
  for (DifferingCell& cell : row.differing) {
    const bool is_as_exported = is_untouched || is_cell_as_exported(row, cell, Object(bare));
    const auto logged = imported.find(cell.column);
    const bool was_taken = logged != imported.end() && logged->second.is_taken;
    const bool holds = as_imported(row, {cell.column, cell.field}, imported) != nullptr;
    if (was_taken) {
      cell.changed_by = holds ? ChangedBy::sheet : ChangedBy::both;
    } else if (is_as_exported && (holds || !only_ours)) {
      cell.changed_by = holds ? ChangedBy::import : ChangedBy::map;
    } else {
      cell.changed_by = only_ours ? ChangedBy::sheet : ChangedBy::both;
    }
  }
}

}  // namespace

std::uint64_t share_of(const Object& object, const SheetField& cell, std::int32_t level, References references) {
  if (!is_known(object, *cell.field, level)) return Fingerprint::share(cell.column, "");
  return Fingerprint::share(cell.column, sheet_text(value_of(object, *cell.field, level, references)));
}

void SheetRows::start(const HeadedSheet& sheet) {
  sheet_ = &sheet;
  positions_.clear();
  repeated_.clear();
  for (std::size_t x = 0; x < sheet.header.size(); ++x) {
    const std::string_view heading = trim(sheet.header[x]);
    if (!heading.empty() && !positions_.try_emplace(std::string(heading), x).second) repeated_.emplace_back(heading);
  }
}

std::string_view SheetRows::cell(RowCells cells, std::string_view column) const {
  const auto found = positions_.find(column);
  return found != positions_.end() && found->second < cells.size() ? std::string_view(cells[found->second].text) : "";
}

std::optional<SheetRow> SheetRows::read(RowCells cells) {
  const std::string_view key = cell(cells, kKeyColumn);
  const std::string_view stamp = trim(cell(cells, kFingerprintColumn));
  if (key.find(':') == std::string_view::npos && stamp.empty()) {
    const Object* meant = key.size() == 4 ? find_among(data_, kObjectKinds, Rawcode::from_bytes(key)) : nullptr;
    if (meant != nullptr)
      throw Error(fmt::format("a key has the object's kind too: write {}:{}", to_string(meant->kind()), key));
    return std::nullopt;
  }
  check_shape(cells);
  SheetRow row{&object_with_key(data_, key)};
  if (kind_has_levels(row.object->kind())) row.level = level_in_cell(cell(cells, kLevelColumn));
  if (!stamp.empty()) {
    row.exported = parse_fingerprint(stamp);
    if (const auto [first, is_new] = stamps_.try_emplace(std::string(stamp), sheet_->name); !is_new)
      row.copied_from = first->second;
  }
  compare_cells(cells, row);
  find_unread(cells, row);
  if (row.exported && (!row.differing.empty() || !row.unread.empty())) {
    const auto imported = log_.rows.find(row.exported->row);
    attribute_changes(row, imported != log_.rows.end() ? imported->second : ImportedRow(),
                      is_whole_and_untouched(cells));
  }
  return row;
}

void SheetRows::check_shape(RowCells cells) const {
  for (const std::string_view column : {kKeyColumn, kLevelColumn, kFingerprintColumn}) {
    const auto found = positions_.find(column);
    if (found == positions_.end() || found->second >= cells.size()) continue;
    if (const std::string problem = missing_value_problem(cells[found->second]); !problem.empty())
      throw Error(fmt::format("in the column {}, {}", column, problem));
  }
  // In a workbook no cell can slip, so one that is past the headings is a note.
  for (std::size_t x = sheet_->header.size(); x < cells.size() && sheet_->name.empty(); ++x) {
    if (!trim(cells[x].text).empty())
      throw Error(fmt::format("cell {} is under no heading; a text that holds the separator needs quotes", x + 1));
  }
}

void SheetRows::compare_cells(RowCells cells, SheetRow& row) const {
  const std::vector<SheetField> fields = sheet_fields(*row.object, row.level);
  NameMap<const SheetField*, std::string_view> by_column;
  for (const SheetField& each : fields) by_column[each.column] = &each;
  const SheetCell blank;
  for (std::size_t x = 0; x < std::max(sheet_->header.size(), cells.size()); ++x) {
    const std::string_view column = x < sheet_->header.size() ? trim(sheet_->header[x]) : "";
    const SheetCell& given = x < cells.size() ? cells[x] : blank;
    if (names_the_row(row.object->kind(), column)) continue;
    const auto found = by_column.find(column);
    if (found == by_column.end()) {
      if (trim(given.text).empty()) continue;
      row.strays.push_back(column.empty()
                               ? StrayCell{fmt::format("column {}", x + 1), {}}
                               : StrayCell{std::string(column), stray_problem(*row.object, column, sheet_->header)});
    } else if (auto reading = read_if_differing(row, *found->second->field, given, sheet_->separator)) {
      row.differing.push_back({found->second->column, found->second->field, std::move(*reading)});
    }
  }
}

void SheetRows::find_unread(RowCells cells, SheetRow& row) const {
  const Object& object = *row.object;
  const std::string_view base = unguard_text(cell(cells, "base"));
  if (base.size() == 4 && is_letter(base[0]) && base != to_string(object.base())) row.unread.emplace_back("base");
  for (const Field* field : object.fields()) {
    const auto number = field->is_computed ? number_in_cell(cell(cells, field->column)) : std::nullopt;
    if (number && std::abs(*number - widen(object.value(*field).real())) > 1e-3) row.unread.emplace_back(field->column);
  }
}

bool SheetRows::is_whole_and_untouched(RowCells cells) const {
  const std::string_view key = cell(cells, kKeyColumn);
  const std::string_view stamp = trim(cell(cells, kFingerprintColumn));
  const auto kind = kind_in_key(key);
  const auto level = kind && kind_has_levels(*kind) ? number_in_cell(cell(cells, kLevelColumn)) : 1;
  if (!kind || !level || !is_fingerprint(stamp)) return false;
  const Fingerprint exported = parse_fingerprint(stamp);
  if (log_.rows.contains(exported.row)) return false;  // It may have been set back.

  const detail::Schema& schema = *data_.store().kinds[*kind].schema;
  // Text that starts with a digit was exported with an apostrophe, so a bare number is a number.
  std::vector<Fingerprint::Cell> read;
  for (std::size_t x = 0; x < cells.size(); ++x) {
    const std::string_view column = x < sheet_->header.size() ? trim(sheet_->header[x]) : "";
    if (names_the_row(*kind, column) || std::ranges::any_of(schema.by_column(column), &Field::is_computed)) continue;
    const std::string& text = cells[x].text;
    read.push_back({column, cells[x].kind != CellKind::untyped ? sheet_text({text})
                            : number_in_cell(text)             ? replace_all(text, ",", ".")
                                                               : sheet_text({std::string(unguard_text(text))})});
  }
  return exported.matches(Fingerprint::of(fmt::format("{}/{}", key, whole_part(*level)), read));
}

}  // namespace lode::wc3
