#include "wc3/edit/import.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <set>

#include "core/csv.hpp"
#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/lookup.hpp"
#include "wc3/data/resolve.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/edit/sheet_cell.hpp"
#include "wc3/report/sheet.hpp"

namespace lode::wc3 {
namespace {

/// A cell that differs from the map.
struct Differing {
  std::string_view column;
  const Field* field;
  std::string text;
};

class Importer {
 public:
  Importer(const ObjectData& data, const File& file, bool force, const Diagnostics& diagnostics)
      : data_(data),
        name_(file.path),
        csv_(read_csv(file, kKeyColumn)),
        header_(csv_.header),
        force_(force),
        diagnostics_(diagnostics) {}

  std::vector<SheetProblem> run(Editor& editor) && {
    for (std::size_t x = 0; x < header_.size(); ++x) {
      const std::string_view title = trim(header_[x]);
      if (!title.empty() && !positions_.try_emplace(std::string(title), x).second)
        problems_.push_back({csv_.header_number, header_[x], "two columns have this name"});
    }
    csv_.for_each_row([&](std::size_t number, const CsvRow& cells) {
      row_ = number;
      cells_ = cells;
      try {
        read_row();
      } catch (const Error& error) {
        problems_.push_back({row_, {}, error.what()});
      }
    });
    if (!problems_.empty()) return std::move(problems_);
    for (const auto& [place, wanted] : edits_) {
      editor.edit(*wanted.object).set(wanted.field->key(), replace_all(wanted.text, "\n", "\r\n"), std::get<3>(place));
    }
    if (lost_points_ > 0) {
      diagnostics_.warn(
          {.file = name_},
          fmt::format("{} read as thousands, such as 125 for 0.125, and taken as unchanged; .xlsx avoids this",
                      counted(lost_points_, "decimal")));
    }
    if (!unread_.empty())
      diagnostics_.warn({.file = name_},
                        "bases and computed values are not imported, and these differ: " + some_of(unread_));
    if (!ignored_.empty())
      diagnostics_.warn({.file = name_}, "these columns are no fields, and are ignored: " +
                                             some_of(std::vector(ignored_.begin(), ignored_.end())));
    return {};
  }

 private:
  struct Wanted {
    const Object* object;
    const Field* field;
    std::string text;
    std::size_t row;
  };

  std::string_view cell(std::string_view column) const {
    const auto found = positions_.find(column);
    return found != positions_.end() && found->second < cells_.size() ? std::string_view(cells_[found->second]) : "";
  }

  const Object& find_object(std::string_view key) const {
    const std::size_t colon = key.find(':');
    // An id may end in a space, so one is dropped only where there are too many characters.
    const std::string_view code = key.substr(colon + 1);
    const auto id = Rawcode::parse(code.size() > 4 ? trim(code) : code);
    for (std::size_t kind = 0; id && kind <= kObjectKinds.size(); ++kind) {
      const Object* object = data_.find(static_cast<ObjectKind>(kind), *id);
      if (object != nullptr && equal_ignoring_case(to_string(object->kind()), trim(key.substr(0, colon))))
        return *object;
    }
    throw Error(fmt::format("the map has no object with the key '{}'", key));
  }

  std::int32_t find_level(const Object& object) const {
    if (!kind_has_levels(object.kind())) return 1;
    const auto level = parse_real(replace_all(trim(cell(kLevelColumn)), ",", "."));
    if (!level || *level < 1 || *level > INT32_MAX) throw Error("the level column must say which level this row is");
    return static_cast<std::int32_t>(*level);
  }

