#include "output/sheets.hpp"

#include <expat.h>
#include <fmt/format.h>
#include <minizip/unzip.h>
#include <xlsxwriter.h>

#include <array>
#include <atomic>
#include <cmath>
#include <ctime>

#include "core/numbers.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "output/xml.hpp"

namespace lode::output {
namespace {

constexpr std::size_t kNarrowestColumn = 8;
constexpr std::size_t kWidestSheetColumn = 32;
/// A streamed sheet holds one row in memory, but keeps a temporary file open, and a program may have only a few
/// hundred.
constexpr std::size_t kMostStreamedSheets = 64;

/// Whether the current member of `zip` is well-formed XML.
bool is_whole_part(unzFile zip) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
  if (!parser || unzOpenCurrentFile(zip) != UNZ_OK) return false;
  std::array<char, 16384> piece{};
  for (int size = 1; size > 0;) {
    size = unzReadCurrentFile(zip, piece.data(), static_cast<unsigned>(piece.size()));
    if (size < 0 || XML_Parse(parser.get(), piece.data(), size, size == 0 ? 1 : 0) != XML_STATUS_OK) return false;
  }
  return unzCloseCurrentFile(zip) == UNZ_OK;
}

/// libxlsxwriter builds each part of a workbook in a temporary file, and does not notice when that disk is full.
bool has_whole_parts(const std::filesystem::path& workbook) {
  std::atomic<std::size_t> next_part = 0;
  std::atomic<bool> is_whole = true;
  // Each thread walks all the parts, and checks those that no other has taken.
  parallel_for(usable_threads(0), 0, {}, [&](std::size_t /*thread*/, const Diagnostics& /*diagnostics*/) {
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen64(to_text(workbook).c_str()), unzClose);
    int status = unzGoToFirstFile(zip.get());
    for (std::size_t part = 0, own = next_part++; status == UNZ_OK; ++part, status = unzGoToNextFile(zip.get())) {
      if (part != own) continue;
      if (!is_whole_part(zip.get())) break;
      own = next_part++;
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) is_whole = false;
  });
  return is_whole;
}

lxw_workbook* start_workbook(const std::filesystem::path& path, std::size_t sheets) {
  lxw_workbook_options options{};
  options.constant_memory = sheets <= kMostStreamedSheets ? LXW_TRUE : LXW_FALSE;
  return workbook_new_opt(to_text(path).c_str(), &options);
}

class Workbook {
 public:
  Workbook(PendingFile& file, std::size_t sheets)
      : location_(file.location()), path_(file.hand_over()), book_(start_workbook(path_, sheets)) {
    if (book_ == nullptr) throw Error(location_, "cannot be started");
    // With a fixed date the same tables give the same bytes, and version control sees no change.
    constexpr std::time_t kStartOf2000 = 946'684'800;
    lxw_doc_properties properties{};
    properties.created = kStartOf2000;
    workbook_set_properties(book_.get(), &properties);
    heading_ = workbook_add_format(book_.get());
    format_set_bold(heading_);
    format_set_bottom(heading_, LXW_BORDER_THIN);
    // Marked as text, a cell also stays text when someone edits it.
    text_ = workbook_add_format(book_.get());
    format_set_num_format(text_, "@");
  }

