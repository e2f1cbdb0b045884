#include "wow/edit/sheet_import.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/id_map.hpp"
#include "core/ranges.hpp"
#include "core/workspace.hpp"
#include "wow/edit/rows.hpp"
#include "wow/edit/sheet_cell.hpp"

namespace lode::wow {
namespace {

/// Any other heading that a table lacks may be a slip, or show that the sheet is another table's.
bool heads_notes(std::string_view heading) {
  constexpr auto kHeadings =
      std::to_array<std::string_view>({"note", "notes", "comment", "comments", "remark", "remarks"});
  return heading.starts_with('#') || std::ranges::count(kHeadings, lower(heading)) > 0;
}

const Slot& slot_headed(const Layout& layout, std::string_view heading) {
  try {
    return layout.require(heading, {});
  } catch (const Error& error) {
    if (!error.hint().empty()) throw;
    throw Error(problem_of(error), "if the column is your own, start its heading with #");
  }
}

class SheetImport {
 public:
  SheetImport(Draft& table, const HeadedSheet& sheet, Location file, bool removes_missing)
      : table_(table),
        sheet_(sheet),
        file_(std::move(file)),
        removes_missing_(removes_missing),
        old_size_(table.size()),
        maker_(table),
        is_seen_(old_size_) {}

  std::vector<Error> run() && {
    match_columns();
    if (!problems_.empty()) return std::move(problems_);
    table_.layout().id() != nullptr ? take_by_id() : take_by_place();
    std::vector<std::size_t> kept;
    for (std::size_t row = 0; row < table_.size(); ++row) {
      if (!removes_missing_ || row >= old_size_ || is_seen_[row]) kept.push_back(row);
    }
    table_.arrange(kept);
    return std::move(problems_);
  }

 private:
  /// Notes an `Error` of `work` as that cell's problem.
  template <class Work>
  void at_cell(std::size_t column, std::size_t number, Work work) {
    try {
      work();
    } catch (const Error& error) {
      if (problems_.size() < kMostSheetProblems)
        problems_.emplace_back(file_, fmt::format("cell {}: {}", cell_name(column, number), problem_of(error)),
                               error.hint());
    }
  }

  /// A line of spaces is as blank as an empty one.
  void for_each_row(const HeadedSheet::RowVisitor& visit) const {
    sheet_.for_each_row([&](std::size_t number, std::span<const SheetCell> cells) {
      if (std::ranges::any_of(cells, [](const SheetCell& cell) { return !trim(cell.text).empty(); }))
        visit(number, cells);
    });
  }

  void match_columns() {
    const Layout& layout = table_.layout();
    columns_.resize(sheet_.header.size());
    for (std::size_t x = 0; x < columns_.size(); ++x) {
      const std::string& heading = sheet_.header[x];
      // Some definitions count the rows of a table that stores no id.
      const bool is_row_number =
          layout.id() == nullptr && equal_ignoring_case(heading, "ID") && layout.find(heading) == nullptr;
      if (heading.empty() || is_row_number) continue;
      if (heads_notes(heading) && layout.find(heading) == nullptr) continue;
      at_cell(x, sheet_.header_number, [&] {
        const Slot* slot = &slot_headed(layout, heading);
        if (std::ranges::count(columns_, slot) > 0) throw Error(fmt::format("{} has a column already", slot->name));
        columns_[x] = slot;
      });
    }
  }

  /// A workbook leaves out the empty cells that end a row. A line of CSV that does may have been cut short.
  void check_may_be_left_out(const Value& current) const {
    const auto* text = std::get_if<std::string_view>(&current);
    if (sheet_.name.empty() && text != nullptr && !text->empty())
      throw Error("the line ends before this cell, whose text would be lost", "to empty the cell, add its separator");
  }

  void take_cells(std::size_t row, std::size_t number, std::span<const SheetCell> cells) {
    for (std::size_t x = 0; x < std::max(cells.size(), columns_.size()); ++x) {
      static const SheetCell kEmpty;
      const SheetCell& cell = x < cells.size() ? cells[x] : kEmpty;
      at_cell(x, number, [&] {
        if (x >= columns_.size() || sheet_.header[x].empty()) {
          if (!trim(cell.text).empty())
            throw Error("this stands under no heading", "is a separator in a text not within quotes?");
        } else if (columns_[x] != nullptr && (row < old_size_ || !cell.text.empty())) {
          const Slot& slot = *columns_[x];
          if (x >= cells.size()) check_may_be_left_out(table_.value(row, slot));
          if (const auto text = read_sheet_cell(cell, slot, table_.value(row, slot), sheet_.separator))
            table_.set(row, slot, parse_value(slot, *text));
        }
      });
    }
  }

  std::optional<std::int64_t> id_in(std::size_t x, std::size_t number, std::span<const SheetCell> cells) {
    std::optional<std::int64_t> id;
    at_cell(x, number, [&] {
      Slot slot = *columns_[x];
      slot.is_id = false;  // The table may have a negative one already.
      const auto text =
          read_sheet_cell(x < cells.size() ? cells[x] : SheetCell{}, slot, std::int64_t{0}, sheet_.separator);
      id = static_cast<std::int64_t>(bits_in(parse_value(slot, text.value_or("0"))));
    });
    return id;
  }