  void read_row() {
    const std::string_view key = cell(kKeyColumn);
    const std::string_view stamp = trim(cell(kFingerprintColumn));
    if (key.find(':') == std::string_view::npos && stamp.empty()) {
      const Object* meant = key.size() == 4 ? find_among(data_, kObjectKinds, Rawcode::from_bytes(key)) : nullptr;
      if (meant != nullptr)
        throw Error(fmt::format("a key has the object's kind too: write {}:{}", to_string(meant->kind()), key));
      return;  // A note or a total.
    }
    for (std::size_t x = header_.size(); x < cells_.size(); ++x) {
      if (!trim(cells_[x]).empty())
        throw Error(fmt::format("cell {} is under no heading; a text that holds the separator needs quotes", x + 1));
    }
    const Object& object = find_object(key);
    const std::int32_t level = find_level(object);
    if (stamp.empty() && !force_)
      throw Error("the row has no fingerprint, so lode cannot tell who changed it; --force takes it as it is");

    const std::vector<SheetField> fields = sheet_fields(object, level);
    const std::vector<Differing> differing = find_differing(object, level, fields);
    note_unread(object, fields);
    const bool is_copy = !stamp.empty() && !stamps_.emplace(stamp).second;
    if (differing.empty()) return;
    if (is_copy && !force_)
      throw Error("the row is a copy of another; to add a level, import the new count and export again");
    if (!stamp.empty()) {
      const Fingerprint exported = parse_fingerprint(stamp);
      const auto is_current = [&](References references) {
        return row_fingerprint(object, level, references).row == exported.row;
      };
      if (!is_current(References::looked_up) && !is_current(References::raw))
        return settle_stale(object, level, differing, exported);
    }
    for (const Differing& each : differing) want(object, level, each);
  }

  /// Columns that only inform. They also differ in a sheet that is older than the map, so this is no error.
  void note_unread(const Object& object, const std::vector<SheetField>& fields) {
    const auto note = [&](std::string_view column) { unread_.push_back(fmt::format("row {} {}", row_, column)); };
    const std::string_view base = unguard_text(cell("base"));
    if (base.size() == 4 && is_letter(base[0]) && base != to_string(object.base())) note("base");
    for (const auto& [column, field] : fields) {
      const auto number = field->is_computed ? parse_real(replace_all(trim(cell(column)), ",", ".")) : std::nullopt;
      if (number && std::abs(*number - widen(object.value(*field).real())) > 1e-3) note(column);
    }
  }

  std::vector<Differing> find_differing(const Object& object, std::int32_t level,
                                        const std::vector<SheetField>& fields) {
    std::vector<Differing> differing;
    NameMap<const SheetField*, std::string_view> by_column;
    for (const SheetField& each : fields) by_column[each.column] = &each;
    for (const std::string& heading : header_) {
      const std::string_view column = trim(heading);
      const std::string_view text = cell(column);
      if (text.empty() || is_own_column(object, column)) continue;
      const auto found = by_column.find(column);
      try {
        if (found == by_column.end()) {
          check_stray(object, column, text);
        } else if (auto changed = changed_text(object, *found->second->field, level, text)) {
          differing.push_back({found->second->column, found->second->field, std::move(*changed)});
        }
      } catch (const Error& error) {
        problems_.push_back({row_, std::string(column), error.what()});
      }
    }
    return differing;
  }

  static bool is_own_column(const Object& object, std::string_view column) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(column, name); };
    return column.empty() || is(kKeyColumn) || is("id") || is("base") || is(kFingerprintColumn) ||
           (is(kLevelColumn) && kind_has_levels(object.kind()));
  }

  void check_stray(const Object& object, std::string_view column, std::string_view text) {
    if (trim(text).empty()) return;
    if (object.record().schema->by_column(column).empty()) {
      ignored_.emplace(column);
    } else {
      const Field* field = object.find_field(column);
      throw Error(field != nullptr && field->code && !field->has_levels
                      ? "this field has no levels; set it in the row of level 1"
                      : fmt::format("{} has no such field", describe(object)));
    }
  }

