#include "output/xlsx_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "output/xml.hpp"
#include "output/xml_package.hpp"

namespace lode::output {
namespace {

constexpr std::size_t kLastSheetRow = 1'048'576;

/// The elements of a sheet that hold work which is in no cell.
constexpr auto kSheetExtras =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"drawing", "charts or pictures"},
                                                                  {"conditionalFormatting", "conditional formatting"},
                                                                  {"dataValidation", "rules of validation"},
                                                                  {"hyperlink", "links"},
                                                                  {"tablePart", "tables"}});

struct CellStyle {
  CellKind number_kind = CellKind::number;
  bool is_styled = false;
};

std::size_t number_in(const XmlElement& element, std::string_view attribute) {
  return parse_integer<std::size_t>(element.attribute(attribute)).value_or(0);
}

/// The formats that need no code: ECMA-376, 18.8.30. Those from 27 are the dates of East Asia and Thailand.
CellKind kind_of_built_in_format(std::size_t id) {
  const auto is_within = [id](std::size_t first, std::size_t last) { return id >= first && id <= last; };
  if (is_within(9, 10) || is_within(67, 68)) return CellKind::percentage;
  const bool is_date =
      is_within(14, 22) || is_within(27, 36) || is_within(45, 47) || is_within(50, 58) || is_within(71, 81);
  return is_date ? CellKind::date : CellKind::number;
}

CellKind kind_of_format(std::string_view code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = lower(code[at]);
    if (c == '%') return CellKind::percentage;
    if (std::string_view("ymdhs").find(c) != std::string_view::npos) return CellKind::date;
    // What is quoted or escaped is only shown, and brackets hold a colour, a language or a condition.
    if (c == '\\' || c == '_' || c == '*') ++at;
    if (c == '"' || c == '[') at = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
  }
  return CellKind::number;
}

/// The column of "C7", from 0. It is past the last one for a name that has none.
std::size_t column_in(std::string_view name) {
  std::size_t column = 0;
  for (const char c : name.substr(0, 4)) {
    if (!is_letter(c)) break;
    column = column * 26 + static_cast<std::size_t>(upper(c) - 'A' + 1);
  }
  return column == 0 ? kMostCsvColumns : column - 1;
}

/// Whether `element` is a piece of a string, and not the guide to its pronunciation.
bool is_run_of_text(const XmlElement& element) {
  return element.name == "t" && std::ranges::count(element.path, "rPh") == 0;
}

class XlsxReader {
 public:
  explicit XlsxReader(const File& file) : file_(file), package_(file) {}

  std::vector<Worksheet> read() && {
    const std::vector<Relationship> roots = package_.relationships_of("");
    const auto book = std::ranges::find(roots, "officeDocument", &Relationship::type);
    if (book == roots.end() || !book->part.ends_with(".xml"))
      throw Error(file_.location(), "is no .xlsx workbook", "save it as one");
    const std::vector<Relationship> parts = package_.relationships_of(book->part);
    for (const Relationship& each : parts) {
      if (each.type == "sharedStrings") read_strings(each.part);
      if (each.type == "styles") read_styles(each.part);
    }
    std::vector<Worksheet> sheets;
    for (const auto& [name, id] : read_tabs(book->part)) {
      const auto part = std::ranges::find(parts, id, &Relationship::id);
      if (part == parts.end()) throw Error(file_.location(), fmt::format("sheet {} is listed, but missing", name));
      sheet_ = {name};
      if (part->type == "worksheet") read_sheet(part->part);
      sheets.push_back(std::move(sheet_));
    }
    if (sheets.empty()) throw Error(file_.location(), "is no .xlsx workbook: it has no sheet");
    return sheets;
  }

 private:
  /// A cell as its element has it.
  struct StoredCell {
    std::string type;
    std::size_t style = 0;
    std::optional<std::string> value{};
    std::optional<std::string> formula{};
    std::string inline_text{};
  };

  [[noreturn]] void fail(const std::string& problem) const {
    throw Error(file_.location(), fmt::format("sheet {}, cell {}: {}", sheet_.name, cell_name(column_, row_), problem));
  }

