// A workbook that is exported, edited, imported and exported again.
#include <map>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "fuzz/xlsx.hpp"
#include "output/xlsx_reader.hpp"
#include "output/xml.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class OpenWorkbook : public ProgramTest {
 protected:
  static constexpr const char* kDate = R"(<c s="1">)";
  static constexpr const char* kPercentage = R"(<c s="2">)";

  void SetUp() override {
    set_game_variable("demo");
    prepare(words_of("lode wc3 set demo hsli ugol=70 ua1c=0.125 -o a.w3x"));
  }

  Outcome wc3(const std::string& line) const { return lode(words_of(trim("lode wc3 " + line))); }
  std::string get(const std::string& what) const { return std::string(trim(wc3("get a.w3x " + what).out)); }

  /// Exports, and keeps each cell as XML, for `save` to write as a spreadsheet would.
  void open(const std::string& flags = {}) {
    prepare(words_of(trim("lode wc3 export a.w3x -o s.xlsx " + flags)));
    exported = output::read_xlsx(read_file(path("s.xlsx")));
    cells.clear();
    for (const Worksheet& sheet : exported) {
      for (const Worksheet::Row& row : sheet.rows) {
        std::vector<std::string>& xml = cells[sheet.name].emplace_back();
        for (const SheetCell& each : row.cells)
          xml.push_back(each.kind == CellKind::number ? number(each.text) : text(each.text));
      }
    }
  }
  static std::string number(const std::string& value, const std::string& tag = "<c>") {
    return tag + "<v>" + value + "</v></c>";
  }
  static std::string text(const std::string& value) {
    return R"(<c t="inlineStr"><is><t>)" + output::xml_text(value) + "</t></is></c>";
  }
  std::string& cell(const std::string& key, const std::string& column, std::ptrdiff_t level = 1) {
    auto& rows = cells.at(key.substr(0, key.find(':')));
    const auto row = std::ranges::find(rows, text(key), [](const auto& each) { return each[0]; }) + (level - 1);
    return row->at(static_cast<std::size_t>(std::ranges::find(rows[0], text(column)) - rows[0].begin()));
  }
  std::string header_of(std::size_t sheet) const {
    std::string header = exported.at(sheet).name + ':';
    for (const SheetCell& each : exported.at(sheet).rows.at(0).cells) header += ' ' + each.text;
    return header;
  }
  void save() const {
    fuzz::MadeWorkbook book{{}, {}, R"(<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="9"/><xf fillId="2"/></cellXfs>)"};
    for (const auto& [name, rows] : cells) {
      std::string xml;
      for (const auto& row : rows) xml += "<row>" + join(row, "") + "</row>";
      book.sheets.emplace_back(name, "<sheetData>" + xml + "</sheetData>");
    }
    write({{"s.xlsx", book.bytes()}});
  }
  Outcome import(const std::string& flags = {}) const {
    save();
    return wc3("import a.w3x s.xlsx --in-place " + flags);
  }

  std::vector<Worksheet> exported;
  std::map<std::string, std::vector<std::vector<std::string>>> cells;
};

TEST_F(OpenWorkbook, UntouchedItChangesNothing) {
  open();
  EXPECT_EQ(wc3("import a.w3x s.xlsx --dry-run").err,
            "note: no value changes\nnote: this was a dry run, so nothing was written\n");
  EXPECT_EQ(import().err, "note: no value changes\n");
}

TEST_F(OpenWorkbook, GivesTheEditsOfEverySheetWithTheValuesOfFormulas) {
  open();
  cell("unit:hsli", "goldcost") = number("77.00000000000001", "<c><f>70*1.1</f>");
  cell("unit:hsli", "cool1") = number("125");
  cell("unit:hpik", "cool1") = number("1.125");
  cell("unit:hpik", "Name") = text("#BOSS ???\nII");
  cell("ability:A000", "Cool", 2) = number("0.30000000000000004");
  cell("item:I000", "goldcost") = text("12");
  const Outcome result = import();
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT((std::vector{get("hsli ugol"), get("hsli ua1c"), get("hpik ua1c"), get("hpik unam"),
                           get("A000 acdn --level 2"), get("I000 igol")}),
              ElementsAre("77", "125", "1.125", "#BOSS ???\r\nII", "0.3", "12"));
}

