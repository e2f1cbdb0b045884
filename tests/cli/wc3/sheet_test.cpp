// A sheet that is edited, imported and exported many times over.
#include "core/csv.hpp"
#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"
#include "wc3/edit/sheet_work.hpp"

namespace lode::test {
namespace {

using testing::EndsWith;

class OpenSheet : public ProgramTest {
 protected:
  void SetUp() override {
    set_game_variable("demo");
    ASSERT_EQ(lode({"wc3", "set", "demo", "hsli", "ugol=70", "Tip=Hire", "-o", "a.w3x"}).status, 0);
    open("unit");
  }

  /// Exports, and keeps the rows as a spreadsheet does: `save` never looks at the file again.
  void open(const std::string& kind) {
    std::filesystem::remove(path("s.csv"));
    ASSERT_EQ(lode({"wc3", "export", "a.w3x", "--kind", kind, "-o", "s.csv"}).status, 0);
    const Csv csv = read_csv(read_file(path("s.csv")), "key");
    rows = {csv.header};
    csv.for_each_row([&](std::size_t, const CsvRow& row) { rows.push_back(row); });
  }
  std::string& cell(const std::string& key, const std::string& column, std::ptrdiff_t level = 1) {
    const auto row = std::ranges::find(rows, key, [](const CsvRow& each) { return each[0]; }) + (level - 1);
    return row->at(static_cast<std::size_t>(std::ranges::find(rows[0], column) - rows[0].begin()));
  }
  void save(const std::string& separator = ",") const {
    std::string text;
    for (CsvRow row : rows) {
      for (std::string& each : row) each = '"' + replace_all(each, "\"", "\"\"") + '"';
      text += join(row, separator) + "\n";
    }
    write({{"s.csv", text}});
  }
  Outcome import(const std::vector<std::string>& flags = {"--in-place"}) const {
    save();
    std::vector<std::string> words{"wc3", "import", "a.w3x", "s.csv"};
    words.insert(words.end(), flags.begin(), flags.end());
    return lode(words);
  }
  void set(const std::string& id, const std::string& change) const {
    ASSERT_EQ(lode({"wc3", "set", "a.w3x", id, change, "--in-place"}).status, 0);
  }
  wc3::ObjectData data() const { return wc3::ObjectData::resolve(sample_game(), wc3::Map::open(path("a.w3x"))); }
  std::string value(std::string_view id, std::string_view field, std::int32_t level = 1) const {
    return get(data(), id, field, level);
  }
  std::vector<std::string> work(const std::string& separator = ",") const {
    save(separator);
    return wc3::work_in_sheet(path("s.csv"), data());
  }

  std::vector<CsvRow> rows;
};

TEST_F(OpenSheet, ACellThatIsSetBackIsImported) {
  for (const char* column : {"goldcost", "lumbercost"}) {  // The map edits the first, and not the second.
    const std::string exported = cell("unit:hsli", column);
    for (const std::string& next : {std::string("200"), std::string("300"), exported}) {
      cell("unit:hsli", column) = next;
      EXPECT_THAT(work(), ElementsAre(EndsWith(std::string("(unit:hsli): ") + column + " is " + next)));
      EXPECT_EQ(import().status, 0);
      EXPECT_EQ(value("hsli", column), next);
      EXPECT_THAT(work(), IsEmpty());
    }
  }
  EXPECT_FALSE(is_file(path("s.csv.imported")));
}

TEST_F(OpenSheet, ImportingTwiceIsHarmless) {
  cell("unit:hsli", "goldcost") = "200";
  cell("unit:hsli", "defType") = "HERO";
  ASSERT_EQ(import().status, 0);
  ASSERT_EQ(value("hsli", "ugol"), "200");
  const std::string once = read("a.w3x");
  const Outcome again = import();
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.err, Not(HasSubstr("warning")));
  EXPECT_EQ(read("a.w3x"), once);
}

TEST_F(OpenSheet, ItsOwnImportsAreNoConflict) {
  open("ability");
  cell("ability:A000", "Name") = "Undertow";
  ASSERT_EQ(import().status, 0);
  cell("ability:A000", "Cost", 1) = "11";
  cell("ability:A000", "Cost", 2) = "12";
  const Outcome result = import();
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, Not(HasSubstr("warning")));
  EXPECT_EQ(value("A000", "Name") + value("A000", "Cost", 1) + value("A000", "Cost", 2), "Undertow1112");
}

