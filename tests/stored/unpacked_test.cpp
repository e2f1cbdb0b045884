#include "stored/stored.hpp"

namespace lode::test {
namespace {

class UnpackedBy010 : public StoredBy010 {
 protected:
  /// Packing needs no game while no field has been added.
  void expect_members_of(const std::string& name, const Files& more = {}) const {
    const std::string archive = name + (name == "campaign" ? ".w3n" : ".w3x");
    clean(command("wc3 pack unpacked/" + name + " -o " + archive));
    Files members = files_in(path("inputs/" + name));
    members.insert(members.end(), more.begin(), more.end());
    EXPECT_THAT(command("ls " + archive + " --json").json(), SizeIs(members.size() + 1)) << "with the (listfile)";
    for (const auto& [member, bytes] : members) EXPECT_TRUE(lode({"cat", archive, member}).out == bytes) << member;
  }
  std::string value(const std::string& arguments) const { return clean(wc3("get " + arguments)).out; }
};

TEST_F(UnpackedBy010, AMapComesBackByteForByte) { expect_members_of("map"); }

TEST_F(UnpackedBy010, ACampaignComesBackByteForByte) { expect_members_of("campaign"); }

TEST_F(UnpackedBy010, AnArchiveGetsItsHeaderBack) {
  clean(command("wc3 pack unpacked/map -o a.w3x"));
  std::string header("HM3W\0\0\0\0The Siege of Saltmarsh\0\x40\0\0\0\1", 36);
  header.resize(512);
  EXPECT_THAT(read("a.w3x"), StartsWith(header + "MPQ\x1A"));
}

TEST_F(UnpackedBy010, EveryOddityComesBackByteForByte) {
  // Windows allows no file of this name, so it cannot be among the inputs.
  expect_members_of("odd-map", {{"war3mapImported/why?.txt", "one\r\ntwo\n"}});
}

TEST_F(UnpackedBy010, IsAMapForEveryCommand) {
  EXPECT_EQ(value("unpacked/map H000 unam"), "Captain Maren\n");
  EXPECT_EQ(value("unpacked/map A000 amcs --level 4"), "110\n");
  EXPECT_EQ(value("unpacked/map Misc MaxHeroLevel"), "15\n");
  clean(wc3("diff inputs/map unpacked/map"));
}

TEST_F(UnpackedBy010, KeepsWhatWasEditedByHand) {
  EXPECT_EQ(value("unpacked/edited brot igol"), "65\n");
  EXPECT_EQ(value("unpacked/edited brot iuse"), "4\n");
  EXPECT_EQ(value("unpacked/edited I000 unam"), "Whaler's Harpoon\n");
  EXPECT_EQ(value("unpacked/edited I001 unam"), "Crab Stew\n");
}

TEST_F(UnpackedBy010, CanBeEditedInPlace) {
  clean(wc3("set unpacked/map hpik uhpm=411 --in-place"));
  clean(wc3("set inputs/map hpik uhpm=411 --in-place"));
  EXPECT_EQ(value("unpacked/map hpik uhpm"), "411\n");
  expect_members_of("map");
}

TEST_F(UnpackedBy010, CanBeUnpackedOverWhileUntouched) {
  clean(wc3("unpack inputs/map -o unpacked/map"));
  expect_members_of("map");
}

}  // namespace
}  // namespace lode::test
