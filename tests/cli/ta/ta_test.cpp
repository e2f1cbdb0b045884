#include "support/ta.hpp"

#include <spng.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/program.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::test {
namespace {

class TaCommands : public ProgramTest {
 protected:
  void SetUp() override {
    write({{"game/features/all.tdf", usual_features()},
           {"game/maps/Tree On Metal.tnt", tnt_of(16, 20, {{"Metal", 4, 4}, {"Tree", 6, 5}})},
           {"game/maps/Tree On Metal.OTA", ota_of({{}})},
           {"game/maps/two.tnt", tnt_of(16, 20, {{"Metal", 4, 4}})},
           {"game/maps/two.ota", ota_of({{}, {{"Metal", 5, 5}}})}});
  }
};

TEST_F(TaCommands, PlaceGivesTotalsAndLosers) {
  const auto result = lode({"ta", "place", "demo", "--json"}).json();
  EXPECT_EQ(result["candidates"], 8);
  EXPECT_EQ(result["kept"], 5);
  std::vector<std::string> removed;
  for (const auto& each : result["removed"])
    removed.push_back(nlohmann::json{each["name"], each["x"], each["z"], each["reason"]}.dump());
  EXPECT_THAT(removed, ElementsAre(R"(["GreenWall",9,6,"off-map"])", R"(["YellowHedge",11,9,"replaced"])",
                                   R"(["Tree",4,14,"blocked"])"));
}

TEST_F(TaCommands, PlaceListsWhatIsKeptWhenAsked) {
  EXPECT_FALSE(lode({"ta", "place", "demo", "--json"}).json().contains("survivors"));
  const auto kept = lode({"ta", "place", "demo", "--kept", "--json"}).json()["survivors"];
  ASSERT_EQ(kept.size(), 5U);
  EXPECT_EQ((nlohmann::json{kept[4]["name"], kept[4]["x"], kept[4]["role"]}.dump()), R"(["Metal",2,"deposit"])");
  EXPECT_THAT(lode({"ta", "place", "demo", "--kept"}).out, HasSubstr("deposit   kept"));
}

TEST_F(TaCommands, FindsTheGameAndTheMapInEveryWay) {
  const auto kept = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"ta", "place", "--json"});
    return lode(words).json()["kept"];
  };
  EXPECT_EQ(kept({"tree on metal", "--game", "game"}), 1);
  EXPECT_EQ(kept({"game/maps/Tree On Metal.OTA"}), 1);
  write({{"mod/features/a.tdf", "[Metal]{footprintx=1;footprintz=1;}"}});
  EXPECT_EQ(kept({"tree on metal", "--game", "game", "--game", "mod"}), 2);
  EXPECT_EQ(kept({"game/maps/Tree On Metal.tnt", "--game", "game", "--game", "mod"}), 2);
  set_game_variable("game");
  EXPECT_EQ(kept({"tree on metal"}), 1);
  write({{"lode.toml", "[ta]\ngame = ['game', 'mod']\n"}});
  EXPECT_EQ(kept({"tree on metal"}), 2);
}

TEST_F(TaCommands, SaysWhatIsWrongWithItsArguments) {
  EXPECT_THAT(lode({"ta", "place", "twi", "--game", "game"}).err, HasSubstr("did you mean two?"));
  EXPECT_THAT(lode({"ta", "place", "game"}).err, HasSubstr("holds 2 maps: Tree On Metal, two"));
  EXPECT_THAT(lode({"ta", "place", "demo", "--schema", "2"}).err, HasSubstr("it has 0 (Network 1), 1 (Network 2)"));
  EXPECT_THAT(lode({"ta", "why", "demo", "-1,5"}).err, HasSubstr("-1,5 is outside the map"));
  EXPECT_THAT(lode({"ta", "why", "demo", "64,224"}).err, HasSubstr("the cell is 4,14"));
  EXPECT_THAT(lode({"ta", "render", "demo", "-o", "a.jpg"}).err, HasSubstr("use one of .png"));
}