TEST_F(OpenSheet, ATeammatesEditIsNeverSetBack) {
  cell("unit:hsli", "goldcost") = "200";
  import();
  set("hsli", "ulum=9");
  cell("unit:hsli", "goldcost") = "70";
  EXPECT_THAT(import().err, HasSubstr("keeps its values: row "));
  EXPECT_EQ(value("hsli", "ugol") + " " + value("hsli", "ulum"), "70 9");

  cell("unit:hsli", "goldcost") = "200";
  ASSERT_EQ(import({"--in-place", "--force"}).status, 0);
  set("hsli", "ugol=250");
  cell("unit:hsli", "goldcost") = "70";
  EXPECT_EQ(import().status, 1);
  EXPECT_EQ(value("hsli", "ugol") + " " + value("hsli", "ulum"), "250 9");
}

TEST_F(OpenSheet, ADryRunOrACopyDoesNotUseUpAnEdit) {
  cell("unit:hsli", "goldcost") = "200";
  ASSERT_EQ(import({"--dry-run"}).status, 0);
  EXPECT_FALSE(is_file(path("s.csv.imported")));
  ASSERT_EQ(import({"-o", "b.w3x"}).status, 0);
  EXPECT_THAT(work(), SizeIs(1));
  import();
  EXPECT_EQ(value("hsli", "ugol"), "200");
}

TEST_F(OpenSheet, AClearedTextIsEmptiedAndAClearedNumberRefused) {
  cell("unit:hsli", "Tip") = "";
  EXPECT_THAT(work(), ElementsAre(EndsWith("Tip is cleared")));
  EXPECT_EQ(import().status, 0);
  EXPECT_EQ(value("hsli", "Tip"), "");
  EXPECT_THAT(work(), IsEmpty());

  cell("unit:hsli", "goldcost") = "";
  const Outcome result = import();
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("column goldcost: the cell is empty, but ugol takes a number"));
}

TEST_F(OpenSheet, AnEmptyCellThatNobodyClearedChangesNothing) {
  set("hsli", "Tip=");
  open("unit");
  set("hsli", "Tip=New");
  EXPECT_EQ(import().status, 0);
  rows = {{"key", "Tip", "goldcost"}, {"unit:hsli", "", "5"}};
  EXPECT_EQ(import({"--in-place", "--force"}).status, 0);
  EXPECT_EQ(value("hsli", "Tip") + value("hsli", "ugol"), "New5");

  open("ability");
  cell("ability:A000", "Name", 2) = "";
  EXPECT_EQ(import().status, 0);
  EXPECT_EQ(value("A000", "Name"), "Tidal Lash");
}

TEST_F(OpenSheet, DamagedTextIsNoNameUnlessItIsMeant) {
  for (const std::string name : {"#WERT!", "Err:502", "#ЗНАЧ!", "??????", "|cffffccff????|r", "WÃ¤chter"}) {
    cell("unit:hsli", "Name") = name;
    const Outcome result = import({"--in-place", "--force"});
    EXPECT_EQ(result.status, 2) << name;
    EXPECT_THAT(result.err, HasSubstr("column Name: "));
  }
  for (const std::string name : {"#BOSS", "Err:502", "Slinger", "???"}) {
    cell("unit:hsli", "Name") = name == "Slinger" ? name : "'" + name;
    EXPECT_EQ(import().status, 0) << name;
    EXPECT_EQ(value("hsli", "Name"), name);
  }
  const Outcome again = import();
  EXPECT_EQ(again.status, 0);
  EXPECT_EQ(value("hsli", "Name"), "???");
}

TEST_F(OpenSheet, ALegacyCodePageIsNamedAndRead) {
  cell("unit:hsli", "Name") = "\xD1\xF2\xF0\xE0\xE6";
  EXPECT_THAT(import().err, AllOf(HasSubstr("s.csv, line "), HasSubstr("--encoding")));
  EXPECT_EQ(import({"--in-place", "--encoding", "cp1251"}).status, 0);
  EXPECT_EQ(value("hsli", "Name"), "Страж");
  EXPECT_THAT(work(), IsEmpty());
  cell("unit:hsli", "Name") += "\xE0";
  EXPECT_THAT(work(), ElementsAre(EndsWith("Name is changed")));

  cell("unit:hsli", "Name") = "Страж";
  EXPECT_THAT(work(), IsEmpty());
  const Outcome garbling = import({"--in-place", "--encoding", "cp1251"});
  EXPECT_EQ(garbling.status, 2);
  EXPECT_THAT(garbling.err, HasSubstr("s.csv: is UTF-8"));
}

