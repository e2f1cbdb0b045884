// A map's placed things, regions and the like: as text, in SQL, in `uses` and in a diff's reports.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/editor_map.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class WorldCommands : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  Outcome wc3(const std::string& line) const { return lode(words_of("lode wc3 " + line)); }
  void save() {
    ++map.saves;
    write_files(path("map"), map.files());
  }
  void unpack() {
    save();
    prepare(words_of("lode wc3 unpack map -o text"));
  }
  void change(const std::string& file, const std::string& old_text, const std::string& new_text) const {
    ASSERT_THAT(read(file), HasSubstr(old_text));
    write({{file, replace_all(read(file), old_text, new_text)}});
  }

  EditorMap map = small_map();
};

TEST_F(WorldCommands, PackTakesAFolderMapButNoPartOfAText) {
  unpack();
  prepare(words_of("lode wc3 pack map -o a.w3x"));
  for (const auto& [name, bytes] : map.files()) EXPECT_TRUE(lode({"cat", "a.w3x", name}).out == bytes) << name;

  write({{"lost/files/war3map.w3i", map.member("war3map.w3i")}, {"lost/objects/unit/h000.toml", ""}});
  EXPECT_THAT(wc3("pack lost -o b.w3x").err, HasSubstr("found no lode-map.toml"));
  write({{"lost/lode-map.toml", "format = 1\n"}});
  for (const char* line : {"pack lost/files/ -o a.w3x", "set lost/files hpik ugol=1 -o a.w3x"})
    EXPECT_THAT(wc3(line).err, HasSubstr("is a part of an unpacked map"));
  EXPECT_THAT(wc3("pack map -o map/copy/").err, HasSubstr("is a folder map already"));

  write({{"map/Icon.txt", "one"}, {"map/icon.txt", "two"}});
  if (read("map/Icon.txt") != "one") return;  // This file system ignores letter case.
  EXPECT_THAT(wc3("pack map -o a.w3x").err, HasSubstr("in other letter case"));
}

TEST_F(WorldCommands, TextCanBeEditedAndAddedToByHand) {
  unpack();
  EXPECT_EQ(read("text/world/units/hsli.toml"),
            "[placed_unit.2]\nid = \"hsli\"  # Slinger\nx = 300.0\ny = 0.0\nangle = 0.0\nowner = 0\nlife = 100\n");
  EXPECT_EQ(read("text/world/triggers/Waves.j"), map.triggers[1].text);
  change("text/world/units/hsli.toml", "x = 300.0", "x = 310");
  change("text/world/info.toml", "[player.3]\nnumber = 2\ncontroller = \"human\"",
         "[player.3]\nnumber = 2\ncontroller = \"Computer\"");
  write(
      {{"text/world/units/mine.toml",
        "\xEF\xBB\xBF[placed_unit.mine]\r\nid = 'nbog'\r\nx = 1\r\ny = 2\r\nangle = 0\r\nowner = 4\r\nlife = 100\r\n"},
       {"text/world/triggers/Waves.j", "// new"}});
  prepare(words_of("lode wc3 pack text -o packed/"));
  map.units[1].x = 310;
  map.units.push_back({"nbog", 1, 2, 2, 4});
  map.controllers[2] = 2;
  map.triggers[1].text = "// new";
  for (const char* member : {"war3mapUnits.doo", "war3map.w3i", "war3map.wct"})
    EXPECT_EQ(read(std::string("packed/") + member), map.member(member)) << member;
}

TEST_F(WorldCommands, UnpackingAgainKeepsCommentsAndTouchesOnlyWhatChanged) {
  unpack();
  change("text/world/units/hsli.toml", "x = 300.0", "# By the wall\nx = 300  # Exactly");
  const std::string trees = read("text/world/doodads/LTlt_c.toml");
  map.units[1].owner = 2;
  map.units.erase(map.units.begin());
  map.doodads = {{"LTlt", -272, -400, 0}, {"LTlt", -400, -400, 1}};
  unpack();
  EXPECT_THAT(read("text/world/units/hsli.toml"),
              HasSubstr("# By the wall\nx = 300  # Exactly\ny = 0.0\nangle = 0.0\nowner = 2\n"));
  EXPECT_FALSE(is_file(path("text/world/units/hpik.toml")));
  EXPECT_EQ(read("text/world/doodads/LTlt_c.toml"), trees);
  prepare(words_of("lode wc3 pack text -o packed/"));
  EXPECT_EQ(files_in(path("packed")), files_in(path("map")));
}

