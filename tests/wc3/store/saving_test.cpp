#include "archive/mpq/archive.hpp"
#include "core/files.hpp"
#include "lode/wc3/editor.hpp"
#include "support/wc3.hpp"
#include "wc3/store/archive.hpp"

namespace lode::test {
namespace {

using namespace wc3;

class Saving : public ::testing::Test {
 protected:
  std::filesystem::path path(const std::string& name = "a.w3x") const { return folder_.path() / name; }
  std::vector<std::string> edit_and_save(const std::string& from = "a.w3x", const std::string& to = "a.w3x") const {
    Warnings warnings;
    const auto data = ObjectData::resolve(sample_game(), Map::open(path(from)));
    Editor editor(data, warnings.sink());
    editor.edit(data.object("hpik")).set("ugol", 7);
    editor.save(path(to));
    EXPECT_EQ(get(ObjectData::resolve(sample_game(), Map::open(path(from == to || !to.ends_with(".w3n") ? to : from))),
                  "hpik", "ugol"),
              "7");
    return warnings.all();
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Saving, KeepsTheHeaderAndMembersWithoutNames) {
  const std::string header = "HM3W" + std::string(508, 'h');
  pack(path(), {{"war3map.w3i", map_info(1)}, {"war3map.w3u", object_file({})}, {"Secret.mdx", "model"}},
       {.listfile = false, .prefix = header});
  EXPECT_THAT(edit_and_save(), IsEmpty());
  const auto archive = open_archive(path(), {});
  EXPECT_EQ(archive->prefix(), header);
  EXPECT_EQ(archive->read("Secret.mdx").value().bytes, "model");
  EXPECT_THAT(folder_entries(path("")), ElementsAre("a.w3x"));
}

TEST_F(Saving, SaysThatASignatureIsVoid) {
  pack(path(), {{"war3map.w3i", map_info(1)}});
  write_file(path(), read_file(path()).bytes + "NGIS" + std::string(256, 's'));
  EXPECT_THAT(edit_and_save(), ElementsAre(HasSubstr("voids its signature")));
  EXPECT_FALSE(open_archive(path(), {})->is_signed());
}

TEST_F(Saving, AProtectedArchiveIsEditedLikeAnyOther) {
  pack(path(), {{"war3map.w3i", map_info(1)}});
  const std::string bytes = read_file(path()).bytes.replace(4, 8, "SPAZZLER");
  write_file(path(), bytes);
  edit_and_save();
  EXPECT_EQ(StormArchive(path()).read("war3map.w3i"), map_info(1));
  EXPECT_TRUE(StormArchive(path()).read("war3map.w3u"));
}

TEST_F(Saving, AnEditThatIsTakenBackIsSavedToo) {
  pack(path(), {{"war3map.w3i", map_info(1)}, {"war3map.w3u", object_file({{"hsli", "", {{"uhpm", 4}}}})}});
  const ObjectData data = ObjectData::resolve(sample_game(), Map::open(path()));
  Editor editor(data);
  for (const int life : {5, 4}) {
    editor.edit(data.object("hsli")).set("uhpm", life);
    editor.save(path());
  }
  EXPECT_EQ(get(ObjectData::resolve(sample_game(), Map::open(path())), "hsli", "uhpm"), "4");
}

TEST_F(Saving, AMapThatWasSavedSinceItWasOpenedIsKept) {
  pack(path(), {{"war3map.w3i", map_info(1)}});
  std::filesystem::last_write_time(path(), std::filesystem::last_write_time(path()) - std::chrono::hours(1));
  const ObjectData data = ObjectData::resolve(sample_game(), Map::open(path()));
  Editor late(data);
  late.edit(data.object("hsli")).set("uhpm", 5);
  edit_and_save();
  EXPECT_THAT(error_of([&] { late.save(path()); }), HasSubstr("has been saved since it was opened"));
}

TEST_F(Saving, AMapGoesBackIntoItsCampaign) {
  pack(path(), {{"war3map.w3i", map_info(1)}});
  pack(path("c.w3n"), {{"One.w3x", read_file(path()).bytes}, {"war3campaign.w3u", object_file({})}});
  edit_and_save("c.w3n/One.w3x", "c.w3n");
}

TEST_F(Saving, AFolderBecomesAnArchiveWithAHeaderOrIsChangedInPlace) {
  write_files(path("map"), {{"WAR3MAP.W3I", map_info(1)}, {"War3Map.w3u", object_file({})}});
  edit_and_save("map", "a.w3x");
  EXPECT_THAT(read_file(path()).bytes, StartsWith(std::string("HM3W\0\0\0\0Test", 12)));
  edit_and_save("map", "map");
  EXPECT_THAT(folder_entries(path("map")), SizeIs(2));
  EXPECT_THAT(error_of([&] { edit_and_save("map", "."); }), HasSubstr("is not the map's own"));
}

}  // namespace
}  // namespace lode::test
