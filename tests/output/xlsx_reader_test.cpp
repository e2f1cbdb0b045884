#include "output/xlsx_reader.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "fuzz/xlsx.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using fuzz::MadeWorkbook;

std::vector<Worksheet> sheets_in(const std::string& bytes) { return output::read_xlsx({"", "a.xlsx", bytes}); }

/// "A1 text Pike" for each cell of the first sheet.
std::vector<std::string> cells_in(const std::string& bytes) {
  constexpr std::array kKinds{"untyped", "text", "number", "percentage", "date", "truth", "error", "uncalculated"};
  const std::vector<Worksheet> sheets = sheets_in(bytes);
  std::vector<std::string> cells;
  for (const Worksheet::Row& row : sheets.at(0).rows) {
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      const SheetCell& cell = row.cells[x];
      if (!cell.text.empty())
        cells.push_back(fmt::format("{} {} {}", cell_name(x, row.number),
                                    kKinds.at(static_cast<std::size_t>(cell.kind)), cell.text));
    }
  }
  return cells;
}

MadeWorkbook one_row(const std::string& cells) { return {{{"S", "<sheetData><row>" + cells + "</row></sheetData>"}}}; }

TEST(XlsxReader, ReadsSharedInlineAndRichText) {
  MadeWorkbook book = one_row(R"(<c t="s"><v>1</v></c><c t="s"><v>2</v></c><c t="s"><v>0</v></c>
    <c t="inlineStr"><v>old</v><is><r><t>a &amp; </t></r><r><t><![CDATA[<b>]]></t></r></is></c>)");
  book.strings = R"(<si/><si><t xml:space="preserve"> Pike </t></si>
    <si><r><rPr><b/></rPr><t>港</t></r><r><t>町</t></r><rPh><t>ミナト</t></rPh></si>)";
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("A1 text  Pike ", "B1 text 港町", "D1 text a & <b>"));
}

TEST(XlsxReader, UndoesTheFormatsEscapes) {
  const auto book = one_row(
      R"(<c t="inlineStr"><is><t>a_x000D_&#10;_x005F_x0041_ _xD83D__xDE00_ _xD83D_ _x12_ _x_x0041_</t></is></c>)");
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("A1 text a\r\n_x0041_ \U0001F600 \uFFFD _x12_ _xA"));
}

TEST(XlsxReader, KeepsTheFifteenDigitsThatASpreadsheetShows) {
  const auto book = one_row(R"(<c><v>0.30000000000000004</v></c><c t="n"><v>461.99999999999994</v></c>
    <c><v>2.5000000000000001E-2</v></c><c><v>420.0</v></c><c><v>999999999999999</v></c><c t="b"><v>1</v></c>)");
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("A1 number 0.3", "B1 number 462", "C1 number 0.025", "D1 number 420",
                                                  "E1 number 999999999999999", "F1 truth TRUE"));
}

TEST(XlsxReader, AFormulaGivesItsSavedValueOrSaysThatItHasNone) {
  MadeWorkbook book = one_row(R"(<c><f>1-1</f><v>0</v></c><c t="str"><f>"a"</f><v>a</v></c>
    <c t="e"><f>1/0</f><v>#DIV/0!</v></c><c><f>A1</f></c><c><f>A2</f><v/></c><c t="str"><f>""</f><v/></c>)");
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("A1 number 0", "B1 text a", "C1 error #DIV/0!", "D1 uncalculated =A1",
                                                  "E1 uncalculated =A2"));
  book.settings = R"(<calcPr fullCalcOnLoad="1"/>)";
  EXPECT_THAT(cells_in(book.bytes()), Contains("A1 uncalculated =1-1"));
}

TEST(XlsxReader, TellsDatesAndPercentagesByTheirFormats) {
  MadeWorkbook book = one_row(R"(<c s="1"><v>1</v></c><c s="2"><v>2</v></c><c s="3"><v>3</v></c><c s="4"><v>4</v></c>
    <c s="5"><v>5</v></c><c s="6"><v>6</v></c><c t="d"><v>2024-03-01</v></c>)");
  book.styles =
      R"(<numFmts><numFmt numFmtId="164" formatCode="[$-407]DD\.MM"/><numFmt numFmtId="165" formatCode="0.0%"/>
    <numFmt numFmtId="166" formatCode="[Red]0&quot; days&quot;\%"/><numFmt numFmtId="167" formatCode="General"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="9"/>
    <xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/></cellXfs>)";
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("A1 date 1", "B1 percentage 2", "C1 date 3", "D1 percentage 4",
                                                  "E1 number 5", "F1 number 6", "G1 date 2024-03-01"));
}

TEST(XlsxReader, PlacesSparseCellsUnderAnyPrefix) {
  const MadeWorkbook book{{{"S", R"(<x:sheetData xmlns:x="http://purl.oclc.org/ooxml/spreadsheetml/main">
    <x:row r="7"><x:c r="AA7"><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row><x:row><x:c s="1"/></x:row>
    <x:row><x:c r="XFD9"><x:v>3</x:v></x:c></x:row></x:sheetData>)"},
                           {"A &amp; B", "<sheetData/><conditionalFormatting/>"}}};
  EXPECT_THAT(cells_in(book.bytes()), ElementsAre("AA7 number 1", "AB7 number 2", "XFD9 number 3"));
  EXPECT_THAT(sheets_in(book.bytes()).at(0).rows, SizeIs(2));
  EXPECT_EQ(sheets_in(book.bytes()).at(1).name, "A & B");
  EXPECT_THAT(sheets_in(book.bytes()).at(1).extras, ElementsAre("conditional formatting"));
}

TEST(XlsxReader, SaysWhatIsWrongAndWhere) {
  const std::string good = one_row("<c><v>12345</v></c>").bytes();
  std::string wide;
  std::string deep;
  for (int i = 0; i < 700; ++i) wide += R"(<row><c r="XFD1"><v>1</v></c></row>)";
  for (int i = 0; i < 70; ++i) deep += "<a>";
  for (const auto& [bytes, problem] :
       Files{{one_row(R"(<c r="C1" t="s"><v>4</v></c>)").bytes(),
              "sheet S, cell C1: the workbook has no shared string '4'"},
             {one_row("<c><v>1,5</v></c>").bytes(), "sheet S, cell A1: expected a number, found '1,5'"},
             {one_row(R"(<c r="XFE1"><v>1</v></c>)").bytes(), "sheet S, row 1: a cell lies outside the sheet"},
             {one_row("<c>").bytes(), "xl/sheet3.xml, line 1: the XML is damaged"},
             {one_row(deep).bytes(), "over the limit of 64 deep"},
             {MadeWorkbook{{{"S", "<sheetData>" + wide + "</sheetData>"}}}.bytes(), "over the limit of 10000000 cells"},
             {replace_all(good, "12345", "12346"), "xl/sheet3.xml: this part of the workbook is damaged"},
             {good.substr(0, good.size() / 2), "is cut short"},
             {fuzz::zip_of({{"_rels/.rels", "<!DOCTYPE a []><a/>"}}), "cannot have a DOCTYPE"},
             {fuzz::zip_of({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}}), "is no .xlsx workbook"},
             {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "is an old .xls workbook, or one with a password"}}) {
    EXPECT_THAT(error_of([&file = bytes] { sheets_in(file); }), AllOf(StartsWith("a.xlsx"), HasSubstr(problem)));
  }
}

}  // namespace
}  // namespace lode::test