  void take_by_id() {
    const auto x = static_cast<std::size_t>(std::ranges::find(columns_, table_.layout().id()) - columns_.begin());
    if (x == columns_.size())
      throw Error(file_, fmt::format("has no column {}, which says which row is meant", table_.layout().id()->name));
    struct Rows {
      std::vector<std::size_t> of_table{};
      std::size_t in_sheet = 0, taken = 0;
    };
    IdMap<std::int64_t, Rows> by_id;
    for (std::size_t row = 0; row < old_size_; ++row) by_id[table_.key(row)].of_table.push_back(row);
    std::vector<std::optional<std::int64_t>> ids;
    for_each_row([&](std::size_t number, std::span<const SheetCell> cells) {
      if (const auto id = ids.emplace_back(id_in(x, number, cells))) ++by_id[*id].in_sheet;
    });
    auto id = ids.begin();
    for_each_row([&](std::size_t number, std::span<const SheetCell> cells) {
      const std::optional<std::int64_t> key = *id++;
      if (!key) return;
      at_cell(x, number, [&] {
        auto& [rows, in_sheet, taken] = by_id[*key];
        if (in_sheet > std::max<std::size_t>(rows.size(), 1))
          throw Error(fmt::format("the sheet has the id {} in {} rows", *key, in_sheet));
        // Of the table's rows with one id, the last are the ones that count.
        const std::size_t row = rows.empty() ? maker_.add() : rows[rows.size() - in_sheet + taken++];
        if (row < old_size_) is_seen_[row] = true;
        take_cells(row, number, cells);
      });
    });
  }

  /// Without an id, a row that is filtered out cannot be told from one that is deleted, nor a sorted sheet from a
  /// changed.
  void take_by_place() {
    std::size_t count = 0;
    for_each_row([&](std::size_t, std::span<const SheetCell>) { ++count; });
    const auto is_missing = [&](const Slot& slot) {
      return !slot.name.starts_with("Padding") && std::ranges::count(columns_, &slot) == 0;
    };
    const std::string rows = fmt::format("has {} and the table {}, which has no id", counted(count, "row"), old_size_);
    if (count != old_size_ && std::ranges::any_of(table_.layout().slots(), is_missing))
      throw Error(file_, rows, "to add or remove rows, the sheet must have every column");
    if (count < old_size_ && !removes_missing_)
      throw OptionError(file_, rows, "if the others are to go, say so", "remove-missing");
    std::size_t row = 0;
    for_each_row([&](std::size_t number, std::span<const SheetCell> cells) {
      row < old_size_ ? void(is_seen_[row] = true) : void(maker_.add());
      take_cells(row++, number, cells);
    });
  }

  Draft& table_;
  const HeadedSheet& sheet_;
  Location file_;
  bool removes_missing_;
  std::size_t old_size_;
  RowMaker maker_;
  std::vector<bool> is_seen_;
  std::vector<const Slot*> columns_;  // Null for one that is passed over.
  std::vector<Error> problems_;
};

/// The tab that is called as the table is, or else the only one that has its columns.
HeadedSheet sheet_of(const Draft& table, std::span<const Worksheet> book, const Location& file) {
  std::vector<HeadedSheet> found;
  const Slot* id = table.layout().id();
  for (const Worksheet& tab : book) {
    for (const Slot& slot : id != nullptr ? std::span(id, 1) : table.layout().slots()) {
      auto sheet = headed_sheet(tab, slot.name);
      if (!sheet) continue;
      if (equal_ignoring_case(tab.name, table.name().substr(0, 31))) return *std::move(sheet);
      found.push_back(*std::move(sheet));
      break;
    }
  }
  if (found.size() == 1) return found.front();
  if (found.empty())
    throw Error(file, fmt::format("has no sheet with a column {}", id != nullptr ? id->name : "of " + table.name()));
  throw Error(file, "has several sheets that could be meant: " + some_of(collect(found, &HeadedSheet::name)),
              "call the right one " + table.name());
}

}  // namespace

std::vector<Error> import_sheet(Draft& table, File sheet, const SheetOptions& options) {
  const Location file = sheet.location();
  if (is_workbook(sheet.bytes)) {
    const std::vector<Worksheet> book = options.read_workbook(sheet);
    return SheetImport(table, sheet_of(table, book, file), file, options.removes_missing).run();
  }
  decode_text(sheet, options.encoding);
  Csv csv =
      read_csv(std::move(sheet), [&](std::string_view heading) { return table.layout().find(heading) != nullptr; });
  if (csv.is_padded)
    throw Error(file, "there is a space after each separator, and in a text that space would count",
                "save it without them");
  return SheetImport(table, headed_sheet(std::move(csv)), file, options.removes_missing).run();
}

}  // namespace lode::wow
