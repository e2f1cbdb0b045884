#include "wc3/edit/import.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "wc3/data/changes.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/sheet_row.hpp"

namespace lode::wc3 {
namespace {

/// Notes in `logged` each cell of `row` that differs in `after`, which is its object once the import is made.
void log_changes(const SheetRow& row, const Object& after, ImportedRow& logged) {
  for (const SheetField& cell : sheet_fields(after, row.level)) {
    const Field* old_field = row.object->find_field(cell.field->key());
    if (cell.field->is_computed || old_field == nullptr) continue;
    const SheetField old_cell{cell.column, old_field};
    const std::uint64_t was = share_of(*row.object, old_cell, row.level);
    const std::uint64_t is = share_of(after, cell, row.level);
    if (was == is) continue;
    const auto [entry, is_new] = logged.try_emplace(std::string(cell.column));
    ImportedCell& imported = entry->second;
    if (is_new || imported.after != was) imported.before = share_of(*row.object, old_cell, row.level, row.references);
    imported.after = is;
    const auto given = std::ranges::find(row.differing, cell.column, &DifferingCell::column);
    imported.is_taken = given != row.differing.end() && given->is_work();
    if (imported.before == imported.after) logged.erase(entry);
  }
}

class Importer {
 public:
  Importer(const ObjectData& data, const SheetFile& file, const ImportLog& earlier, bool force)
      : data_(data), file_(file), earlier_(earlier), reader_(data, earlier), force_(force) {}

  SheetImport run(Editor& editor, const Diagnostics& diagnostics) && {
    for (const HeadedSheet& sheet : file_.sheets) read(sheet);
    if (!problems_.empty()) return {std::move(problems_), earlier_};
    for (const auto& [place, wanted] : edits_) {
      editor.edit(*wanted.object).set(wanted.field->key(), replace_all(wanted.text, "\n", "\r\n"), std::get<3>(place));
    }
    warn(diagnostics);
    return {{}, next_log(editor)};
  }

 private:
  using Kind = SheetProblem::Kind;

  struct Wanted {
    const Object* object;
    const Field* field;
    std::string text;
    std::string row;
  };

  std::string row_name() const {
    return fmt::format("{}{}row {}", sheet_->name, sheet_->name.empty() ? "" : " ", number_);
  }
  std::string place(std::string_view column) const { return fmt::format("{} {}", row_name(), column); }

  /// Of the row being read. `column` is empty for all of it.
  void report(std::string_view column, std::string problem, Kind kind = Kind::invalid) {
    const auto x = sheet_->name.empty() || column.empty() ? std::nullopt : sheet_->column_of(column);
    problems_.push_back(
        {number_, std::string(column), std::move(problem), kind, sheet_->name, x ? cell_name(*x, number_) : ""});
  }

  void read(const HeadedSheet& sheet) {
    sheet_ = &sheet;
    number_ = sheet.header_number;
    reader_.start(sheet);
    for (const std::string& heading : reader_.repeated_headings()) report(heading, "two columns have this name");
    sheet.for_each_row([&](std::size_t number, RowCells cells) {
      number_ = number;
      try {
        if (std::optional<SheetRow> row = reader_.read(cells)) take(rows_.emplace_back(std::move(*row)));
      } catch (const Error& error) {
        report({}, error.what());
      }
    });
  }

  void check_copy(const SheetRow& row) const {
    if (!row.copied_from || row.differing.empty() || force_) return;
    if (row.copied_from == sheet_->name)
      throw Error("the row is a copy of another; to add a level, import the new count and export again");
    throw Error(fmt::format("sheet {} has this row too; delete the column {} of the sheet that is only a copy",
                            *row.copied_from, kFingerprintColumn));
  }

