#include "core/files.hpp"

#include "core/parallel.hpp"
#include "core/reader.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

TEST(Reader, RefusesACountTheFileCannotHold) {
  const File file{"Siege.w3x", "war3map.w3u", std::string("\xE8\x03\0\0\0\0", 6)};
  EXPECT_EQ(error_of([&] { Reader(file).count(12, "the count"); }),
            "Siege.w3x:war3map.w3u, byte 0: the count is 1000, but the file has only 2 bytes left");
}

TEST(Reader, RefusesTextWithNoEnd) {
  const File file{"", "f", "abc"};
  EXPECT_EQ(error_of([&] { Reader(file).text("a name"); }), "f, byte 0: the file ends inside a name");
}

TEST(File, CountsLinesWithAnyEnding) { EXPECT_EQ((File{"", "", "a\r\nb\rc\nd"}.line_at(7).line), 4U); }

TEST(Folder, IgnoresCaseAndSlashDirection) {
  const TemporaryFolder folder;
  write_files(folder.path(), {{"Units/unitdata.SLK", "a"}, {"units/Other.txt", "b"}});
  const auto source = open_folder(folder.path());
  EXPECT_EQ(source->read("UNITS\\UnitData.slk").value().path, "Units/unitdata.SLK");
  EXPECT_EQ(source->read("Units/other.txt").value().bytes, "b");
  EXPECT_FALSE(source->contains("Units"));
  EXPECT_FALSE(source->contains("Units/../Units/unitdata.slk"));
}

TEST(Layers, TheFirstAnswersAndTheOthersAreShadowed) {
  const auto game = memory_source("game", {{"a.txt", "root"}, {"Custom/A.txt", "custom"}, {"b.txt", "only root"}});
  Layers layers;
  layers.add({memory_source("map", {})});
  layers.add({game, "custom"});
  layers.add({game});
  EXPECT_EQ(layers.read("a.txt").value().path, "Custom/A.txt");
  EXPECT_EQ(layers.read("b.txt").value().bytes, "only root");
  EXPECT_THAT(layers.holders("A.TXT"), ElementsAre(&layers.all()[1], &layers.all()[2]));
  EXPECT_FALSE(layers.read("c.txt"));
}

TEST(SafeRelativePath, RefusesWhatCouldLeaveTheFolder) {
  for (const char* name :
       {"../x", "a\\..\\..\\x", "/etc/x", "\\x", "C:\\x", "a/.. /x", "nul.txt", "a/COM1", "a/", ""}) {
    EXPECT_EQ(safe_relative_path(name), std::nullopt) << name;
  }
  EXPECT_EQ(safe_relative_path("Units\\\\a..b.slk"), std::filesystem::path("Units") / "a..b.slk");
}

TEST(ParallelFor, ReportsAsIfInOrder) {
  Warnings warnings;
  const auto task = [](std::size_t i, const Diagnostics& diagnostics) {
    diagnostics.warn({}, std::to_string(i));
    if (i >= 2) throw Error("task " + std::to_string(i));
  };
  EXPECT_EQ(error_of([&] { parallel_for(50, 4, warnings.sink(), task); }), "task 2");
  EXPECT_THAT(warnings.all(), ElementsAre("0", "1", "2"));
}

}  // namespace
}  // namespace lode::test