TEST_F(TaCommands, WhyNamesTheFileAndLineOfEachDefinition) {
  EXPECT_THAT(lode({"ta", "why", "tree on metal", "6,5", "--game", "game"}).out,
              AllOf(HasSubstr("cell 6,5 holds Metal at 4,4"), HasSubstr("game:features/all.tdf, line 7"),
                    HasSubstr("game:features/all.tdf, line 1"), HasSubstr("blocked  by Metal at 4,4, in cell 6,5")));
  const auto story = lode({"ta", "why", "two", "7,7", "--schema", "1", "--game", "game", "--json"}).json();
  EXPECT_EQ(story.at("holds"), nullptr);
  EXPECT_EQ(story["features"][0]["line"], 15);
}

TEST_F(TaCommands, AuditRanksMetalFirstAndGoesOnPastABadMap) {
  EXPECT_EQ(lode({"ta", "audit", "game", "-o", "lost.csv"}).status, 1);
  EXPECT_THAT(split(read("lost.csv"), "\r\n"),
              ElementsAre(HasSubstr("map,schema"), HasSubstr("two,1,Network 2,deposit,Metal,5,5,blocked"),
                          HasSubstr("Tree On Metal,0,Network 1,obstacle,Tree,6,5,blocked")));
  write({{"game/maps/bad.tnt", "junk"}});
  const Outcome result = lode({"ta", "audit", "game", "--json"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("game:maps/bad.tnt, byte 0"));
  EXPECT_EQ(result.json()["findings"].size(), 2U);
  EXPECT_EQ(result.json()["errors"][0]["map"], "bad");
}

TEST_F(TaCommands, ACleanedArchivePassesTheAuditAndExtracts) {
  ASSERT_EQ(lode({"ta", "clean", "two", "--game", "game", "-o", "two.ufo"}).status, 0);
  const Outcome audit = lode({"ta", "audit", "two.ufo", "--game", "game", "--json"});
  EXPECT_EQ(audit.status, 0);
  EXPECT_THAT(audit.json().at("maps"), SizeIs(1));
  EXPECT_EQ(lode({"cat", "two.ufo", "MAPS\\two.ota"}).out, ota_of({{}, {}}));
  EXPECT_EQ(lode({"extract", "two.ufo"}).status, 0);
  EXPECT_EQ(read("two/maps/two.tnt"), read("game/maps/two.tnt"));
  EXPECT_THAT(lode({"ta", "clean", "demo", "-o", "two.ufo"}).err, HasSubstr("would be lost"));
}

TEST_F(TaCommands, CleanRefusesUndefinedNamesUnlessTold) {
  write({{"game/maps/two.ota", ota_of({{{"Nothing", 1, 1}, {"Tree", 4, 4}}})}});
  EXPECT_THAT(lode({"ta", "clean", "two", "--game", "game", "-o", "out"}).err, HasSubstr("nothing defines Nothing"));
  EXPECT_FALSE(is_folder(path("out")));
  EXPECT_EQ(lode({"ta", "clean", "two", "--game", "game", "-o", "out", "--keep-undefined"}).status, 0);
  EXPECT_EQ(read("out/maps/two.ota"), ota_of({{{"Nothing", 1, 1}}}));
}

TEST_F(TaCommands, AuditsAnInstallUnderAMod) {
  write({{"mod/maps/two.ota", ota_of({{}})}, {"mod/features/a.tdf", "[Tree]{footprintx=0;}"}});
  const Outcome result = lode({"ta", "audit", "game", "--game", "game", "--game", "mod"});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.err, HasSubstr("two.ota in game is not audited: that of mod hides it"));
}

TEST_F(TaCommands, WhatCannotBeReadLeavesTheResultIncomplete) {
  std::string archive = ta::write_hpi(std::vector<File>{{{}, "features/a.tdf", "[A]{"}});
  write({{"game/bad.ufo", archive}});
  const Outcome audit = lode({"ta", "audit", "game", "--json"});
  EXPECT_EQ(audit.status, 2);
  EXPECT_EQ(audit.json()["findings"].size(), 2U);
  EXPECT_EQ(audit.json()["maps"][0]["schemas"][0]["complete"], false);
  EXPECT_THAT(lode({"ta", "place", "two", "--game", "game"}).err,
              HasSubstr("bad.ufo:features/a.tdf, line 1: [A] is never closed"));
  archive[16] = 3;
  write({{"game/bad.ufo", archive}});
  EXPECT_EQ(lode({"ta", "place", "two", "--game", "game", "--json"}).json()["complete"], false);
  EXPECT_EQ(lode({"ta", "clean", "two", "--game", "game", "-o", "out"}).status, 2);
}

