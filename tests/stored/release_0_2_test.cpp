// The formats that 0.2.0 added. Its game and its map are those of 0.1.0.
#include "core/text.hpp"
#include "stored/stored.hpp"

namespace lode::test {
namespace {

class StoredBy020 : public StoredBy010 {
 protected:
  void SetUp() override {
    copy_from_project("tests/stored/0.1.0");
    copy_from_project("tests/stored/0.2.0");
  }

  void edit(const std::string& name, std::string_view before, std::string_view after) const {
    ASSERT_THAT(read(name), HasSubstr(before));
    write({{name, replace_all(read(name), before, after)}});
  }
  std::string value(const std::string& arguments) const { return wc3("get " + arguments).out; }
};

TEST_F(StoredBy020, AWorldAsTextComesBackByteForByte) {
  clean(command("wc3 pack unpacked/world -o packed/"));
  EXPECT_TRUE(files_in(path("packed")) == files_in(path("inputs/world")));
}

// Without the folder's record, lode could not tell which side had changed.
TEST_F(StoredBy020, AnUnpackedFolderTakesTheMapsChange) {
  write({{"inputs/world/war3map.j", "// later\n"}});
  clean(wc3("unpack inputs/world -o unpacked/world"));
  EXPECT_EQ(read("unpacked/world/files/war3map.j"), "// later\n");
}

TEST_F(StoredBy020, ASheetOfSomeColumnsKeepsTheMapsLaterChange) {
  clean(wc3("set inputs/map hsli ugol=99 --in-place"));
  EXPECT_EQ(wc3("import inputs/map sheets/columns.xlsx --dry-run").out, "");
  edit("sheets/columns.csv", ",120,410,", ",120,415,");
  EXPECT_EQ(wc3("import inputs/map sheets/columns.csv --in-place").status, 0);
  EXPECT_EQ(value("inputs/map hpik uhpm") + value("inputs/map hsli ugol"), "415\n99\n");
}

// Only the note of what was imported can tell this cell from an untouched one.
TEST_F(StoredBy020, ACellThatWasImportedCanBeSetBack) {
  clean(wc3("set inputs/map hpik uhpm=415 --in-place"));
  edit("sheets/taken.csv", ",120,415,", ",120,410,");
  clean(wc3("import inputs/map sheets/taken.csv --in-place"));
  EXPECT_EQ(value("inputs/map hpik uhpm"), "410\n");
}

TEST_F(StoredBy020, ATranslationApplies) {
  EXPECT_EQ(wc3("translate inputs/map de.po -o de.w3x").status, 0);
  EXPECT_EQ(value("de.w3x H000 unam"), "Kapitänin Maren\n");
  EXPECT_THAT(wc3("info de.w3x").out, HasSubstr("Die Belagerung"));
}

TEST_F(StoredBy020, AScenarioOfProductionHolds) {
  EXPECT_THAT(wc3("sim inputs/map wc3-scenarios/production.toml").out, HasSubstr("8 of 8 expectations held"));
}

TEST_F(StoredBy020, TheNewSettingsApply) {
  write({{"lode.toml", read("settings/project.toml")}, {"code/main.ts", "FourCC('h001')\n"}});
  EXPECT_THAT(clean(command("wc3 uses . h001")).out, HasSubstr("main.ts"));
  EXPECT_EQ(command("wc3 site . -o site").status, 0);
  EXPECT_THAT(read("site/data/index.js"), AllOf(HasSubstr("Harbour Guard"), Not(HasSubstr("Ghoul"))));
  EXPECT_THAT(clean(command("wow show wow/dbc/Spell.dbc --id 101")).out, HasSubstr("Ember Dart"));
}

TEST_F(StoredBy020, ClientTablesComeBackByteForByte) {
  clean(command("wow pack wow/text -o packed/"));
  EXPECT_TRUE(files_in(path("packed")) == files_in(path("wow/dbc")));
}

// Without the ledger, the table that differs could be somebody's work.
TEST_F(StoredBy020, AnEditedTextReplacesTheTableThatItCameFrom) {
  edit("wow/text/Spell.dbc.txt", "Ember Dart", "Ember Bolt");
  clean(command("wow pack wow/text -o wow/dbc/"));
  EXPECT_THAT(read("wow/dbc/Spell.dbc"), HasSubstr("Ember Bolt"));
}

}  // namespace
}  // namespace lode::test