  void count(std::size_t cells, std::size_t text_bytes) {
    if ((cells_ += cells) > kMostWorkbookCells)
      throw Error(file_.location(), fmt::format("has over the limit of {} cells", kMostWorkbookCells));
    if ((text_bytes_ += text_bytes) > kMostWorkbookTextBytes)
      throw Error(file_.location(), fmt::format("has over the limit of {} MiB of text", kMostWorkbookTextBytes >> 20));
  }

  /// Each sheet's name, and the id of its part.
  std::vector<std::pair<std::string, std::string>> read_tabs(const std::string& part) {
    std::vector<std::pair<std::string, std::string>> tabs;
    const auto start = [&](const XmlElement& element) {
      if (element.name == "sheet")
        tabs.emplace_back(from_workbook_text(element.attribute("name")), element.attribute("id"));
      if (tabs.size() > kMostWorksheets)
        throw Error(file_.location(), fmt::format("has over the limit of {} sheets", kMostWorksheets));
      if (element.name != "calcPr") return;
      const std::string_view asks = element.attribute("fullCalcOnLoad");
      awaits_calculation_ = asks == "1" || asks == "true";
    };
    package_.read(part, {start});
    return tabs;
  }

  void read_strings(const std::string& part) {
    std::string text;
    const auto end = [&](const XmlElement& element) {
      if (is_run_of_text(element)) text += from_workbook_text(element.text);
      if (element.name != "si") return;
      if (strings_.size() >= kMostWorkbookCells) count(kMostWorkbookCells + 1, 0);
      strings_.push_back(std::exchange(text, {}));
    };
    package_.read(part, {{}, end});
  }

  void read_styles(const std::string& part) {
    constexpr std::size_t kTextFormat = 49;
    std::map<std::size_t, std::string> codes{{0, "General"}, {kTextFormat, "@"}};
    std::optional<std::array<std::size_t, 3>> usual;
    const auto start = [&](const XmlElement& element) {
      if (element.name == "numFmt" && element.parent == "numFmts")
        codes[number_in(element, "numFmtId")] = element.attribute("formatCode");
      if (element.name != "xf" || element.parent != "cellXfs") return;
      const std::array look{number_in(element, "fontId"), number_in(element, "fillId"), number_in(element, "borderId")};
      if (!usual) usual = look;
      const std::size_t format = number_in(element, "numFmtId");
      const auto code = codes.find(format);
      const bool has_code = code != codes.end();
      const bool is_plain = has_code && (code->second == "General" || code->second == "@");
      count(1, 0);
      styles_.push_back(
          {has_code ? kind_of_format(code->second) : kind_of_built_in_format(format), !is_plain || look != usual});
    };
    package_.read(part, {start});
  }

  void read_sheet(const std::string& part) {
    row_ = 0;
    package_.read(part, {[&](const XmlElement& element) { start_in_sheet(element); },
                         [&](const XmlElement& element) { end_in_sheet(element); }});
    // A heading's comment only says what its column means.
    const auto note_comment = [&](const XmlElement& element) {
      const std::string_view cell = element.attribute("ref");
      if (element.name == "comment" && cell != cell_name(column_in(cell), 1)) sheet_.extras.emplace("comments");
    };
    for (const Relationship& each : package_.relationships_of(part)) {
      if (each.type == "comments") package_.read(each.part, {note_comment});
      if (each.type == "drawing" && is_blank_drawing(each.part)) sheet_.extras.erase("charts or pictures");
    }
  }

  /// Google Sheets gives every sheet one.
  bool is_blank_drawing(const std::string& part) {
    bool is_blank = true;
    package_.read(part, {[&](const XmlElement& element) { is_blank = element.parent.empty(); }});
    return is_blank;
  }