TEST_F(TaCommands, CleanCarriesAnArchivesOtherMembersAndOverwritesNone) {
  write({{"m.ufo", ta::write_hpi(std::vector<File>{{{}, "anims/a.gaf", "art"},
                                                   {{}, "Maps/M.TNT", read("game/maps/Tree On Metal.tnt")}})},
         {"mine/anims/a.gaf", "my art"}});
  EXPECT_THAT(lode({"ta", "clean", "m.ufo", "--game", "game", "-o", "m.ufo"}).err, HasSubstr("m.ufo: is an input"));
  EXPECT_EQ(lode({"ta", "clean", "m.ufo", "--game", "game", "-o", "m.ufo", "--json", "--force"}).json()["cut_from_tnt"],
            1);
  EXPECT_EQ(lode({"cat", "m.ufo", "anims/a.gaf"}).out, "art");
  EXPECT_EQ(lode({"ta", "clean", "m.ufo", "--game", "game", "-o", "mine"}).status, 2);
  EXPECT_EQ(read("mine/anims/a.gaf"), "my art");
}

TEST_F(TaCommands, TakesTheOtherRulesAndAModsPatch) {
  write({{"game/maps/two.ota", ota_of({{{"Wreck", 3, 7}}})},
         {"game/mod.gp3", ta::write_hpi(std::vector<File>{{{}, "maps/extra.tnt", tnt_of(2, 2, {})}})}});
  EXPECT_EQ(lode({"ta", "place", "two", "--game", "game", "--json"}).json()["kept"], 1);
  EXPECT_EQ(lode({"ta", "place", "two", "--game", "game", "--json", "--rules", "basic"}).json()["kept"], 2);
  EXPECT_THAT(lode({"ta", "clean", "two", "--game", "game", "--rules", "basic", "-o", "out"}).err,
              HasSubstr("the game's rules drop other"));
  EXPECT_EQ(lode({"ta", "place", "extra", "--game", "game"}).status, 2);
  EXPECT_EQ(lode({"ta", "place", "extra", "--game", "game", "--gp3", "MOD"}).status, 0);
}

TEST_F(TaCommands, RenderTakesAPaletteOrHeights) {
  write({{"grey.pal", std::string(1024, 'x')}, {"short.pal", "JASC-PAL"}});
  prepare({"ta", "render", "demo", "-o", "a.png"});
  prepare({"ta", "render", "demo", "-o", "b.png", "--palette", "grey.pal"});
  prepare({"ta", "render", "demo", "-o", "c.png", "--heights"});
  EXPECT_THAT((std::set{read("a.png"), read("b.png"), read("c.png")}), SizeIs(3));
  EXPECT_THAT(lode({"ta", "render", "demo", "-o", "d.png", "--palette", "short.pal"}).err,
              HasSubstr("short.pal: has 8 bytes"));
}

TEST_F(TaCommands, RenderWritesAPngThatDecodes) {
  const Outcome result = lode({"ta", "render", "two", "--game", "game", "--around", "15,19", "-o", "a.png"});
  EXPECT_THAT(result.err, HasSubstr("shaded by height"));
  const std::string png = read("a.png");
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> decoder(spng_ctx_new(0), spng_ctx_free);
  std::size_t size = 0;
  spng_set_png_buffer(decoder.get(), png.data(), png.size());
  ASSERT_EQ(spng_decoded_image_size(decoder.get(), SPNG_FMT_RGB8, &size), 0);
  std::string pixels(size, '\0');
  EXPECT_EQ(spng_decode_image(decoder.get(), pixels.data(), size, SPNG_FMT_RGB8, 0), 0);
  EXPECT_EQ(pixels.substr(0, 3), "\x18\x1A\x1E");
}

}  // namespace
}  // namespace lode::test