  void take(const SheetRow& row) {
    if (!row.exported && !force_)
      return report({}, "the row has no fingerprint, so lode cannot tell who changed it", Kind::no_fingerprint);
    lost_points_ += row.lost_points;
    // These also differ in a sheet that is older than the map, so they are no error.
    for (const std::string_view column : row.unread) unread_.push_back(place(column));
    for (const StrayCell& cell : row.strays) {
      if (cell.problem.empty()) {
        ignored_.insert(cell.column);
      } else {
        report(cell.column, cell.problem);
      }
    }
    check_copy(row);

    std::vector<std::string> conflicts;
    for (const DifferingCell& cell : row.differing) {
      if (cell.changed_by == ChangedBy::map) outdated_.push_back(place(cell.column));
      if (!cell.is_work()) continue;
      if (!cell.reading.problem.empty()) {
        report(cell.column, cell.reading.problem);
      } else if (cell.changed_by == ChangedBy::both && !force_) {
        conflicts.emplace_back(cell.column);
      } else {
        want(row, cell);
      }
    }
    if (conflicts.empty()) return;
    report(join(conflicts, ", "), fmt::format("{} has changed in the map too, since the export", describe(*row.object)),
           Kind::conflict);
  }

  void want(const SheetRow& row, const DifferingCell& cell) {
    const Object& object = *row.object;
    const std::string& text = cell.reading.text;
    try {
      checked_value(object, *cell.field, text);
      const auto place =
          std::tuple(object.kind(), object.id(), cell.field->index, cell.field->has_levels ? row.level : 1);
      const Wanted& first = edits_.try_emplace(place, Wanted{&object, cell.field, text, row_name()}).first->second;
      if (first.text != text) throw Error(fmt::format("{} gives the same field another value", first.row));
    } catch (const Error& error) {
      report(cell.column, error.what());
    }
  }

  void warn(const Diagnostics& diagnostics) const {
    const auto say = [&](std::string text) { diagnostics.warn({.file = file_.path}, std::move(text)); };
    if (lost_points_ > 0) {
      say(fmt::format("{} read as thousands, such as 125 for 0.125, and taken as unchanged; .xlsx avoids this",
                      counted(lost_points_, "decimal")));
    }
    if (!outdated_.empty())
      say("the map has changed these since the export, and keeps its values: " + some_of(outdated_));
    if (!unread_.empty()) say("bases and computed values are not imported, and these differ: " + some_of(unread_));
    if (!file_.own_sheets.empty()) say("these sheets are no exports, and are ignored: " + some_of(file_.own_sheets));
    if (!ignored_.empty())
      say("these columns are no fields, and are ignored: " + some_of(std::vector(ignored_.begin(), ignored_.end())));
  }

  /// From the map as it now resolves, since one edit can show in several cells.
  ImportLog next_log(const Editor& editor) const {
    ImportLog log = earlier_;
    if (edits_.empty()) return log;
    const ObjectData after = resolve_like(data_, editor.map());
    std::set<const Object*> edited;
    for (const auto& [place, wanted] : edits_) edited.insert(wanted.object);
    for (const SheetRow& row : rows_) {
      const Object* changed = after.find(row.object->kind(), row.object->id());
      if (row.exported && !row.copied_from && edited.contains(row.object) && changed != nullptr)
        log_changes(row, *changed, log.rows[row.exported->row]);
    }
    std::erase_if(log.rows, [](const auto& row) { return row.second.empty(); });
    return log;
  }

  const ObjectData& data_;
  const SheetFile& file_;
  const ImportLog& earlier_;
  SheetRows reader_;
  bool force_;
  const HeadedSheet* sheet_ = nullptr;  // The sheet and the row that are being read.
  std::size_t number_ = 0;
  std::vector<SheetRow> rows_;
  std::map<std::tuple<ObjectKind, Rawcode, std::uint32_t, std::int32_t>, Wanted> edits_;
  std::vector<SheetProblem> problems_;
  std::set<std::string> ignored_;
  std::vector<std::string> unread_;
  std::vector<std::string> outdated_;
  std::size_t lost_points_ = 0;
};

}  // namespace

std::string place_of(const SheetProblem& problem) {
  const std::string sheet = problem.sheet.empty() ? "" : fmt::format("sheet {}, ", problem.sheet);
  if (!problem.cell.empty()) return fmt::format("{}cell {} ({})", sheet, problem.cell, problem.column);
  return fmt::format("{}row {}{}", sheet, problem.row, problem.column.empty() ? "" : ", column " + problem.column);
}

SheetImport import_sheet(const ObjectData& data, const SheetFile& file, const ImportLog& earlier, bool force,
                         Editor& editor, const Diagnostics& diagnostics) {
  return Importer(data, file, earlier, force).run(editor, diagnostics);
}

}  // namespace lode::wc3
