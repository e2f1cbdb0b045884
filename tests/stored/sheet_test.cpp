#include "core/text.hpp"
#include "stored/stored.hpp"

namespace lode::test {
namespace {

class SheetBy010 : public StoredBy010 {
 protected:
  void edit(const std::string& kind, std::string_view before, std::string_view after) const {
    const std::string name = "sheets/" + kind + ".csv";
    ASSERT_THAT(read(name), HasSubstr(before));
    write({{name, replace_all(read(name), before, after)}});
  }
  Outcome take(const std::string& kind, const std::string& flags = "") const {
    return wc3("import inputs/map sheets/" + kind + ".csv --in-place" + flags);
  }
  std::string value(const std::string& arguments) const { return wc3("get inputs/map " + arguments).out; }
};

TEST_F(SheetBy010, UntouchedItChangesNothingAndMayBeReplaced) {
  const Files before = files_in(path("inputs/map"));
  for (const std::string kind : {"unit", "item", "ability", "buff", "upgrade", "destructable", "doodad", "misc"}) {
    clean(take(kind));
    clean(wc3("export inputs/map --kind " + kind + " -o sheets/" + kind + ".csv"));
  }
  EXPECT_TRUE(files_in(path("inputs/map")) == before);
}

// A row whose fingerprint no longer matched the map would be a conflict.
TEST_F(SheetBy010, AChangedCellOfEachKindIsWritten) {
  struct Case {
    std::string kind, before, after, field, value;
  };
  for (const Case& row : {Case{"unit", ",P,410,", ",P,415,", "hpik uhpm", "415"},
                          {"item", ",500,2,", ",510,2,", "I000 igol", "510"},
                          {"ability", "Bsoa,150,", "Bsoa,155.5,", "A000 Wav1 --level 2", "155.5"},
                          {"buff", "Drenched", "Dripping", "B000 ftip", "Dripping"},
                          {"upgrade", "Forked", "Split", "Rbar gnam --level 2", "Split Points"},
                          {"destructable", ",72,", ",73,", "STwi bhps", "73"},
                          {"doodad", ",230,", ",231,", "SPre dvr1 --level 2", "231"},
                          {"misc", "Misc,15,", "Misc,16,", "Misc MaxHeroLevel", "16"}}) {
    edit(row.kind, row.before, row.after);
    clean(take(row.kind));
    EXPECT_EQ(value(row.field), row.value + '\n');
  }
}

TEST_F(SheetBy010, AnUntouchedRowLeavesTheMapsLaterChange) {
  clean(wc3("set inputs/map hpik ugol=99 --in-place"));
  EXPECT_EQ(take("unit").status, 0);
  EXPECT_EQ(value("hpik ugol"), "99\n");
}

TEST_F(SheetBy010, ARowThatBothChangedIsAConflict) {
  clean(wc3("set inputs/map hpik ugol=99 --in-place"));
  edit("unit", ",P,410,", ",P,415,");
  EXPECT_EQ(take("unit").status, 1);
  EXPECT_EQ(value("hpik uhpm"), "410\n");
  // Only the fingerprint can say that the sheet's old price is no change.
  EXPECT_EQ(take("unit", " --force").status, 0);
  EXPECT_EQ(value("hpik uhpm") + value("hpik ugol"), "415\n99\n");
}

TEST_F(SheetBy010, AnEditedOneIsNotReplaced) {
  edit("unit", ",P,410,", ",P,415,");
  EXPECT_EQ(wc3("export inputs/map --kind unit -o sheets/unit.csv").status, 2);
  EXPECT_THAT(read("sheets/unit.csv"), HasSubstr(",P,415,"));
}

TEST_F(SheetBy010, AWorkbookImportsAndAnUntouchedOneIsReplaced) {
  EXPECT_EQ(clean(wc3("import inputs/map exports/objects.xlsx --dry-run")).out, "");
  clean(wc3("set inputs/map brot igol=99 --in-place"));
  EXPECT_THAT(wc3("import inputs/map exports/objects.xlsx --in-place").err, HasSubstr("keeps its values"));
  EXPECT_EQ(value("brot igol"), "99\n");
  clean(wc3("export inputs/map --changed -o exports/objects.xlsx"));
}

TEST_F(SheetBy010, ADatabaseNeedsForceOnce) {
  clean(wc3("set inputs/map brot igol=99 --in-place"));
  const std::string line = "export inputs/map --kind item -o exports/items.sqlite";
  EXPECT_THAT(wc3(line).err, HasSubstr("--force"));
  clean(wc3(line + " --force"));
  clean(wc3(line));
}

}  // namespace
}  // namespace lode::test
