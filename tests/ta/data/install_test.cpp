
#include "core/files.hpp"
#include "support/ta.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::test {
namespace {

std::string archive_of(const Files& files) {
  std::vector<File> members;
  members.reserve(files.size());
  for (const auto& [path, bytes] : files) members.push_back({{}, path, bytes});
  return ta::write_hpi(members);
}

class TaInstall : public ::testing::Test {
 protected:
  void add(const std::string& name, const Files& files) {
    write_files(folder_.path() / name, files);
    install_.add(folder_.path() / name, std::array<std::string, 2>{"rev31.gp3", "MOD"}, warnings_.sink());
  }
  ta::FeatureType type(const std::string& name) const {
    const ta::Features features(install_, 2, {});
    return features.find(name) ? features.types()[*features.find(name)] : ta::FeatureType{};
  }

  TemporaryFolder folder_;
  ta::Install install_;
  Warnings warnings_;
};

TEST_F(TaInstall, RanksArchivesAsTheGameDoes) {
  const std::string empty = archive_of({});
  add("game", {{"a.hpi", empty},
               {"_.ufo", empty},
               {"b.UFO", empty},
               {"z.ccx", empty},
               {"REV31.GP3", empty},
               {"mod.gp3", empty},
               {"other.gp3", empty},
               {"empty.ccx", ""},
               {"cut.ufo", empty.substr(0, 30)},
               {"inner/c.ufo", empty}});
  std::vector<std::string> names;
  for (const ta::Part* part : install_.parts()) names.push_back(to_text(part->path.filename()));
  EXPECT_THAT(names, ElementsAre("game", "mod.gp3", "REV31.GP3", "z.ccx", "b.UFO", "_.ufo", "a.hpi"));
  EXPECT_THAT(warnings_.all(), ElementsAre(HasSubstr("cut.ufo: does not end with"), HasSubstr("empty.ccx: is empty"),
                                           HasSubstr("other.gp3: is not loaded")));
}

TEST_F(TaInstall, AHigherFileHidesTheWholeOfALowerOne) {
  add("game", {{"Features/x.tdf", "[A]{metal=1;}[B]{metal=1;}"}});
  add("mod", {{"m.hpi", archive_of({{"features/X.TDF", "\n[a]{metal=2;}"}})}});
  EXPECT_EQ(type("A").metal, 2);
  EXPECT_THAT(to_string(type("A").location), testing::EndsWith("m.hpi:features/X.TDF, line 2"));
  EXPECT_THAT(type("A").shadowed, SizeIs(1));
  EXPECT_EQ(type("B").name, "");
}

TEST_F(TaInstall, TheFirstSectionWinsInDirectoryOrder) {
  add("game", {{"features/a/z.tdf", "[A]{metal=1;}"},
               {"features/a.tdf", "[A]{metal=2;}"},
               {"m.hpi", archive_of({{"features/z.tdf", "[A]{metal=3;}[B]{metal=171172;indestructible=2;}"},
                                     {"features/b.tdf", "[B]{metal=4;}"}})}});
  EXPECT_EQ(type("A").metal, 1);
  EXPECT_EQ(type("B").metal, 40100);
  EXPECT_FALSE(type("B").definition.indestructible);
}

TEST_F(TaInstall, AModCanReplaceOnlyTheOta) {
  add("game", {{"maps/M.TNT", tnt_of(2, 2, {})}, {"maps/m.ota", ota_of({{}})}});
  add("mod", {{"maps/m.OTA", ota_of({{}, {}})}});
  const ta::Map map = read_map(maps_in(install_.parts_of(folder_.path() / "mod"), install_).at(0), {});
  EXPECT_TRUE(map.tnt);
  EXPECT_EQ(map.schema_count(), 2U);
}

TEST_F(TaInstall, AMapsArchiveRanksAsIfItWereInstalled) {
  add("game", {{"a.ccx", archive_of({{"features/a.tdf", "[A]{metal=1;}"}})},
               {"a.hpi", archive_of({{"features/b.tdf", "[B]{metal=1;}"}})}});
  write_file(folder_.path() / "m.ufo", archive_of({{"features/m.tdf", "[A]{metal=2;}[B]{metal=2;}"}}));
  install_.drop_in(ta::archive_part(folder_.path() / "m.ufo", {}));
  EXPECT_EQ(type("A").metal, 1);
  EXPECT_EQ(type("B").metal, 2);
}

}  // namespace

}  // namespace lode::test