TEST_F(WorldCommands, AnEditByHandIsNotLostToAnUnpack) {
  unpack();
  change("text/world/units/hsli.toml", "x = 300.0", "x = 310.0");
  map.regions[0].west = 32;
  unpack();
  EXPECT_THAT(read("text/world/units/hsli.toml") + read("text/world/regions/Gate.toml"),
              AllOf(HasSubstr("x = 310.0"), HasSubstr("west = 32.0")));
  map.units[0].owner = 5;
  save();
  EXPECT_THAT(wc3("unpack map -o text").err, HasSubstr("the edits here would be lost: world/units"));
}

TEST_F(WorldCommands, ASerialNumberThatPackingGaveOutStays) {
  unpack();
  for (const char* name : {"king", "guard"}) {
    write({{std::string("text/world/units/") + name + ".toml",
            std::string("[placed_unit.a]\nid = 'hpik'\ny = 0\nowner = 0\nx = ") + (name[0] == 'k' ? "7" : "8")}});
    prepare(words_of("lode wc3 pack text -o packed/"));
  }
  const std::vector<MadeThing> units = units_in(read("packed/war3mapUnits.doo"));
  EXPECT_EQ(std::tuple(units.at(2).x, units.at(2).serial, units.at(3).x, units.at(3).serial), std::tuple(7, 2, 8, 3));
}

TEST_F(WorldCommands, TextsFollowTheOrderOfTheirTriggers) {
  map.triggers.push_back({"Last", 2, {}, "// last"});
  unpack();
  change("text/world/triggers.toml", "  \"Waves.j\",\n  \"Last.j\",", "  \"Last.j\",\n  \"Waves.j\",");
  prepare(words_of("lode wc3 pack text -o packed/"));
  EXPECT_EQ(read("packed/war3map.wct"), map.member("war3map.wct"));
  change("text/world/triggers.toml", "  \"(Init)\",\n", "");
  EXPECT_THAT(wc3("pack text -o a.w3x").err,
              HasSubstr("triggers.toml: has 2 lines, which is not one for each trigger"));
}

TEST_F(WorldCommands, BadTextIsAnErrorWithItsPlace) {
  map.triggers[0].kills = {"gg_unit_hsli_0001"};
  unpack();
  const auto failure = [&](const std::string& file, const std::string& content) {
    write({{"text/world/" + file, content}});
    const Outcome outcome = wc3("pack text -o a.w3x");
    std::filesystem::remove(path("text/world/" + file));
    EXPECT_EQ(outcome.status, 2) << content;
    return outcome.err;
  };
  const std::string unit = "[placed_unit.a]\nid = 'hpik'\nx = 1\ny = 1\nowner = 0\n";
  EXPECT_THAT(failure("units/a.toml", unit + "lfe = 1"),
              AllOf(HasSubstr("a.toml, line 6: 'lfe' means nothing"), HasSubstr("life")));
  EXPECT_THAT(failure("units/a.toml", unit + "scale = [1]"), HasSubstr("a.toml, line 6: expected a list of 3"));
  EXPECT_THAT(failure("units/a.toml", unit + "flags = 256"), HasSubstr("from 0 to 255"));
  EXPECT_THAT(failure("units/a.toml", unit + "serial = 1"), HasSubstr("the serial number 1 is also that of"));
  EXPECT_THAT(failure("units/a.toml", "[placed_unit.a]\nid = 'hpik'"), HasSubstr("lacks the key 'x'"));
  EXPECT_THAT(failure("units/a.toml.txt", unit), HasSubstr("would be left out of the map"));
  EXPECT_THAT(failure("regions/b.toml", replace_all(read("text/world/regions/Gate.toml"), "128", "64")),
              HasSubstr("region Gate is also in"));
  EXPECT_THAT(failure("triggers/New.j", "// x"), HasSubstr("has no line for it"));
  std::filesystem::remove(path("text/world/units/hpik.toml"));
  EXPECT_THAT(wc3("pack text -o a.w3x").err, HasSubstr("lists 1 thing that no file has"));
}

