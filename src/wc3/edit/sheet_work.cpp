#include "wc3/edit/sheet_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/unicode.hpp"
#include "wc3/edit/sheet_file.hpp"
#include "wc3/edit/sheet_row.hpp"

namespace lode::wc3 {
namespace {

std::string describe_work(const DifferingCell& cell) {
  if (cell.reading.text.empty()) return fmt::format("{} is cleared", cell.column);
  if (cell.field->type == ValueType::text) return fmt::format("{} is changed", cell.column);
  return fmt::format("{} is {}", cell.column, cell.reading.text);
}

class WorkFinder {
 public:
  WorkFinder(const ObjectData& data, const ImportLog& log) : rows_(data, log) {}

  std::vector<std::string> run(const SheetFile& file) && {
    for (const HeadedSheet& sheet : file.sheets) read(sheet);
    for (const std::string& column : own_columns_) work_.push_back(fmt::format("the added column '{}'", column));
    return std::move(work_);
  }

 private:
  void read(const HeadedSheet& sheet) {
    const std::string prefix = sheet.name.empty() ? "" : sheet.name + ' ';
    rows_.start(sheet);
    if (sheet.header_number > 1) work_.push_back(fmt::format("the {}rows above the header", prefix));
    sheet.for_each_row([&](std::size_t number, RowCells cells) {
      const std::string name = fmt::format("{}row {}", prefix, number);
      try {
        read_row(name, cells);
      } catch (const Error& error) {
        if (!rows_.is_whole_and_untouched(cells)) work_.push_back(fmt::format("{}: {}", name, error.what()));
      }
    });
  }

  void read_row(const std::string& name, RowCells cells) {
    const std::optional<SheetRow> row = rows_.read(cells);
    if (!row) return work_.push_back(name + " is added");
    const auto add = [&](const std::string& what) {
      work_.push_back(fmt::format("{} ({}): {}", name, sheet_key(*row->object), what));
    };
    // These differ once the map has changed, even if nobody edited the sheet.
    if (row->is_map_as_exported) {
      for (const std::string_view column : row->unread) add(fmt::format("{} is changed", column));
    }
    if ((row->differing.empty() && row->strays.empty()) || rows_.is_whole_and_untouched(cells)) return;
    for (const DifferingCell& cell : row->differing) {
      if (cell.is_work()) add(describe_work(cell));
    }
    for (const StrayCell& cell : row->strays) {
      if (cell.problem.empty()) {
        own_columns_.insert(cell.column);
      } else {
        add(cell.column + " is filled in");
      }
    }
  }

  SheetRows rows_;
  std::vector<std::string> work_;
  std::set<std::string> own_columns_;
};

bool has_column(std::string_view csv_bytes, std::string_view name) {
  try {
    File file;
    file.bytes = csv_bytes;
    // A sheet in a code page is still a sheet, and the headings that matter are ASCII.
    if (!convert_utf16(file)) file.bytes = valid_utf8(file.bytes);
    return std::ranges::any_of(read_csv(std::move(file), kKeyColumn).header,
                               [&](const std::string& heading) { return equal_ignoring_case(heading, name); });
  } catch (const Error&) {
    return false;
  }
}

/// What a workbook holds that no import takes into the map.
std::vector<std::string> beyond_values(const SheetFile& file) {
  std::vector<std::string> found;
  for (const Worksheet& sheet : *file.workbook) {
    if (std::ranges::count(file.own_sheets, sheet.name) > 0) {
      found.push_back("the sheet " + sheet.name);
      continue;
    }
    std::set<std::string> extras = sheet.extras;
    for (const Worksheet::Row& row : sheet.rows) {
      if (std::ranges::any_of(row.cells, &SheetCell::is_formula)) extras.emplace("formulas");
      if (row.number > 1 && std::ranges::any_of(row.cells, &SheetCell::is_styled)) extras.emplace("formatted cells");
    }
    for (const std::string& extra : extras) found.push_back(fmt::format("{} in sheet {}", extra, sheet.name));
  }
  return found;
}

std::string how_to_import(const std::filesystem::path& sheet) {
  return fmt::format("take them in first: lode wc3 import MAP {} --in-place", to_text(sheet));
}

}  // namespace

FileKind sparing_sheets(const FileKind& text) {
  return {"a report in CSV",
          [is_text = text.describes](const std::filesystem::path& old) {
            return is_text(old) && !has_column(read_file(old).bytes, kFingerprintColumn);
          },
          [](const std::filesystem::path& old, const std::filesystem::path& fresh) {
            if (has_column(read_file(old).bytes, kKeyColumn) && !has_column(read_file(fresh).bytes, kKeyColumn))
              throw Refusal({.file = to_text(old)}, "is a sheet of objects, which would be lost", "write elsewhere");
          }};
}

std::vector<std::string> work_in_sheet(const std::filesystem::path& sheet, const ObjectData& data) {
  try {
    const ImportLog log = read_import_log(sheet);
    File file = read_file(sheet);
    // The sheet may have been saved as UTF-8 since the log noted its code page.
    if (!is_valid_utf8(file.bytes)) decode_text(file, log.encoding);
    return WorkFinder(data, log).run(read_sheet_file(std::move(file)));
  } catch (const Error& error) {
    return {error.what()};
  }
}

FileKind sheet_kind(const ObjectData& data) {
  return {"a sheet that lode exported",
          [](const std::filesystem::path& old) { return has_column(read_file(old).bytes, kFingerprintColumn); },
          [data](const std::filesystem::path& old, const std::filesystem::path&) {
            const std::vector<std::string> work = work_in_sheet(old, data);
            if (work.empty()) return;
            throw Refusal({.file = to_text(old)}, "has edits that the map lacks, which would be lost: " + some_of(work),
                          how_to_import(old));
          }};
}

void protect_workbook(const std::filesystem::path& old, const ObjectData& data, const WorkbookReader& read_workbook) {
  std::vector<std::string> edits;
  std::vector<std::string> extras;
  try {
    const ImportLog log = read_import_log(old);
    const SheetFile file = read_sheet_file(read_file(old), read_workbook);
    edits = WorkFinder(data, log).run(file);
    if (file.workbook) extras = beyond_values(file);
  } catch (const Error& error) {
    extras.emplace_back(error.what());
  }
  const auto refuse = [&](std::string_view what, const std::vector<std::string>& work, const std::string& advice) {
    if (work.empty()) return;
    throw Refusal(
        {.file = to_text(old)},
        fmt::format("was last saved by another program, and has {}, which would be lost: {}", what, some_of(work)),
        advice);
  };
  refuse("edits that the map lacks", edits, how_to_import(old));
  refuse("more than the map's values", extras, "go on editing and importing it, or write elsewhere");
}

}  // namespace lode::wc3
