// The commands that take whole folders and archives.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/git.hpp"
#include "support/storm.hpp"
#include "support/wow.hpp"

namespace lode::test {
namespace {

using nlohmann::json;
using Mods = WowTables;

TEST_F(Mods, AFolderComesBackFromTextByteForByte) {
  using namespace std::string_literals;
  const std::string nan = fuzz::words({0x7FC00123});
  write({{"stock/Grove.dbc", groves({{1, 2, -1}, {0, 0, 0}})},
         {"stock/Empty.dbc", ""},
         {"stock/Unknown.dbc", soils({{1, "x"}})},
         {"stock/readme.txt", "hello"},
         {"stock/Soil.dbc", "WDBC" + fuzz::words({2, 2, 8, 11, 1, 2, 1, 99}) + "\0Clay\0Lost\0"s},
         {"stock/Tree.dbc", trees({{2, " \xFF\t\"a'\\\r\n", 0.0F, 1}, {1, "", 1e-45F, 0}}).replace(28, 4, nan)}});
  does("unpack stock -o text");
  EXPECT_THAT(read("text/Tree.dbc.txt"), HasSubstr(R"([2]
Name = " \xFF\t\"a'\\\r\n"
Height = 0x7fc00123
SoilID = 1
)"));
  std::filesystem::remove(path("lode.toml"));  // The text needs no definitions.
  does("pack text -o again/");
  EXPECT_TRUE(files_in(path("again")) == files_in(path("stock")));
}

TEST_F(Mods, TextIsReadAsEditorsSaveItAndItsMistakesAreNamed) {
  does("unpack stock -o text");
  const std::string text = read("text/Soil.dbc.txt");
  write({{"text/Soil.dbc.txt", "\xEF\xBB\xBF" + replace_all(text + "[5]\nname='Mud'", "\n", "\r\n")}});
  does("pack text -o a/");
  EXPECT_EQ(read("a/Soil.dbc"), soils({{1, "Clay"}, {2, "Peat"}, {5, "Mud"}}));
  for (const auto& [ending, problem] : Files{{"Name = \"x\"", "line 15: this row has Name twice"},
                                             {"[3]\nName = Mud", "line 16: expected text between quotes"},
                                             {"<<<<<<< ours", "line 15"}}) {
    write({{"text/Soil.dbc.txt", text + ending}});
    EXPECT_THAT(refuses("pack text -o b/"), HasSubstr(problem));
  }
  write({{"text/Soil.dbc.txt", replace_all(text, "lode table 1", "lode table 2")}});
  EXPECT_THAT(refuses("pack text -o b/"), HasSubstr("update lode"));
}

TEST_F(Mods, NeitherTheTextNorTheTablesLoseWork) {
  does("unpack stock -o text");
  does("set text/Tree.dbc.txt 1 SoilID=1 --in-place");
  does("set stock/Soil.dbc 1 Name=Loam --in-place");
  EXPECT_THAT(refuses("pack text -o stock/"), HasSubstr("Soil.dbc"));
  EXPECT_THAT(wow("unpack stock -o text").err, HasSubstr("kept the folder's own changes to Tree.dbc"));
  does("pack text -o stock/");
  EXPECT_EQ(read("stock/Soil.dbc"), soils({{1, "Loam"}, {2, "Peat"}}));
  EXPECT_EQ(read("stock/Tree.dbc"), trees({{3, "Elm", 1.5F, 1}, {1, "Oak", -0.0F, 1}, {2, "Elm", 20.0F, 0}}));
  does("set text/Tree.dbc.txt 1 SoilID=5 --in-place");
  does("set stock/Tree.dbc 2 SoilID=5 --in-place");
  EXPECT_THAT(refuses("unpack stock -o text"), HasSubstr("would be lost: Tree.dbc"));
}

TEST_F(Mods, StormLibOpensAPatchArchive) {
  write({{"mod/DBFilesClient/Tree.dbc", read("stock/Tree.dbc")}, {"mod/Interface/a.blp", "picture"}});
  does("pack mod -o patch-4.MPQ");
  const StormArchive archive(path("patch-4.MPQ"));
  ASSERT_TRUE(archive.is_open());
  EXPECT_EQ(archive.read("DBFilesClient\\Tree.dbc"), read("stock/Tree.dbc"));
  EXPECT_EQ(archive.read("Interface\\a.blp"), "picture");
  EXPECT_THAT(archive.read("(listfile)").value_or(""), HasSubstr("DBFilesClient\\Tree.dbc"));
  pack(path("patch-5.MPQ"), {{"DBFilesClient/Soil.dbc", read("stock/Soil.dbc")}});
  EXPECT_THAT(refuses("pack mod -o patch-5.MPQ"), HasSubstr("would be lost: DBFilesClient/Soil.dbc"));
}

TEST_F(Mods, AnArchiveThatLodeMadeOfAnotherModIsSpared) {
  does("pack stock -o patch-4.MPQ");
  does("set stock/Soil.dbc 1 Name=Loam --in-place");
  does("pack stock -o patch-4.MPQ");
  EXPECT_THAT(refuses("pack stock --table Soil -o patch-4.MPQ"), HasSubstr("would be lost: DBFilesClient/Tree.dbc"));
  write({{"other/Soil.dbc", soils({{7, "Ash"}})}, {"other/Tree.dbc", read("stock/Tree.dbc")}});
  does("unpack other -o text");
  EXPECT_THAT(refuses("pack text -o patch-4.MPQ"), HasSubstr("would be lost: DBFilesClient/Soil.dbc"));
}

TEST_F(Mods, AModGoesBesideTheTablesThatAServerHas) {
  write({{"mod/DBFilesClient/Soil.dbc", read("stock/Soil.dbc")}, {"mod/World/a.m2", "model"}});
  does("unpack mod -o text");
  does("set text --table Soil 1 Name=Loam --in-place");
  does("pack text -o stock/");
  EXPECT_THAT(folder_entries(path("stock")), testing::UnorderedElementsAre("Soil.dbc", "Tree.dbc"));
  EXPECT_EQ(read("stock/Soil.dbc"), soils({{1, "Loam"}, {2, "Peat"}}));
}

TEST_F(Mods, TheBaseTellsTheBuildOfAModAndNoTableIsPassedOver) {
  write({{"defs/Grove.dbd",
          "COLUMNS\nint ID\nint A\nint<Soil::ID> SoilID\n\nBUILD 1.12.1.5875\n$id$ID\nSoilID\nA\n\n"
          "BUILD 3.3.5.12340\n$id$ID\nA\nSoilID\n"},
         {"mod/Grove.dbc", groves({{1, 0, 77}})}});
  EXPECT_THAT(refuses("export mod -o a.sql"), HasSubstr("--build"));
  EXPECT_EQ(wow("lint mod").status, 1);
  EXPECT_THAT(wow("lint mod --base stock").out, HasSubstr("Soil has no row with the ID 77"));
  does("export mod --base stock -o a.sql");
  EXPECT_THAT(read("a.sql"), HasSubstr("(1,0,77)"));
  write({{"b", groves({})}});
  EXPECT_THAT(does("diff b mod/Grove.dbc --name mod/Grove.dbc --exit-zero"), HasSubstr("Grove.dbc: changed"));
}

TEST_F(Mods, DiffGivesTypedChanges) {
  write({{"mod/Tree.dbc", trees({{3, "Ash", 2.0F, 1}, {1, "Oak", -0.0F, 7}, {8, "Yew", 0.0F, 0}})}});
  const Outcome outcome = wow("diff stock/Tree.dbc mod/Tree.dbc --json");
  EXPECT_EQ(outcome.status, 1);
  std::vector<std::string> changes;
  const json report = outcome.json();
  for (const json& each : report["changes"])
    changes.push_back(json{each["table"], each["id"], each["column"], each["old"], each["new"]}.dump());
  EXPECT_THAT(changes, testing::UnorderedElementsAre(R"(["Tree",3,"Name","Elm","Ash"])",
                                                     R"(["Tree",3,"Height",1.5,2.0])", R"(["Tree",1,"SoilID",2,7])",
                                                     R"(["Tree",8,null,null,{"ID":8,"Name":"Yew"}])",
                                                     R"(["Tree",2,null,{"Height":20.0,"ID":2,"Name":"Elm"},null])"));
  EXPECT_THAT(wow("diff stock mod").out, HasSubstr("Only the first has 1 table: Soil"));
  EXPECT_EQ(does("diff stock stock"), "");
}

TEST_F(Mods, DiffAlignsRowsThatHaveNoId) {
  write({{"a/Grove.dbc", groves({{1, 1, 1}, {2, 2, 2}, {3, 3, 3}})},
         {"b/Grove.dbc", groves({{9, 0, 0}, {1, 1, 1}, {2, 2, 2}, {3, 3, 4}})}});
  EXPECT_EQ(wow("diff a b").out, "Grove 1: added\n  A  9\nGrove 4\n  C  3 -> 4\n");
}

TEST_F(Mods, MergesAnArchiveAndAFolderByCell) {
  pack(path("ours.MPQ"), {{"DBFilesClient/Tree.dbc", trees({{3, "Ash", 1.5F, 1},
                                                            {1, "Oak", -0.0F, 5},
                                                            {2, "Elm", 20.0F, 0},
                                                            {7, "Fir", 0.0F, 0},
                                                            {9, "Box", 0.0F, 0}})},
                          {"World/ash.m2", "model"}});
  write({{"theirs/tree.DBC", trees({{3, "Elm", 9.0F, 1},
                                    {1, "Oak", -0.0F, 6},
                                    {7, "Yew", 0.0F, 0},
                                    {8, "Bay", 0.0F, 0},
                                    {9, "Box", 0.0F, 0}})},
         {"theirs/Soil.dbc", soils({{1, "Mud"}})}});
  const Outcome outcome = wow("merge stock ours.MPQ theirs -o patch-4.MPQ --json");
  EXPECT_EQ(outcome.status, 1);
  const json report = outcome.json();
  ASSERT_THAT(report["conflicts"], SizeIs(2));
  EXPECT_EQ(report["conflicts"][0], json::parse(R"({"table": "Tree", "id": 1, "column": "SoilID",
            "problem": "changed on both sides", "base": 2, "ours": 5, "theirs": 6})"));
  EXPECT_EQ(report["both_added"], json::parse(R"([{"table": "Tree", "id": 7, "same": false},
                                                   {"table": "Tree", "id": 9, "same": true}])"));
  const StormArchive merged(path("patch-4.MPQ"));
  EXPECT_EQ(
      merged.read("DBFilesClient\\Tree.dbc"),
      trees(
          {{3, "Ash", 9.0F, 1}, {1, "Oak", -0.0F, 5}, {7, "Fir", 0.0F, 0}, {8, "Bay", 0.0F, 0}, {9, "Box", 0.0F, 0}}));
  EXPECT_EQ(merged.read("DBFilesClient\\Soil.dbc"), soils({{1, "Mud"}}));
  EXPECT_EQ(merged.read("World\\ash.m2"), "model");
}

TEST_F(Mods, AChangeToARowThatTheOtherRemovedIsAConflict) {
  write({{"a/Soil.dbc", soils({{1, "Clay"}})}, {"b/Soil.dbc", soils({{1, "Clay"}, {2, "Moss"}})}});
  const Outcome outcome = wow("merge stock/Soil.dbc a/Soil.dbc b/Soil.dbc -o Soil.dbc");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("removed by us, and changed by them"), HasSubstr("theirs \"Moss\"")));
}

TEST_F(Mods, QueryJoinsTablesAndOpensNoOther) {
  write({{"stock/Grove.dbc", "WDBC and then rubbish"}});
  const Outcome outcome =
      wow("query stock \"SELECT Tree.Name AS t, soil.Name AS s FROM Tree JOIN soil ON soil.ID = SoilID ORDER BY 1\" -o "
          "a.csv");
  EXPECT_THAT(outcome.err, Not(HasSubstr("Grove")));
  EXPECT_THAT(replace_all(read("a.csv"), "\r", ""), HasSubstr("t,s\nElm,Clay\nOak,Peat\n"));
  EXPECT_THAT(refuses("query stock \"SELECT Hieght FROM Tree\""), HasSubstr("Height"));
  EXPECT_THAT(does("query stock \"SELECT * FROM Soil\""), HasSubstr("Peat"));
  EXPECT_THAT(refuses("query stock \"SELECT * FROM Tre\""), HasSubstr("Tree"));
}

TEST_F(Mods, LintReportsOnlyTheKeysThatAnEditBroke) {
  write({{"stock/Tree.dbc", trees({{1, "Oak", 0.0F, 2}, {2, "Old", 0.0F, 50}, {3, "None", 0.0F, -1}})},
         {"mod/Soil.dbc", soils({{1, "Clay"}, {1, "Mud"}})}});
  EXPECT_EQ(wow("lint stock --base stock").status, 0);
  EXPECT_THAT(wow("lint stock --base stock --all").out,
              HasSubstr("Tree 2 (Old), SoilID: Soil has no row with the ID 50"));
  const Outcome outcome = wow("lint mod --base stock");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("Tree 1 (Oak), SoilID"), HasSubstr("[repeated-id]"), HasSubstr("2 findings")));
  EXPECT_EQ(does("uses stock Soil 2"), "Tree 1 (Oak)  SoilID\n");
}

using TablesInGit = GitTest;

TEST_F(TablesInGit, DiffAndMergeByCellAsFilesAndAsText) {
  copy_from_project("samples/wow");
  write({{"lode.toml", "[wow]\ndbd = \"dbd\"\n"}});
  const auto edit = [&](const std::string& cell) {
    must("for f in dbc/Spell.dbc tables/Spell.dbc.txt; do lode wow set $f 101 " + cell +
         " --in-place; done; git commit -am edit");
  };
  must("lode wow git-setup; lode wow pack tables -o dbc/; git add .; git commit -m start; git checkout -b theirs");
  edit("ManaCost=1");
  must("git checkout main");
  edit("Speed=2");
  must("git merge theirs -m both");
  for (const std::string file : {"dbc/Spell.dbc", "tables/Spell.dbc.txt"})
    EXPECT_THAT(must("lode wow diff demo " + file + " --exit-zero"),
                AllOf(HasSubstr("30 -> 1"), HasSubstr("24.5 -> 2")));
  EXPECT_THAT(must("git diff HEAD~ -- dbc"), HasSubstr("ManaCost  30 -> 1"));
}

}  // namespace
}  // namespace lode::test