TEST_F(WorldCommands, AFolderOfTheFirstFormatIsUpgradedButItsOwnWorldIsSpared) {
  save();
  write_files(path("text/files"), map.files());
  write({{"text/lode-map.toml", "format = 1\n"}, {"text/world/notes.txt", "ours"}});
  EXPECT_EQ(wc3("diff map text").status, 0);
  EXPECT_THAT(wc3("unpack text -o text").err, HasSubstr("rename that folder"));
  std::filesystem::rename(path("text/world"), path("text/lore"));
  EXPECT_EQ(wc3("unpack text -o text").status, 0);
  EXPECT_THAT(read("text/lode-map.toml"), HasSubstr("format = 2"));
  EXPECT_FALSE(is_file(path("text/files/war3map.doo")));
  prepare(words_of("lode wc3 pack text -o packed/"));
  EXPECT_EQ(files_in(path("packed")), files_in(path("map")));
}

TEST_F(WorldCommands, SqlHasATableForEachKind) {
  map.cameras = {"Intro"};
  map.sounds = {"gg_snd_Horn"};
  save();
  const auto rows = [&](const std::string& sql) { return lode({"wc3", "query", "map", sql, "--json"}).json().dump(); };
  EXPECT_EQ(rows("SELECT u.Name, r.name AS region FROM placed_unit p JOIN unit u USING (id) JOIN region r ON p.x "
                 "BETWEEN r.west AND r.east"),
            R"([{"Name":"Pikeman","region":"Gate"}])");
  EXPECT_EQ(rows("SELECT count(*) AS n, max(skin) AS skin FROM placed_doodad"), R"([{"n":2,"skin":null}])");
  EXPECT_EQ(rows("SELECT c.name || s.name || i.path AS each FROM camera c, sound s, import i"),
            R"([{"each":"Introgg_snd_Horna.blp"}])");
}

TEST_F(WorldCommands, UsesFollowsRegionsImportsAndPlacedUnits) {
  map.units[0].waygate = 0;
  map.triggers[1].text = "call F( gg_rct_Gate, gg_unit_hsli_0001 )";
  map.imports = {"war3mapImported\\Pike.mdx", "Wood.blp"};
  map.others["war3mapImported/Pike.mdx"] = "MDLXTEXS" + i32(268) + i32(0) + text("wood.blp");
  map.others["war3map.w3u"] = object_file({{"hpik", "", {{"umdl", "war3mapImported\\pike.mdl"}}}});
  save();
  const auto vias = [&](const std::string& what) {
    std::vector<std::string> found;
    const nlohmann::json report = wc3("uses map --json " + what).json();
    for (const auto& use : report["uses"]) found.push_back(use["via"]);
    return found;
  };
  EXPECT_THAT(vias("Gate"), ElementsAre("placed_unit", "trigger", "script"));
  EXPECT_THAT(vias("1 --kind placed_unit"), ElementsAre("trigger", "script", "script"));
  EXPECT_THAT(vias("war3mapImported/Pike.mdx"), ElementsAre("field"));
  EXPECT_THAT(vias("Wood.blp"), ElementsAre("import"));
  EXPECT_THAT(wc3("uses map Gate --kind camera").err, HasSubstr("has no camera 'Gate'"));
}

TEST_F(WorldCommands, ADiffHasEntriesInJsonAndAPicture) {
  write_files(path("old"), map.files());
  map.others = {{"war3map.j", map.member("war3map.j")}};
  map.regions[0].south = 64;
  save();
  const nlohmann::json entries = wc3("diff old map --json").json()["entries"];
  ASSERT_EQ(entries.size(), 1U);
  EXPECT_EQ(std::tuple(entries[0]["member"], entries[0]["kind"], entries[0]["key"], entries[0]["status"]),
            std::tuple("war3map.w3r", "region", "Gate", "changed"));
  EXPECT_THAT(wc3("diff old/war3map.w3r map/war3map.w3r").out, StartsWith("region Gate moved\n  south  0 -> 64\n"));
  EXPECT_EQ(wc3("diff old map --markdown").out, "") << "players see no regions";
  EXPECT_EQ(wc3("diff old map -o moved.png").status, 1);
  EXPECT_EQ(wc3("diff map map -o none.png").status, 0);
  EXPECT_THAT(read("moved.png"), AllOf(StartsWith("\x89PNG"), Not(read("none.png"))));
}

}  // namespace
}  // namespace lode::test