TEST_F(OpenWorkbook, ACellWithNoUsableValueIsNamedAndNothingIsWritten) {
  open("--kind unit --columns HP,cool1,Tip");
  const std::string before = read("a.w3x");
  cells["unit"] = {cells["unit"][0], cells["unit"][1]};
  for (const auto& [xml, problem] : Files{{"<c><f>D2*2</f></c>", "the formula =D2*2 was saved without its value"},
                                          {R"(<c t="e"><f>X9</f><v>#REF!</v></c>)", "#REF! is a spreadsheet's error"},
                                          {number("45413", kDate), "the spreadsheet has made a date or a time of this"},
                                          {number("1", kPercentage), "100% could be 100 or 1 here"},
                                          {number("1.5"), "uhpm takes a whole number, not '1.5'"},
                                          {number("1", R"(<c t="b">)"), "uhpm takes a whole number, not 'TRUE'"},
                                          {text("1,250"), "'1,250' could be 1.25 or 1250"},
                                          {"<c/>", "the cell is empty"}}) {
    cells["unit"][1][4] = xml;
    const Outcome result = import();
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("s.xlsx, sheet unit, cell E2 (HP): " + problem));
  }
  cells["unit"][1][6] = text("=D2");
  EXPECT_THAT(import().err, HasSubstr("this formula was not calculated"));
  EXPECT_TRUE(read("a.w3x") == before);
}

TEST_F(OpenWorkbook, APercentageIsTakenWhereTheFieldHoldsAFraction) {
  open("--columns cool1");
  cell("unit:hsli", "cool1") = number("0.25", kPercentage);
  EXPECT_EQ(import().status, 0);
  EXPECT_EQ(get("hsli ua1c"), "0.25");
}

TEST_F(OpenWorkbook, OwnSheetsColumnsAndRowsAreLeftAlone) {
  open("--kind unit --columns ugol");
  cell("unit:hsli", "goldcost") = number("9");
  cells["unit"][1].push_back(R"(<c t="e"><v>#N/A</v></c>)");
  cells["unit"].push_back({text("Total"), "<c><f>SUM(E:E)</f></c>"});
  cells["unit"].insert(cells["unit"].begin(), {text("Patch 2")});
  cells["Prices"] = {{text("key"), text("goldcost")}, {text("unit:hsli"), number("1")}};
  EXPECT_THAT(import().err, HasSubstr("these sheets are no exports, and are ignored: Prices"));
  EXPECT_EQ(get("hsli ugol"), "9");
}

TEST_F(OpenWorkbook, ACopyOfASheetCannotUndoItsEdits) {
  open("--kind unit --columns ugol");
  cells["unit (2)"] = cells["unit"];
  cell("unit:hsli", "goldcost") = number("9");
  EXPECT_EQ(import().status, 0);
  EXPECT_THAT(import().err, HasSubstr("sheet unit has this row too"));
  EXPECT_EQ(get("hsli ugol"), "9");
}

TEST_F(OpenWorkbook, KnowsWhoChangedWhatEvenWithFewColumns) {
  open("--columns costs");
  prepare(words_of("lode wc3 set a.w3x hsli ugol=71 --in-place"));
  for (const std::string& gold : {std::string("5"), get("hpik ugol")}) {
    cell("unit:hpik", "goldcost") = number(gold);
    EXPECT_THAT(import().err, HasSubstr("the map has changed these since the export, and keeps its values"));
    EXPECT_EQ(get("hpik ugol") + ' ' + get("hsli ugol"), gold + " 71");
  }
  cell("unit:hsli", "goldcost") = number("72");
  const Outcome conflict = import();
  EXPECT_EQ(conflict.status, 1);
  EXPECT_THAT(conflict.err, HasSubstr("(goldcost): conflict: hsli"));
  EXPECT_EQ(import("--force").status, 0);
  EXPECT_EQ(get("hsli ugol"), "72");
}

TEST_F(OpenWorkbook, IsExportedOverOnlyOnceTheMapHasItsEdits) {
  open("--columns balance");
  cell("unit:hsli", "goldcost") = number("9");
  save();
  const std::string edited = read("s.xlsx");
  EXPECT_THAT(wc3("export a.w3x -o s.xlsx").err,
              AllOf(HasSubstr("(unit:hsli): goldcost is 9"), HasSubstr("wc3 import")));
  EXPECT_TRUE(read("s.xlsx") == edited);
  EXPECT_EQ(import().status, 0);
  EXPECT_TRUE(is_file(path("s.xlsx.imported")));
  EXPECT_EQ(wc3("export a.w3x -o s.xlsx").status, 0);
  EXPECT_FALSE(is_file(path("s.xlsx.imported")));
}

