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
  Importer(const ObjectData& data, const File& file, const ImportLog& earlier, bool force)
      : data_(data), csv_(read_csv(file, kKeyColumn)), earlier_(earlier), reader_(data, csv_, earlier), force_(force) {}

  SheetImport run(Editor& editor, const Diagnostics& diagnostics) && {
    for (const std::string& heading : reader_.repeated_headings())
      problems_.push_back({csv_.header_number, heading, "two columns have this name"});
    csv_.for_each_row([&](std::size_t number, const CsvRow& cells) {
      number_ = number;
      try {
        if (std::optional<SheetRow> row = reader_.read(cells)) take(rows_.emplace_back(std::move(*row)));
      } catch (const Error& error) {
        problems_.push_back({number_, {}, error.what()});
      }
    });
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
    std::size_t row;
  };

  std::string place(std::string_view column) const { return fmt::format("row {} {}", number_, column); }

  void take(const SheetRow& row) {
    if (!row.exported && !force_)
      return problems_.push_back(
          {number_, {}, "the row has no fingerprint, so lode cannot tell who changed it", Kind::no_fingerprint});
    lost_points_ += row.lost_points;
    // These also differ in a sheet that is older than the map, so they are no error.
    for (const std::string_view column : row.unread) unread_.push_back(place(column));
    for (const StrayCell& cell : row.strays) {
      if (cell.problem.empty()) {
        ignored_.insert(cell.column);
      } else {
        problems_.push_back({number_, cell.column, cell.problem});
      }
    }
    if (row.is_copy && !row.differing.empty() && !force_)
      throw Error("the row is a copy of another; to add a level, import the new count and export again");

    std::vector<std::string> conflicts;
    for (const DifferingCell& cell : row.differing) {
      if (cell.changed_by == ChangedBy::map) outdated_.push_back(place(cell.column));
      if (!cell.is_work()) continue;
      if (!cell.reading.problem.empty()) {
        problems_.push_back({number_, std::string(cell.column), cell.reading.problem});
      } else if (cell.changed_by == ChangedBy::both && !force_) {
        conflicts.emplace_back(cell.column);
      } else {
        want(row, cell);
      }
    }
    if (conflicts.empty()) return;
    problems_.push_back({number_, join(conflicts, ", "),
                         fmt::format("{} has changed in the map too, since the export", describe(*row.object)),
                         Kind::conflict});
  }

  void want(const SheetRow& row, const DifferingCell& cell) {
    const Object& object = *row.object;
    const std::string& text = cell.reading.text;
    try {
      checked_value(object, *cell.field, text);
      const auto place =
          std::tuple(object.kind(), object.id(), cell.field->index, cell.field->has_levels ? row.level : 1);
      const Wanted& first = edits_.try_emplace(place, Wanted{&object, cell.field, text, number_}).first->second;
      if (first.text != text) throw Error(fmt::format("row {} gives the same field another value", first.row));
    } catch (const Error& error) {
      problems_.push_back({number_, std::string(cell.column), error.what()});
    }
  }

  void warn(const Diagnostics& diagnostics) const {
    const auto say = [&](std::string text) { diagnostics.warn({.file = csv_.file.path}, std::move(text)); };
    if (lost_points_ > 0) {
      say(fmt::format("{} read as thousands, such as 125 for 0.125, and taken as unchanged; .xlsx avoids this",
                      counted(lost_points_, "decimal")));
    }
    if (!outdated_.empty())
      say("the map has changed these since the export, and keeps its values: " + some_of(outdated_));
    if (!unread_.empty()) say("bases and computed values are not imported, and these differ: " + some_of(unread_));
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
      if (row.exported && !row.is_copy && edited.contains(row.object) && changed != nullptr)
        log_changes(row, *changed, log.rows[row.exported->row]);
    }
    std::erase_if(log.rows, [](const auto& row) { return row.second.empty(); });
    return log;
  }

  const ObjectData& data_;
  const Csv csv_;
  const ImportLog& earlier_;
  SheetRows reader_;
  bool force_;
  std::size_t number_ = 0;  // The number of the row being read.
  std::vector<SheetRow> rows_;
  std::map<std::tuple<ObjectKind, Rawcode, std::uint32_t, std::int32_t>, Wanted> edits_;
  std::vector<SheetProblem> problems_;
  std::set<std::string> ignored_;
  std::vector<std::string> unread_;
  std::vector<std::string> outdated_;
  std::size_t lost_points_ = 0;
};

}  // namespace

SheetImport import_sheet(const ObjectData& data, const File& csv, const ImportLog& earlier, bool force, Editor& editor,
                         const Diagnostics& diagnostics) {
  return Importer(data, csv, earlier, force).run(editor, diagnostics);
}

}  // namespace lode::wc3