TEST_F(OpenSheet, IsExportedOverOnlyOnceTheMapHasItsEdits) {
  const std::vector<std::string> again{"wc3", "export", "a.w3x", "--kind", "unit", "-o", "s.csv"};
  EXPECT_EQ(lode(again).status, 0);
  cell("unit:hsli", "Name") = "\xD1\xF2\xF0\xE0\xE6";
  save();
  const std::string edited = read("s.csv");
  EXPECT_EQ(lode(again).status, 2);
  EXPECT_EQ(lode({"wc3", "query", "a.w3x", "SELECT 1", "-o", "s.csv"}).status, 2);
  EXPECT_EQ(read("s.csv"), edited);
  ASSERT_EQ(import({"--in-place", "--encoding", "cp1251"}).status, 0);
  EXPECT_EQ(lode(again).status, 0);
  EXPECT_THAT(read("s.csv"), HasSubstr("Страж"));
  EXPECT_FALSE(is_file(path("s.csv.imported")));
}

TEST_F(OpenSheet, SavingSortingAndDeletingAreNoWork) {
  EXPECT_THAT(wc3::work_in_sheet(path("s.csv"), data()), IsEmpty());
  ASSERT_EQ(cell("unit:hsli", "cool1"), "1.6");
  cell("unit:hsli", "cool1") = "1,60";
  std::reverse(rows.begin() + 1, rows.end());
  rows.pop_back();
  for (CsvRow& row : rows) row.erase(row.begin() + 1, row.begin() + 5);
  EXPECT_THAT(work(";"), IsEmpty());
}

TEST_F(OpenSheet, WhatTheMapHasChangedIsNoWork) {
  ASSERT_EQ(lode({"wc3", "new", "a.w3x", "hsli", "--id", "h00Z", "Name=1st ???", "--in-place"}).status, 0);
  open("unit");
  set("hsli", "uhpm=1");
  set("h00Z", "Name=Second");
  EXPECT_THAT(work(), IsEmpty());
  EXPECT_EQ(import().status, 0);
  ASSERT_EQ(lode({"wc3", "remove", "a.w3x", "h00Z", "--in-place"}).status, 0);
  EXPECT_THAT(work(), IsEmpty());
  cell("unit:h00Z", "goldcost") = "1";
  EXPECT_THAT(work(), ElementsAre(HasSubstr("no object with the key 'unit:h00Z'")));
}

TEST_F(OpenSheet, WhatCannotBeImportedIsWorkToo) {
  cell("unit:hpik", "goldcost") = "=B2*2";
  for (CsvRow& row : rows) row.emplace_back();
  rows[0].back() = "Notes";
  cell("unit:hsli", "Notes") = "too cheap";
  rows.push_back({"Total", "9"});
  rows.insert(rows.begin(), {"Balance"});
  EXPECT_THAT(work(), ElementsAre("the rows above the header", EndsWith("goldcost is =B2*2"), EndsWith(" is added"),
                                  "the added column 'Notes'"));
  write({{"s.csv", "key,fingerprint\n\"unit"}});
  EXPECT_THAT(wc3::work_in_sheet(path("s.csv"), data()), ElementsAre(HasSubstr("never closed")));
}

TEST_F(OpenSheet, IsToldFromOtherTables) {
  const auto is_report = [&](const std::string& text) {
    write({{"t.csv", text}});
    return wc3::sparing_sheets({"text", [](const auto&) { return true; }}).describes(path("t.csv"));
  };
  EXPECT_FALSE(is_report(read("s.csv")));
  EXPECT_FALSE(is_report("Balance\nFingerprint;Key\n"));
  for (const char* other : {"", "key,HP\nunit:hsli,1\n", "id,fingerprint\n"}) EXPECT_TRUE(is_report(other)) << other;
}

}  // namespace
}  // namespace lode::test