  void start_in_sheet(const XmlElement& element) {
    // A row or a cell that does not say where it is follows the one before.
    if (element.name == "c" && element.parent == "row") {
      const std::string_view name = element.attribute("r");
      column_ = name.empty() ? next_column_ : column_in(name);
      next_column_ = column_ + 1;
      if (column_ >= kMostCsvColumns || row_ == 0 || row_ > kLastSheetRow)
        throw Error(file_.location(),
                    fmt::format("sheet {}, row {}: a cell lies outside the sheet", sheet_.name, row_));
      cell_ = {std::string(element.attribute("t")), number_in(element, "s")};
    } else if (element.name == "row" && element.parent == "sheetData") {
      row_ = element.attribute("r").empty() ? row_ + 1 : number_in(element, "r");
      next_column_ = 0;
    }
    for (const auto& [name, words] : kSheetExtras) {
      if (element.name == name) sheet_.extras.emplace(words);
    }
  }

  void end_in_sheet(const XmlElement& element) {
    if (element.parent == "c" && element.name == "v") cell_.value = from_workbook_text(element.text);
    if (element.parent == "c" && element.name == "f") cell_.formula = element.text;
    if (is_run_of_text(element)) cell_.inline_text += from_workbook_text(element.text);
    if (element.name != "c" || element.parent != "row") return;

    SheetCell cell = value_of_cell();
    cell.is_formula = cell_.formula.has_value();
    cell.is_styled = style().is_styled;
    if (cell.text.empty() && !cell.is_formula) return;
    if (sheet_.rows.empty() || sheet_.rows.back().number != row_) sheet_.rows.push_back({row_, {}});
    std::vector<SheetCell>& cells = sheet_.rows.back().cells;
    const std::size_t width = std::max(cells.size(), column_ + 1);
    count(std::max<std::size_t>(width - cells.size(), 1), cell.text.size());
    cells.resize(width);
    cells[column_] = std::move(cell);
  }

  CellStyle style() const { return cell_.style < styles_.size() ? styles_[cell_.style] : CellStyle(); }

  SheetCell value_of_cell() const {
    if (!cell_.inline_text.empty()) return {cell_.inline_text, CellKind::text};
    const std::string& type = cell_.type;
    const std::string text = cell_.value.value_or("");
    const std::string_view word = trim(text);
    const bool is_text = type == "str" || type == "inlineStr";
    // A library that cannot calculate stores nothing, or 0 and a request to calculate on loading.
    if (cell_.formula && (!cell_.value || (word.empty() && !is_text) || (word == "0" && awaits_calculation_)))
      return {'=' + *cell_.formula, CellKind::uncalculated};
    if (is_text) return {text, CellKind::text};
    if (word.empty()) return {};
    if (type == "e") return {text, CellKind::error};
    if (type == "d") return {text, CellKind::date};
    if (type == "b") return {word == "0" || word == "false" ? "FALSE" : "TRUE", CellKind::truth};
    if (type == "s") {
      const std::size_t index = parse_integer<std::size_t>(word).value_or(strings_.size());
      if (index >= strings_.size()) fail(fmt::format("the workbook has no shared string '{}'", word));
      return {strings_[index], CellKind::text};
    }
    const auto number = parse_real(word);
    if (!number) fail(fmt::format("expected a number, found '{}'", word));
    // The digits past the 15th are the noise of binary arithmetic, which no spreadsheet shows. Adding 0 turns -0 to 0.
    return {format_real(parse_real(fmt::format("{:.15g}", *number)).value_or(*number) + 0.0), style().number_kind};
  }

  const File& file_;
  XmlPackage package_;
  std::vector<std::string> strings_;
  std::vector<CellStyle> styles_;
  bool awaits_calculation_ = false;
  std::size_t cells_ = 0;
  std::size_t text_bytes_ = 0;

  // What is being read.
  Worksheet sheet_;
  StoredCell cell_;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::size_t next_column_ = 0;
};

}  // namespace

std::vector<Worksheet> read_xlsx(const File& file) {
  if (is_workbook(file.bytes) && !file.bytes.starts_with("PK"))
    throw Error(file.location(), "is an old .xls workbook, or one with a password",
                "save it as .xlsx, with no password");
  return XlsxReader(file).read();
}

}  // namespace lode::output
