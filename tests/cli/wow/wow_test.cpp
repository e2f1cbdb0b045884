#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

using WowCommands = ProgramTest;

TEST_F(WowCommands, Db2genPrintsTheReportOfTheToolThatItReplaces) {
  write({{"a.csv", "4;item/a.m2\n2;b/c.blp\n1;d.blp\n3;e.ogg\n5;f.blp\n"}});
  const std::string out = lode({"wow", "db2gen", "--listfile", "a.csv"}).out;
  EXPECT_THAT(out, StartsWith("read 5 lines, kept 4 in "));
  EXPECT_EQ(out.substr(out.find("s\n")),
            "s\n"
            "  TextureFilePath.db2: 3 rows, string table 21 bytes, file 185 bytes\n"
            "      verify id=1 -> d.blp\n"
            "      verify id=2 -> b\\c.blp\n"
            "  ModelFilePath.db2: 1 rows, string table 11 bytes, file 159 bytes\n"
            "      verify id=4 -> item\\a.m2\n");
  EXPECT_THAT(files_in(path("out")), SizeIs(2));
}

TEST_F(WowCommands, Db2genTakesSeveralListfilesAndThemes) {
  write({{"a.csv", "1;a/a.ogg\n"}, {"b.csv", "1010;b/b.ogg\n"}});
  prepare({"wow", "db2gen", "--listfile", "demo", "a.csv", "--listfile", "b.csv", "--theme", "sound", "--sep", "slash",
           "--out", "x/y"});
  EXPECT_EQ(lode({"wow", "export", "x/y/SoundFilePath.db2"}).out,
            "{\"ID\":1,\"Path\":\"a/a.ogg\"}\n{\"ID\":1010,\"Path\":\"b/b.ogg\"}\n");
  EXPECT_THAT(files_in(path("x/y")), SizeIs(1));
  const auto all = lode({"wow", "db2gen", "--listfile", "demo", "--all-themes", "--json"}).json();
  EXPECT_EQ(all["tables"].size(), 10U);
  EXPECT_EQ(all["kept"], 19);
}

TEST_F(WowCommands, Db2genReadsStandardInput) {
  write({{"input", "7;a.blp\n"}});
  set_input("input");
  EXPECT_THAT(lode({"wow", "db2gen", "--listfile", "-"}).out, HasSubstr("verify id=7 -> a.blp"));
}

TEST_F(WowCommands, Db2genReadsAPipe) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  EXPECT_THAT(run({"sh", "-c", "echo '7;a.blp' | \"$0\" wow db2gen --listfile -", to_text(program_path())}).out,
              HasSubstr("verify id=7 -> a.blp"));
}

TEST_F(WowCommands, AFailureLeavesTheOldTables) {
  prepare({"wow", "db2gen", "--listfile", "demo"});
  const Files before = files_in(path("out"));
  write({{"a.csv", "1;a.blp\n2:b.blp\n"}});
  const Outcome strict = lode({"wow", "db2gen", "--listfile", "a.csv", "--strict"});
  EXPECT_EQ(strict.status, 2);
  EXPECT_THAT(strict.err, HasSubstr("error: a.csv, line 2: expected ID;PATH, found '2:b.blp'"));
  make_folder(path("out/VideoFilePath.db2"));
  EXPECT_EQ(lode({"wow", "db2gen", "--listfile", "a.csv", "--all-themes"}).status, 2);
  EXPECT_EQ(files_in(path("out")), before);
}

TEST_F(WowCommands, LookupAnswersBothWays) {
  prepare({"wow", "db2gen", "--listfile", "demo"});
  EXPECT_EQ(lode({"wow", "lookup", "out", "1200", "--json"}).json()[0]["path"],
            "world\\wmo\\saltmarsh\\lighthouse.wmo");
  EXPECT_EQ(lode({"wow", "lookup", "out/ModelFilePath.db2", "out/TextureFilePath.db2",
                  "Creature/MarshCrab/marshcrab_green.blp", "--json"})
                .json()[1]["id"],
            18000001);
  EXPECT_EQ(lode({"wow", "lookup", "out", "5"}).status, 1);
  EXPECT_EQ(lode({"wow", "lookup", "missing.db2", "out", "1200"}).status, 2);
}

TEST_F(WowCommands, ShowAndExportTakeTheDefinitionsOfTheSettings) {
  write({{"lode.toml", "[wow]\ndbd = 'defs'\n"},
         {"defs/Spot.dbd", "COLUMNS\nint ID\nfloat At\n\nBUILD 3.3.5.12340\n$id$ID<32>\nAt[2]\n"},
         {"spot.dbc", std::string("WDBC\1\0\0\0\3\0\0\0\x0C\0\0\0\0\0\0\0\7\0\0\0\0\0\0\x80\0\0\xC0\x3F", 32)}});
  EXPECT_EQ(lode({"wow", "export", "spot.dbc"}).out, "{\"ID\":7,\"At\":[-0.0,1.5]}\n");
  prepare({"wow", "export", "spot.dbc", "-o", "a.csv"});
  EXPECT_THAT(read("a.csv"), HasSubstr("ID,At_0,At_1\r\n7,-0,1.5\r\n"));
  for (const char* name : {"a.xlsx", "a.sqlite", "a.json"})
    EXPECT_EQ(lode({"wow", "export", "spot.dbc", "-o", name}).status, 0);
  EXPECT_THAT(lode({"wow", "show", "spot.dbc", "--id", "7"}).out,
              AllOf(HasSubstr("Spot: WDBC, 1 row"), HasSubstr("float[2]  plain      -0, 1.5")));
  EXPECT_EQ(lode({"wow", "show", "spot.dbc", "--json"}).json()["columns"][1]["name"], "At");
  EXPECT_THAT(lode({"wow", "show", "spot.dbc", "--id", "8"}).err, HasSubstr("has no row with the id 8"));
}

}  // namespace
}  // namespace lode::test
