// What lode writes is read by StormLib.
#include <fmt/format.h>

#include "archive/mpq/writer.hpp"
#include "core/reader.hpp"
#include "support/storm.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

class MpqWriter : public ::testing::Test {
 protected:
  static std::string script() { return std::string(9000, 'a') + "end"; }
  static Files usual() { return {{"war3map.w3u", "units"}, {"Art/Secret.mdx", script()}, {"war3map.j", "old script"}}; }

  std::filesystem::path path() const { return folder_.path() / "map.w3x"; }
  std::shared_ptr<const mpq::Archive> open() const { return wc3::open_archive(read_file(path()), {}); }
  void rewrite(const FileChanges& changes) const {
    const auto archive = open();
    write_file(path(), mpq::rewrite(*archive, changes, archive->prefix()));
  }
  std::optional<std::string> by_storm(const std::string& name, std::uint32_t locale = 0) const {
    return StormArchive(path()).read(name, locale);
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(MpqWriter, MakesAnArchiveAfterItsPrefix) {
  write_file(path(),
             mpq::create(*memory_source("a", {{"Art/Secret.mdx", script()}, {"empty", ""}}), std::string(512, 'x')));
  EXPECT_EQ(by_storm("art\\secret.mdx"), script());
  EXPECT_EQ(by_storm("empty"), "");
  EXPECT_EQ(by_storm("(listfile)"), "Art\\Secret.mdx\r\nempty\r\n");
}

TEST_F(MpqWriter, ReplacesAddsAndRemovesWhateverThePacking) {
  for (unsigned choices = 0; choices < 16; ++choices) {
    SCOPED_TRACE(choices);
    pack(path(), usual(),
         {.listfile = (choices & 1) != 0,
          .is_encrypted = (choices & 2) != 0,
          .methods = (choices & 4) != 0 ? 0x08U : 0U,
          .has_sector_checksums = (choices & 8) != 0});
    rewrite({{"war3map.j", std::nullopt}, {"war3map.w3u", "more units"}, {"war3map.w3a", script()}});
    EXPECT_EQ(by_storm("Art\\Secret.mdx"), script());
    EXPECT_EQ(by_storm("war3map.w3u"), "more units");
    EXPECT_EQ(by_storm("war3map.w3a"), script());
    EXPECT_FALSE(by_storm("war3map.j"));
    EXPECT_THAT(read_file(path()).bytes, Not(HasSubstr("old script")));
  }
}

TEST_F(MpqWriter, EnlargesAHashTableWhoseNamesAreLost) {
  for (const bool listfile : {false, true}) {
    pack(path(), usual(), {.listfile = listfile});
    FileChanges changes;
    for (int number = 0; number < 70; ++number) changes[fmt::format("{}.txt", number)] = std::to_string(number);
    rewrite(changes);
    const StormArchive archive(path());
    for (const auto& [name, bytes] : changes) EXPECT_EQ(archive.read(name), bytes);
    EXPECT_EQ(archive.read("Art\\Secret.mdx"), script());
  }
}

TEST_F(MpqWriter, EditsAProtectedMapWithoutGrowingIt) {
  pack(path(), usual(), {.listfile = false});
  // A false header, and a packed size of one byte for a member whose name is lost.
  const auto sound = open();
  std::vector<mpq::Block> blocks = sound->blocks();
  blocks[1].packed_size = 1;
  const std::string table = mpq::write_block_table(blocks);
  write_file(path(), std::string(sound->bytes())
                         .replace(sound->header().blocks.offset, table.size(), table)
                         .replace(4, 9, "SPAZZLER\1"));
  rewrite({{"war3map.w3u", "first"}});
  const std::size_t size = open()->bytes().size();
  rewrite({{"war3map.w3u", "again"}});
  EXPECT_EQ(open()->bytes().size(), size);
  EXPECT_EQ(by_storm("war3map.w3u"), "again");
  EXPECT_EQ(by_storm("Art\\Secret.mdx"), script());
}

TEST_F(MpqWriter, KeepsAProtectorsHeaderAndFindsWhatFollowsIt) {
  pack(path(), usual());
  write_file(path(), read_file(path()).bytes.replace(4, 8, "SPAZZLER") + "a launcher's own data");
  EXPECT_EQ(open()->suffix(), "a launcher's own data");
  rewrite({{"war3map.w3u", "more units"}});
  EXPECT_THAT(read_file(path()).bytes, StartsWith("MPQ\x1ASPAZZLER"));
}

TEST_F(MpqWriter, KeepsEachLanguageUnderItsLocale) {
  pack(path(), {{"war3map.wts", "Guard"}, {"war3map.wts", "Wache"}}, {.locales = {{1, 0x407}}});
  rewrite({{"war3map.wts", "Watch"}, {"(locale frFR)/war3map.wts", "Garde"}});
  write_file(path(), mpq::create(*open(), {}));
  EXPECT_EQ(by_storm("war3map.wts"), "Watch");
  EXPECT_EQ(by_storm("war3map.wts", 0x407), "Wache");
  EXPECT_EQ(by_storm("war3map.wts", 0x40C), "Garde");
}

}  // namespace
}  // namespace lode::test
