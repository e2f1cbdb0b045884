// `set`, `new` and `remove`, against tables that the tests write themselves.
#include <nlohmann/json.hpp>

#include "core/reader.hpp"
#include "support/wow.hpp"

namespace lode::test {
namespace {

using TableEditing = WowTables;

TEST_F(TableEditing, ChangesCellsAndKeepsTheOrderAndTheBitsOfTheRest) {
  EXPECT_THAT(does("set stock/Tree.dbc 3 name=Ель SoilID=-1 -o Tree.dbc"), HasSubstr("\"Elm\" -> \"Ель\""));
  EXPECT_EQ(read("Tree.dbc"), trees({{3, "Ель", 1.5F, -1}, {1, "Oak", -0.0F, 2}, {2, "Elm", 20.0F, 0}}));
}

TEST_F(TableEditing, CalculatesWhereAConditionHolds) {
  does("set stock --table tree --where \"Name = 'Elm'\" Height*=2 SoilID|=4 --in-place");
  EXPECT_EQ(read("stock/Tree.dbc"), trees({{3, "Elm", 3.0F, 5}, {1, "Oak", -0.0F, 2}, {2, "Elm", 40.0F, 4}}));
  EXPECT_THAT(does("set stock/Tree.dbc 3 SoilID&=~0x1 SoilID+=0x10 --dry-run"), HasSubstr("5 -> 20"));
  EXPECT_THAT(refuses("set stock/Tree.dbc --where \"Hieght > 1\" SoilID=1 --in-place"), HasSubstr("Height"));
}

TEST_F(TableEditing, RefusesWhatAColumnCannotHold) {
  const auto refusal = [&](const std::string& words) { return refuses("set stock/Tree.dbc " + words + " --in-place"); };
  EXPECT_THAT(refusal("1 SoilID=4294967296"), HasSubstr("from -2147483648 to 2147483647"));
  EXPECT_THAT(refusal("1 SoilID=4294967295"), HasSubstr("write -1 or 0xffffffff"));
  EXPECT_THAT(refusal("1 SoilID=1.5"), HasSubstr("a whole number"));
  EXPECT_THAT(refusal("1 SoilID*=2000000000"), HasSubstr("SoilID"));
  EXPECT_THAT(refusal("1 Height=1e39"), HasSubstr("at most 3.4e38"));
  EXPECT_THAT(refusal("1 Height/=0"), HasSubstr("error: "));
  EXPECT_THAT(refusal("1 ID=2"), HasSubstr("two rows with the id 2"));
  EXPECT_THAT(refusal("1 Nmae=x"), HasSubstr("Name"));
  EXPECT_THAT(refusal("9 Name=x"), HasSubstr("has no row with the id 9"));
  EXPECT_THAT(refuses("set demo --table CharBaseInfo 1 RaceID=300 -o a.dbc"), HasSubstr("from -128 to 127"));
}

TEST_F(TableEditing, AddsAndRemovesRows) {
  does("new stock/Soil.dbc Name=Sand --in-place");
  does("new stock/Soil.dbc 70 --from 1 --in-place");
  EXPECT_THAT(refuses("new stock/Soil.dbc 2 --in-place"), HasSubstr("has a row with the id 2 already"));
  EXPECT_THAT(wow("remove stock/Soil.dbc 2 --in-place").err, HasSubstr("still referred to by SoilID of Tree 1"));
  EXPECT_EQ(read("stock/Soil.dbc"), soils({{1, "Clay"}, {3, "Sand"}, {70, "Clay"}}));
  EXPECT_THAT(wow("new stock/Soil.dbc 900000000 --dry-run").err, HasSubstr("is huge"));
}

TEST_F(TableEditing, ANewRowGetsTheCommonestMaskAndALanguageItsSlot) {
  const auto row = wow("new demo --table Spell Name_lang_frFR=Braise --dry-run --json").json()["changes"][0]["new"];
  EXPECT_EQ(row, nlohmann::json::parse(R"({"ID": 104, "Name_lang_2": "Braise", "Name_lang_mask": 16712190,
                                           "Description_lang_mask": 16712190})"));
}

TEST_F(TableEditing, NumbersTheRowsOfATableWithNoId) {
  write({{"Grove.dbc", groves({{7, 7, 7}, {8, 8, 8}})}});
  does("set Grove.dbc 2 B=0 --in-place");
  EXPECT_EQ(wow("show Grove.dbc --id 2 --json").json()["shown"][0]["A"], 8);
  does("new Grove.dbc C=4294967295 --in-place");
  does("remove Grove.dbc 1 --in-place");
  EXPECT_EQ(read("Grove.dbc"), groves({{8, 0, 8}, {0, 0, -1}}));
}

TEST_F(TableEditing, OfRowsWithOneIdTheLastCounts) {
  write({{"Soil.dbc", soils({{1, "a"}, {2, "b"}, {1, "c"}})}});
  EXPECT_THAT(wow("set Soil.dbc 1 Name=d --in-place").err, HasSubstr("the last counts"));
  EXPECT_EQ(read("Soil.dbc"), soils({{1, "a"}, {2, "b"}, {1, "d"}}));
  does("remove Soil.dbc 1 --in-place");
  EXPECT_EQ(read("Soil.dbc"), soils({{2, "b"}}));
}

TEST_F(TableEditing, KeepsUnusualStringsAndAppendsToThem) {
  using namespace std::string_literals;
  // An offset into the middle of a string, one past the block, and a string that no row uses.
  const std::string strings = "\0Clay\0Lost\0"s;
  write({{"Soil.dbc", "WDBC" + fuzz::words({3, 2, 8, 11, 1, 2, 2, 12, 3, 1}) + strings}});
  does("set Soil.dbc 3 Name=Sand --in-place");
  EXPECT_EQ(read("Soil.dbc"), "WDBC" + fuzz::words({3, 2, 8, 16, 1, 2, 2, 0, 3, 11}) + strings + "Sand\0"s);
}

TEST_F(TableEditing, KeepsTheHeaderOfWdb2AndRenewsItsIndex) {
  write({{"a/Soil.db2", fuzz::write_wdb2(2, {{1, "Clay"}})}, {"b/Soil.db2", fuzz::write_wdb2(2, {{1, "Clay"}}, 1)}});
  for (const std::string folder : {"a", "b"}) does("new " + folder + "/Soil.db2 3 Name=Mud --in-place");
  const FlatRows rows{{1, "Clay"}, {3, "Mud"}};
  EXPECT_EQ(read("a/Soil.db2"), fuzz::write_wdb2(2, rows));
  // Rows 0, none and 1, and the lengths of their strings.
  EXPECT_EQ(read("b/Soil.db2"),
            fuzz::write_wdb2(2, rows, 3).replace(48, 16, fuzz::words({0, 0, 1, 4})).replace(64, 1, "\3"));
}

TEST_F(TableEditing, RefusesALaterFormatByName) {
  write({{"Late.db2", fuzz::write_wdb5()},
         {"defs/Late.dbd",
          "COLUMNS\nint ID\nstring A\nint B\nint C\n\nLAYOUT 00000456\n$noninline,id$ID\nA\nB\nC<16>[2]\n"}});
  EXPECT_THAT(refuses("set Late.db2 4 B=1 --in-place"),
              HasSubstr("is a WDB5 table, which lode reads and does not write"));
}

TEST_F(TableEditing, SparesAnEarlierEditInItsOutput) {
  does("set stock/Tree.dbc 1 SoilID=7 -o Tree.dbc");
  does("set stock/Tree.dbc 1 SoilID=8 -o Tree.dbc");
  EXPECT_THAT(refuses("set stock/Tree.dbc 2 SoilID=8 -o Tree.dbc"), HasSubstr("would be lost: SoilID of 1"));
  EXPECT_THAT(refuses("set stock/Tree.dbc 2 SoilID=8 -o stock/Soil.dbc"), HasSubstr("another table"));
  EXPECT_THAT(refuses("set stock/Tree.dbc 2 SoilID=8 -o a.csv"), HasSubstr("export a sheet"));
}

}  // namespace
}  // namespace lode::test