  std::optional<std::string> changed_text(const Object& object, const Field& field, std::int32_t level,
                                          std::string_view text) {
    const Value current = object.value(field, level);
    // A computed value follows its inputs, so the sheet's is stale as soon as one of them is imported.
    if (field.is_computed || (!current.is_text() && trim(text).empty()) ||
        text == object.raw_value(field, level).text())
      return std::nullopt;
    CellReading reading = read_cell(text, field, current, csv_.separator);
    if (reading.lost_point) ++lost_points_;
    if (reading.text == sheet_text(current) && is_known(object, field, level)) return std::nullopt;
    return std::move(reading.text);
  }

  /// The map has changed this row since the export. That is harmless only if the sheet has not.
  void settle_stale(const Object& object, std::int32_t level, const std::vector<Differing>& differing,
                    const Fingerprint& exported) {
    const detail::Record bare = detail::without_edits(object.record());
    const auto is_as_exported = [&](const Differing& each) {
      const Fingerprint::EditedCell digest = Fingerprint::digest(each.column, each.text);
      const auto was_edited = std::ranges::find(exported.edited, digest.column, &Fingerprint::EditedCell::column);
      if (was_edited != exported.edited.end()) return *was_edited == digest;
      return read_cell(each.text, *each.field, Object(bare).value(*each.field, level), ',').text ==
             sheet_text(Object(bare).value(*each.field, level));
    };
    if (std::ranges::all_of(differing, is_as_exported) || is_untouched(object, level, differing, exported)) return;
    std::vector<std::string> columns;
    for (const Differing& each : differing) {
      if (is_as_exported(each)) continue;
      columns.emplace_back(each.column);
      if (force_) want(object, level, each);
    }
    if (force_) return;
    problems_.push_back({row_, join(columns, ", "),
                         fmt::format("{} has changed in the map too, since the export", describe(object)), true});
  }

  /// By the digest of the whole row, which also covers a change in the tables.
  static bool is_untouched(const Object& object, std::int32_t level, const std::vector<Differing>& differing,
                           const Fingerprint& exported) {
    std::vector<Fingerprint::Cell> cells;
    for (const auto& [column, field] : sheet_fields(object, level)) {
      if (field->is_computed || !is_known(object, *field, level)) continue;
      const auto own = std::ranges::find(differing, field, &Differing::field);
      cells.push_back({column, own != differing.end() ? own->text : sheet_text(object.value(*field, level))});
    }
    return Fingerprint::of(row_identity(object, level), cells).row == exported.row;
  }

  void want(const Object& object, std::int32_t level, const Differing& each) {
    try {
      checked_value(object, *each.field, each.text);
      const auto place = std::tuple(object.kind(), object.id(), each.field->index, each.field->has_levels ? level : 1);
      const Wanted& first = edits_.try_emplace(place, Wanted{&object, each.field, each.text, row_}).first->second;
      if (first.text != each.text) throw Error(fmt::format("row {} gives the same field another value", first.row));
    } catch (const Error& error) {
      problems_.push_back({row_, std::string(each.column), error.what()});
    }
  }

  const ObjectData& data_;
  std::string name_;
  const Csv csv_;
  std::span<const std::string> cells_;  // Of the row in hand.
  const std::vector<std::string>& header_;
  bool force_;
  const Diagnostics& diagnostics_;
  NameMap<std::size_t> positions_;
  std::size_t row_ = 0;
  std::map<std::tuple<ObjectKind, Rawcode, std::uint32_t, std::int32_t>, Wanted> edits_;
  std::vector<SheetProblem> problems_;
  std::set<std::string> ignored_;
  std::set<std::string> stamps_;
  std::vector<std::string> unread_;
  std::size_t lost_points_ = 0;
};

}  // namespace

std::vector<SheetProblem> import_sheet(const ObjectData& data, const File& csv, bool force, Editor& editor,
                                       const Diagnostics& diagnostics) {
  return Importer(data, csv, force, diagnostics).run(editor);
}

}  // namespace lode::wc3
