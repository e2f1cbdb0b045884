// A client's folder: archives in their order, or Battle.net's storage.
#include <nlohmann/json.hpp>

#include "fuzz/casc.hpp"
#include "support/paths.hpp"
#include "support/storm.hpp"
#include "support/wow.hpp"

namespace lode::test {
namespace {

class WowClient : public WowTables {
 protected:
  static std::string soil_called(const std::string& name) { return soils({{1, name}}); }

  void add(const std::string& archive, const std::string& bytes, const Packing& packing = {}) const {
    pack(path("WoW/Data/" + archive), {{"DBFilesClient/Soil.dbc", bytes}}, packing);
  }
  /// Each has a table with its own name in it.
  void add_named(const std::vector<std::string>& archives) const {
    for (const std::string& archive : archives) add(archive, soil_called(archive));
  }
  std::string soil(const std::string& more = "") const {
    return nlohmann::json::parse(does("export WoW --table Soil" + more)).at("Name");
  }
  std::vector<std::string> roles() const {
    std::vector<std::string> lines;
    const nlohmann::json report = wow("why WoW Soil 1 --json").json();
    for (const auto& each : report["archives"])
      lines.push_back(each["role"].get<std::string>() + ' ' + each["archive"].get<std::string>());
    return lines;
  }
};

TEST_F(WowClient, TakesItsArchivesInTheClientsOrder) {
  add_named({"enUS/locale-enUS.MPQ", "enUS/patch-enUS.MPQ", "patch.MPQ", "enUS/patch-enUS-Z.MPQ", "patch-9.MPQ",
             "Patch-a.mpq", "patch-10.MPQ"});
  EXPECT_THAT(roles(), ElementsAre("supplies Patch-a.mpq", "hidden patch-9.MPQ", "hidden enUS/patch-enUS-Z.MPQ",
                                   "hidden patch.MPQ", "hidden enUS/patch-enUS.MPQ", "hidden enUS/locale-enUS.MPQ",
                                   "not loaded patch-10.MPQ"));
  const Outcome outcome = wow("why WoW Soil 1");
  EXPECT_THAT(outcome.out, HasSubstr("Name is \"patch-9.MPQ\" here, and \"Patch-a.mpq\" in the client"));
  EXPECT_THAT(outcome.err, HasSubstr("take it from enUS/patch-enUS-Z.MPQ"));
}

TEST_F(WowClient, RussianPatchesBeatTheGeneralOnes) {
  add_named({"patch-Z.MPQ", "ruRU/patch-ruRU-2.MPQ", "enUS/patch-enUS-2.MPQ"});
  EXPECT_THAT(refuses("why WoW Soil"), AllOf(HasSubstr("enUS, ruRU"), HasSubstr("--locale")));
  write({{"WoW/WTF/Config.wtf", "SET gxWindow \"1\"\r\nSET locale \"ruRU\"\r\n"}});
  EXPECT_EQ(soil(), "ruRU/patch-ruRU-2.MPQ");
  EXPECT_EQ(soil(" --locale enus"), "patch-Z.MPQ");
}

TEST_F(WowClient, AppliesDeltasAsStormLibDoes) {
  const auto version = [](const std::string& name) { return soil_called(std::string(200, '-') + name); };
  add("enUS/locale-enUS.MPQ", version("a"), {.format = 4});
  add("enUS/wow-update-enUS-15211.MPQ", fuzz::write_delta(version("a"), version("bbb")), {.format = 4});
  add("enUS/wow-update-enUS-15595.MPQ", fuzz::write_delta(version("bbb"), version("cc")), {.format = 4});
  {
    StormArchive chain(path("WoW/Data/enUS/locale-enUS.MPQ"));
    for (const std::string build : {"15211", "15595"})
      ASSERT_TRUE(chain.patch_with(path("WoW/Data/enUS/wow-update-enUS-" + build + ".MPQ")));
    EXPECT_EQ(chain.read("DBFilesClient\\Soil.dbc"), version("cc"));
  }
  does("pack WoW -o tables/");
  EXPECT_EQ(read("tables/Soil.dbc"), version("cc"));
  EXPECT_THAT(roles(), ElementsAre(StartsWith("supplies"), StartsWith("patched"), StartsWith("patched")));

  std::filesystem::remove(path("WoW/Data/enUS/wow-update-enUS-15211.MPQ"));
  for (const std::string line : {"export WoW --table Soil", "query WoW \"SELECT * FROM Soil\"", "unpack WoW -o text"})
    EXPECT_THAT(refuses(line), AllOf(HasSubstr("15595"), HasSubstr("that no earlier archive has")));
}

TEST_F(WowClient, AnUpdateCanDeleteATable) {
  pack(path("WoW/Data/enUS/locale-enUS.MPQ"),
       {{"DBFilesClient/Soil.dbc", soil_called("a")}, {"DBFilesClient/Tree.dbc", trees({})}});
  add("enUS/wow-update-enUS-15595.MPQ", "", {.format = 4, .deletes = true});
  EXPECT_THAT(refuses("export WoW --table Soil"), HasSubstr("has no table Soil"));
  EXPECT_THAT(roles(), ElementsAre(StartsWith("deletes"), StartsWith("hidden")));
}

TEST_F(WowClient, PackWarnsOfANameThatIsNotLoadedOrIsBeaten) {
  add_named({"enUS/locale-enUS.MPQ", "patch-B.MPQ"});
  const auto warning = [&](const std::string& archive) { return wow("pack stock -o " + archive).err; };
  EXPECT_THAT(warning("WoW/Data/patch-4.MPQ"),
              HasSubstr("is beaten by patch-B.MPQ, from which the client takes Soil.dbc"));
  for (const std::string name : {"patch-10.MPQ", "mod.MPQ", "WoW/Data/patch-enUS-4.MPQ", "WoW/Data/enUS/patch-4.MPQ"})
    EXPECT_THAT(warning(name), HasSubstr("will not load")) << name;
  for (const std::string name : {"WoW/Data/patch-C.MPQ", "patch-frFR-4.MPQ"})
    EXPECT_THAT(warning(name), Not(HasSubstr("warning"))) << name;
}

TEST_F(WowClient, IsItsOwnBaseForLint) {
  pack(path("WoW/Data/dbc.MPQ"), {{"DBFilesClient/Soil.dbc", read("stock/Soil.dbc")},
                                  {"DBFilesClient/Tree.dbc", trees({{1, "Oak", 0.0F, 2}, {2, "Old", 0.0F, 50}})}});
  EXPECT_EQ(wow("lint WoW").status, 0);
  add_named({"patch-4.MPQ"});
  EXPECT_THAT(wow("lint WoW").out, AllOf(HasSubstr("Tree 1 (Oak)"), HasSubstr("1 finding ")));
}

TEST_F(WowClient, AsABaseItLeavesOutItsMods) {
  pack(path("WoW/Data/dbc.MPQ"), {{"DBFilesClient/Soil.dbc", soils({{1, "a"}, {2, "b"}})}});
  add("patch-4.MPQ", soils({{1, "ours"}, {2, "b"}}));
  write({{"theirs/Soil.dbc", soils({{1, "a"}, {2, "theirs"}})}});
  does("merge WoW WoW/Data/patch-4.MPQ theirs -o both/");
  EXPECT_EQ(read("both/Soil.dbc"), soils({{1, "ours"}, {2, "theirs"}}));
  write({{"mod/Tree.dbc", trees({{1, "Oak", 0.0F, 50}})}});
  does("pack mod -o WoW/Data/patch-5.MPQ");
  EXPECT_EQ(wow("lint mod --base WoW").status, 1);
}

TEST_F(WowClient, UnpackDoesNotTakeAnotherArchivesTableForALaterVersion) {
  add_named({"dbc.MPQ"});
  does("unpack WoW -o text");
  does("set text/Soil.dbc.txt 1 Name=Mine --in-place");
  does("pack text -o WoW/Data/patch-4.MPQ");
  does("unpack WoW -o text");
  std::filesystem::remove(path("WoW/Data/patch-4.MPQ"));
  does("unpack WoW -o text");
  EXPECT_THAT(read("text/Soil.dbc.txt"), HasSubstr("Mine"));
  add_named({"patch-Z.MPQ"});
  EXPECT_THAT(refuses("unpack WoW -o text"), HasSubstr("would be lost"));
}

TEST_F(WowClient, ABattleNetInstallGivesItsTablesAndItsIds) {
  write({{"defs/manifest.json",
          R"([{"tableName": "Soil", "dbcFileDataID": 700}, {"tableName": "Tree", "db2FileDataID": 900}])"},
         {"list.csv", "5;a.blp\n6;b.blp\n7;c.blp\n8;d.m2\n"}});
  for (const int version : {0, 1, 2}) {
    std::filesystem::remove_all(path("WoW"));
    const auto files =
        fuzz::write_storage({.files = {{"unused", "x"}},
                             .absent = {{"b", "not downloaded"}},
                             .product = "wow",
                             .version = "4.3.4.15595",
                             .numbered = {{5, "a"}, {6, "not downloaded"}, {8, "d"}, {700, soil_called("Clay")}},
                             .root_version = version});
    write_files(path("WoW"), {files.begin(), files.end()});
    EXPECT_EQ(soil(), "Clay");
    EXPECT_THAT(refuses("export WoW --table Tree"), HasSubstr("has no table Tree"));
    does("db2gen --listfile list.csv --client WoW");
    EXPECT_THAT((std::array{wow("lookup out 5").status, wow("lookup out 6").status, wow("lookup out 7").status}),
                ElementsAre(0, 1, 1));
  }
}

TEST_F(WowClient, Db2genAddsToTheTablesThatAreThere) {
  write({{"all.csv", "1;a.blp\n2;b.m2\n3;c.blp\n4;d.blp\n"},
         {"more.csv", "2;b.blp\n3;\n9;e.m2\n"},
         {"result.csv", "1;a.blp\n2;b.blp\n4;d.blp\n9;e.m2\n"}});
  does("db2gen --listfile all.csv");
  does("db2gen --listfile more.csv --add");
  does("db2gen --listfile result.csv --out expected");
  EXPECT_TRUE(files_in(path("out")) == files_in(path("expected")));
}

}  // namespace
}  // namespace lode::test