  void add_sheet(const Table& table) {
    lxw_worksheet* sheet = workbook_add_worksheet(book_.get(), sheet_name(table.name).c_str());
    if (sheet == nullptr) throw Error(location_, "cannot be written: no temporary file could be made for a sheet");
    if (table.columns.empty() || table.columns.size() > LXW_COL_MAX) {
      throw Error(location_, fmt::format("cannot hold a sheet '{}' of {} columns", table.name, table.columns.size()),
                  "a sheet holds 1 to 16,384 columns");
    }
    std::vector<std::size_t> widths;
    for (const Column& column : table.columns) {
      const auto x = static_cast<lxw_col_t>(widths.size());
      worksheet_write_string(sheet, 0, x, workbook_text(column.name).c_str(), heading_);
      if (!column.note.empty()) worksheet_write_comment(sheet, 0, x, workbook_text(column.note).c_str());
      widths.push_back(column.name.size() + 3);  // Room for the filter's button.
    }
    lxw_row_t y = 0;
    table.rows([&](std::span<const Cell> row) {
      ++y;
      for (std::size_t x = 0; x < row.size(); ++x) {
        if (const lxw_error error = write(sheet, y, static_cast<lxw_col_t>(x), row[x]); error != LXW_NO_ERROR) {
          throw Error(
              location_,
              fmt::format("sheet {}, row {}, column {}: {}", table.name, y + 1, table.columns[x].name,
                          lxw_strerror(error)),
              "a sheet holds 1,048,576 rows and 32,767 characters in a cell; .sqlite and .jsonl have no such limits");
        }
        if (const auto* text = std::get_if<std::string>(&row[x])) widths[x] = std::max(widths[x], text->size() + 1);
      }
    });
    for (std::size_t x = 0; x < widths.size(); ++x) {
      const auto width = static_cast<double>(std::clamp(widths[x], kNarrowestColumn, kWidestSheetColumn));
      worksheet_set_column(sheet, static_cast<lxw_col_t>(x), static_cast<lxw_col_t>(x), width, nullptr);
    }
    worksheet_freeze_panes(sheet, 1, static_cast<lxw_col_t>(table.key_columns));
    worksheet_autofilter(sheet, 0, 0, y, static_cast<lxw_col_t>(widths.size() - 1));
  }

  void close() {
    const auto held = hold_interruptions();  // The library makes files of its own now.
    const lxw_error error = workbook_close(book_.release());
    if (error != LXW_NO_ERROR) throw Error(location_, fmt::format("cannot be written: {}", lxw_strerror(error)));
    if (!has_whole_parts(path_))
      throw Error(location_, "cannot be written: the disk that holds temporary files may be full");
  }

 private:
  struct Discard {
    void operator()(lxw_workbook* book) const { lxw_workbook_free(book); }
  };

  /// Excel allows 31 characters, none of them special, and no two names that differ only in case.
  std::string sheet_name(const std::string& table) {
    constexpr std::size_t kLongest = 31;
    std::string plain = replace_all(table, "::", "_");
    std::ranges::replace_if(plain, [](char c) { return !is_letter(c) && !is_digit(c) && c != ' ' && c != '-'; }, '_');
    std::string name = plain.substr(0, kLongest);
    for (int copy = 2; !sheet_names_.try_emplace(name).second; ++copy)
      name = fmt::format("{}~{}", plain.substr(0, kLongest - 6), copy);
    return name;
  }

  lxw_error write(lxw_worksheet* sheet, lxw_row_t y, lxw_col_t x, const Cell& cell) const {
    if (const auto* text = std::get_if<std::string>(&cell))
      return text->empty() ? LXW_NO_ERROR : worksheet_write_string(sheet, y, x, workbook_text(*text).c_str(), text_);
    if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
      // A spreadsheet keeps 15 digits of a number.
      constexpr std::int64_t kLargest = 999'999'999'999'999;
      if (*integer > kLargest || *integer < -kLargest) return write(sheet, y, x, to_string(cell));
      return worksheet_write_number(sheet, y, x, static_cast<double>(*integer), nullptr);
    }
    if (std::holds_alternative<std::monostate>(cell)) return LXW_NO_ERROR;
    const double real = std::holds_alternative<float>(cell) ? widen(std::get<float>(cell)) : std::get<double>(cell);
    if (!std::isfinite(real)) return worksheet_write_string(sheet, y, x, to_string(cell).c_str(), text_);
    return worksheet_write_number(sheet, y, x, real, nullptr);
  }

  Location location_;
  std::filesystem::path path_;
  std::unique_ptr<lxw_workbook, Discard> book_;
  NameMap<bool> sheet_names_;
  lxw_format* heading_ = nullptr;
  lxw_format* text_ = nullptr;
};

}  // namespace

void write_xlsx(PendingFile& file, std::span<const Table> tables) {
  Workbook book(file, tables.size());
  for (const Table& table : tables) book.add_sheet(table);
  book.close();
  seal_workbook(file);
}

}  // namespace lode::output
