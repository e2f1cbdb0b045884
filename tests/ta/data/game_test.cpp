#include "lode/ta/game.hpp"

#include "core/files.hpp"
#include "support/ta.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::test {
namespace {

TEST(TaGame, PlacesAMapOfAnArchiveByName) {
  const TemporaryFolder folder;
  const std::vector<File> members{{"", "maps/Show Down.tnt", tnt_of(16, 20, {{"Metal", 2, 2}, {"Tree", 3, 3}})},
                                  {"", "maps/Show Down.ota", ota_of({{{"Bush", 8, 8}}})}};
  write_files(folder.path(), {{"a.ufo", ta::write_hpi(members)}, {"features/all/a.tdf", usual_features()}});
  EXPECT_THAT(ta::open_archive(folder.path() / "a.ufo")->list(), SizeIs(2));

  const ta::Game game(folder.path());
  EXPECT_THAT(game.maps(), ElementsAre("Show Down"));
  const ta::PlacedMap map = game.place("show down");
  ASSERT_THAT(map.features, SizeIs(3));
  EXPECT_FALSE(map.features[0].loss);
  EXPECT_EQ(std::pair(map.features[1].loss.value().reason, map.features[1].loss->other),
            std::pair(ta::Reason::blocked, std::optional<std::size_t>(0)));
  EXPECT_EQ(map.features[2].listed_in, ta::ListedIn::ota);
  EXPECT_EQ(game.feature("WALL")->integer("FootprintX"), 8);
  EXPECT_THAT(error_of([&] { game.place("Show Dwon"); }), AllOf(HasSubstr("no map"), HasSubstr("Show Down")));

  EXPECT_THAT(error_of([&] { ta::Game(folder.path() / "features/all"); }), HasSubstr("found no map"));

  const ta::Terrain terrain = game.terrain("Show Down");
  EXPECT_THAT(terrain.heights, SizeIs(16 * 20));
  EXPECT_THAT(terrain.tile_map, SizeIs(8 * 10));
  EXPECT_THAT(terrain.tiles, ElementsAre(SizeIs(32 * 32)));
  EXPECT_EQ(terrain.features.at(1).position, (ta::Position{3, 3}));
}

TEST(TaFiles, ADescriptionHasItsHeaderAndStarts) {
  const ta::MapDescription read = ta::read_description(
      {"", "a.ota",
       "[GlobalHeader]{missionname=Caf\xE9;[Schema 0]{Type=Easy;[specials]{[special0]{specialwhat=StartPos2;XPos=48;"
       "ZPos=96;}[special1]{specialwhat=Other;}}}}"});
  EXPECT_EQ(read.header.value("MissionName"), "Café");
  ASSERT_THAT(read.schemas.at(0).starts, SizeIs(1));
  const ta::StartPosition start = read.schemas[0].starts[0];
  EXPECT_EQ(std::tuple(start.player, start.x, start.z), std::tuple(2, 48, 96));
}

}  // namespace
}  // namespace lode::test