TEST_F(OpenWorkbook, IsNotExportedOverWhileItHasWhatNoMapCanHold) {
  open("--kind unit --columns ugol");
  cell("unit:hsli", "goldcost") = number("70", R"(<c s="3"><f>7*10</f>)");
  cells["Notes"] = {{text("Nerf them")}};
  save();
  const Outcome result = wc3("export a.w3x -o s.xlsx");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("the sheet Notes, formatted cells in sheet unit, formulas in sheet unit"));
}

TEST_F(OpenWorkbook, ANarrowSheetThatNobodyTouchedIsReplacedWhateverTheMapHasLost) {
  open("--kind item --columns igol");
  save();
  prepare(words_of("lode wc3 export a.w3x --kind item --columns igol -o s.csv"));
  prepare(words_of("lode wc3 remove a.w3x I000 --in-place"));
  for (const std::string name : {"s.csv", "s.xlsx"}) EXPECT_EQ(wc3("export a.w3x --kind item -o " + name).status, 0);
}

TEST_F(OpenWorkbook, HasTheColumnsThatAreAskedFor) {
  open("--columns \"Gold Cost,uhpm\" --columns cool1,HP --kind unit");
  EXPECT_EQ(header_of(0), "unit: key id base Name goldcost HP cool1 fingerprint");
  open("--columns changed --kind unit");
  EXPECT_THAT(header_of(0), AllOf(HasSubstr(" cool1 "), Not(HasSubstr(" sides1 "))));
  open("--columns Cool");
  EXPECT_THAT(exported, SizeIs(1));
  EXPECT_EQ(header_of(0), "ability: key id base level Name Cool fingerprint");
  for (const auto& [preset, column] : Files{{"balance", " HP "},
                                            {"combat", " cool1 "},
                                            {"costs", " goldcost "},
                                            {"techtree", " Requires "},
                                            {"text", " Ubertip "},
                                            {"looks", " file "}}) {
    open("--columns " + preset);
    EXPECT_THAT(header_of(0), AllOf(HasSubstr(column), Not(HasSubstr(" collision "))));
  }
  EXPECT_THAT(wc3("export a.w3x --kind unit --columns ugol --json").json().at(0).at("fields"), SizeIs(1));
  EXPECT_THAT(wc3("export a.w3x --columns goldcots").err, HasSubstr("did you mean goldcost"));
  EXPECT_THAT(wc3("export a.w3x --columns HP -o a.sqlite").err, HasSubstr("a database has every column"));
}

TEST_F(OpenWorkbook, SurvivesAnEditInLibreOffice) {
  const auto convert = [&](const std::string& file, const std::string& format) {
    return run({"soffice", "-env:UserInstallation=file://" + to_text(path("profile")), "--headless", "--convert-to",
                format, file})
               .status == 0;
  };
  prepare(words_of("lode wc3 set a.w3x hsli uhpm=4321 --in-place"));
  open();
  if (!convert("s.xlsx", "fods")) GTEST_SKIP() << "LibreOffice is not installed";
  // In its own format, an edit is a change of text. It calculates a formula that has no value.
  std::string flat = read("s.fods");
  const std::size_t value = flat.find(R"(office:value-type="float" office:value="4321")");
  ASSERT_NE(value, std::string::npos);
  flat.replace(value, flat.find("</table:table-cell>", value) - value, R"(table:formula="of:=420*1.1">)");
  write({{"s.fods", replace_all(flat, ">Harbour Guard<", ">Hafenwächter<")}});
  ASSERT_TRUE(convert("s.fods", "xlsx"));

  const Outcome result = wc3("import a.w3x s.xlsx --in-place --json");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.json().at("objects"), SizeIs(2));
  EXPECT_EQ(get("hsli uhpm") + ' ' + get("h001 unam"), "462 Hafenwächter");
  EXPECT_THAT(wc3("export a.w3x -o s.xlsx").err, HasSubstr("would be lost: formulas in sheet unit\n"));
}

}  // namespace
}  // namespace lode::test
