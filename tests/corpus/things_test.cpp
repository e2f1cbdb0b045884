#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/text_form.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/formats/wpm.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// Every map, and those of patch 3.0. A campaign gives its chapter.
std::vector<Map> maps_of_every_version() {
  std::vector<Map> maps;
  for (const std::string& name : sample_of(corpus_maps(), "v18-warchasers.w3m"))
    maps.push_back(Map::open(wc3_corpus("maps/" + name + (name.ends_with(".w3n") ? "/Human01.w3m" : ""))));
  for (const char* name : {"w3i-v39", "doodads-v13", "units-v13"})
    maps.push_back(Map::open(corpus_root() / "reports" / name / "map.w3x"));
  return maps;
}

TEST_F(Corpus, EveryMemberOfTheWorldIsTakenApartAndComesBack) {
  for (const Map& map : maps_of_every_version()) {
    SCOPED_TRACE(map.files()->name());
    Files members;
    for (const WorldMember& member : world_members()) {
      if (auto file = map.files()->read(member.member))
        members.emplace_back(path_key(member.member), std::move(file->bytes));
    }
    Warnings warnings;
    EXPECT_TRUE(std::ranges::is_permutation(through_text(*memory_source("map", members), warnings.sink()), members));
    EXPECT_THAT(warnings.all(), IsEmpty());
    const auto comes_back = [&](std::string_view member, const auto& rewrite) {
      const auto file = map.files()->read(member);
      EXPECT_TRUE(!file || rewrite(*file) == file->bytes) << member;
    };
    comes_back("war3map.w3e", [](const File& file) { return write_terrain(read_terrain(file)); });
    comes_back("war3map.wpm", [](const File& file) { return write_pathing_map(read_pathing_map(file)); });
    comes_back("war3map.mmp", [](const File& file) { return write_things(read_things(file, minimap_icons_format())); });
  }
}

/// Returns how many values were compared.
std::size_t compare_with_peer(const ThingList& list, const nlohmann::json& rows) {
  EXPECT_EQ(list.things.size(), rows.size()) << list.kind.name;
  std::size_t compared = 0;
  for (std::size_t index = 0; index < std::min(list.things.size(), rows.size()); index += 1 + rows.size() / 50) {
    const ThingView thing(list.kind, list.things[index]);
    for (const auto& [column, expected] : rows[index].items()) {
      const Cell cell = cell_of(list.kind.properties[list.kind.index_of(column).value()], thing.bytes(column));
      const Cell wanted = expected.is_string()                  ? Cell(expected.get<std::string>())
                          : std::holds_alternative<float>(cell) ? Cell(expected.get<float>())
                                                                : Cell(std::int64_t{expected.get<std::int32_t>()});
      EXPECT_EQ(to_string(cell), to_string(wanted)) << list.kind.name << ' ' << index << ' ' << column;
      ++compared;
    }
  }
  return compared;
}

using ThingsPeer = ProgramTest;

TEST_F(ThingsPeer, CountsAndValuesAgreeWithAnotherReader) {
  const auto viewer = project_root() / "build/node/node_modules/mdx-m3-viewer";
  if (!is_folder(viewer) || !is_folder(wc3_corpus("")) || run({"node", "--version"}).status != 0)
    GTEST_SKIP() << "needs the corpus, and scripts/install-peer";
  std::size_t compared = 0;
  for (const Map& map : maps_of_every_version()) {
    // The other reader knows neither the betas nor patch 3.0.
    if (map.info()->version < 18 || map.info()->version > 33) continue;
    SCOPED_TRACE(map.files()->name());
    std::filesystem::remove_all(path("members"));
    for (const ThingFormat* format : listed_formats()) {
      if (const auto file = map.files()->read(format->member))
        write({{"members/" + std::string(format->member), file->bytes}});
    }
    const auto patch = map.info()->game_version.value_or(std::array{1, 26, 0, 0});
    const auto tables = run({"node", to_text(project_root() / "tests/corpus/read_things.js"), to_text(viewer),
                             "members", std::to_string(100 * patch[0] + patch[1])})
                            .json();
    for (const ThingFormat* format : listed_formats()) {
      const auto file = map.files()->read(format->member);
      if (!file) continue;
      const ThingList list = read_things(*file, *format).lists.front();
      if (tables.contains(list.kind.name)) compared += compare_with_peer(list, tables[std::string(list.kind.name)]);
    }
  }
  EXPECT_GT(compared, 10'000 / kSampleStep / 2);
}

}  // namespace
}  // namespace lode::test
