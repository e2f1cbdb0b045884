// Nothing private or broken goes from a folder into a map.
#include "core/text.hpp"
#include "support/wc3.hpp"
#include "support/writers.hpp"

namespace lode::test {
namespace {

namespace fs = std::filesystem;

struct FolderForm {
  std::string name;
  std::string members;  ///< The folder that holds them.
  std::string command;
};

void PrintTo(const FolderForm& form, std::ostream* out) { *out << form.command; }

class Publishing : public WithEverySample {
 protected:
  void SetUp() override {
    WithEverySample::SetUp();
    make_inputs("text");
  }

  std::string failure(const std::string& line = "wc3 pack text -o a.w3x") const {
    const Outcome outcome = lode(words_of("lode " + line));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_FALSE(fs::exists(path("a.w3x")));
    return outcome.err;
  }

  std::string members() const { return lode({"ls", "a.w3x"}).out; }

  bool link(const std::string& name, const std::string& to) const {
    std::error_code error;
    is_folder(path(to)) ? fs::create_directory_symlink(path(to), path(name), error)
                        : fs::create_symlink(path(to), path(name), error);
    return !error && fs::is_symlink(path(name));
  }
};

class PublishingEachForm : public Publishing, public ::testing::WithParamInterface<FolderForm> {
 protected:
  static std::string member(const std::string& name) { return GetParam().members + '/' + name; }
  Outcome publish() const { return lode(words_of("lode " + GetParam().command)); }
  /// Force lifts the guards of the target, and none of these.
  std::string forced_failure() const { return failure(GetParam().command + " --force"); }
};

TEST_P(PublishingEachForm, LeavesOutWhatToolsLeaveAndSaysSo) {
  write({{member(".git/config"), "url"},
         {member(".env"), "TOKEN=1"},
         {member("war3map.j.orig"), "old"},
         {member("Art/Thumbs.db"), "x"},
         {member("Art/Wall.blp"), "x"}});
  const Outcome outcome = publish();
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  for (const char* name : {".git", ".env", "war3map.j.orig", "Thumbs.db"}) {
    EXPECT_THAT(outcome.err, HasSubstr(name));
    EXPECT_THAT(members(), Not(HasSubstr(name)));
  }
  EXPECT_THAT(members(), HasSubstr("Wall.blp"));
}

TEST_P(PublishingEachForm, KeepsAnImportWhateverItIsCalled) {
  write({{member("war3map.imp"), i32(1) + i32(1) + '\15' + text("Wall.bak")}, {member("Wall.bak"), "x"}});
  ASSERT_EQ(publish().status, 0);
  EXPECT_THAT(members(), HasSubstr("Wall.bak"));
}

TEST_P(PublishingEachForm, LeavesOutALinkThatLeadsOutside) {
  write({{"secret.txt", "key"}, {member(".env"), "TOKEN=1"}});
  if (!link(member("notes.txt"), "secret.txt")) GTEST_SKIP() << "links cannot be made here";
  ASSERT_TRUE(link(member("settings.txt"), member(".env")) && link(member("copy.j"), member("war3map.j")));
  EXPECT_THAT(publish().err, HasSubstr("links that lead out of the map: notes.txt, settings.txt"));
  EXPECT_THAT(members(), AllOf(Not(HasSubstr("notes.txt")), Not(HasSubstr("settings.txt")), HasSubstr("copy.j")));
}

TEST_P(PublishingEachForm, StopsAtALinkedFolder) {
  write({{"art/Wall.blp", "x"}});
  if (!link(member("Art"), "art")) GTEST_SKIP() << "links cannot be made here";
  EXPECT_THAT(forced_failure(), HasSubstr("Art: is a linked folder"));
}

TEST_P(PublishingEachForm, StopsAtConflictMarkers) {
  write({{member("war3map.j"), "globals\n<<<<<<< HEAD\ninteger a\n=======\ninteger b\n>>>>>>> main\nendglobals\n"}});
  EXPECT_THAT(forced_failure(), HasSubstr("war3map.j, line 2: holds the conflict markers"));
}

TEST_P(PublishingEachForm, StopsAtAPointerOfGitLfs) {
  write({{member("Wall.blp"), "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"}});
  EXPECT_THAT(forced_failure(), HasSubstr("Wall.blp: is a pointer of Git LFS"));
}

TEST_P(PublishingEachForm, StopsWithoutTheTerrain) {
  write({{member("war3map.shd"), "x"}});
  fs::remove(path(member("war3map.w3e")));
  EXPECT_THAT(forced_failure(), HasSubstr("lacks what the map should have: war3map.w3e"));
}

INSTANTIATE_TEST_SUITE_P(
    Folders, PublishingEachForm,
    ::testing::Values(FolderForm{"packing_text", "text/files", "wc3 pack text -o a.w3x"},
                      FolderForm{"editing_text", "text/files", "wc3 set text hpik ugol=1 -o a.w3x"},
                      FolderForm{"editing_members", "wc3/map", "wc3 set wc3/map hpik ugol=1 -o a.w3x"},
                      FolderForm{"merging", "wc3/map", "wc3 merge text text wc3/map -o a.w3x"}),
    [](const auto& each) { return each.param.name; });

TEST_F(Publishing, KeepsANameThatHoldsASemicolon) {
  write({{"text/files/a;b.txt", "x"}});
  ASSERT_EQ(lode({"wc3", "pack", "text", "-o", "a.w3x"}).status, 0);
  ASSERT_EQ(lode({"wc3", "set", "a.w3x", "hpik", "ugol=1", "--in-place"}).status, 0);
  EXPECT_THAT(members(), HasSubstr("a;b.txt"));
}

TEST_F(Publishing, StopsAtAMissingMemberUntilItsLineIsGone) {
  fs::remove(path("text/files/war3map.wpm"));
  EXPECT_THAT(failure(), AllOf(HasSubstr("war3map.wpm"), HasSubstr("take its line out of world/members.stored")));
  write({{"text/world/members.stored", replace_all(read("text/world/members.stored"), "war3map.wpm\n", "")}});
  EXPECT_EQ(lode({"wc3", "pack", "text", "-o", "a.w3x"}).status, 0);
}

TEST_F(Publishing, StopsWithoutItsObjectsOrAtImportsBesideTheFiles) {
  write({{"text/war3mapImported/Wall.blp", "x"}});
  EXPECT_THAT(failure(), HasSubstr("its place is in files/"));
  fs::remove_all(path("text/war3mapImported"));
  fs::remove_all(path("text/objects"));
  EXPECT_THAT(failure(), HasSubstr("lacks what the map should have: war3map.w3a"));
}

TEST_F(Publishing, StopsAtAnObjectThatWouldBeDropped) {
  for (const char* name : {"h0ZZ.toml", "unit/h0ZZ.toml", "files/h0ZZ.toml", "objects/h0ZZ.toml",
                           "objects/unit/h0ZZ.toml.txt", "objects/unit/old/h0ZZ.toml", "objects/units/h0ZZ.toml"}) {
    const std::string file = std::string("text/") + name;
    write({{file, "id = \"h0ZZ\"\nbase = \"hpik\"\n[fields]\n"}});
    EXPECT_THAT(failure(), ::testing::AnyOf(HasSubstr("would be left out"), HasSubstr("no kind of object"))) << name;
    fs::remove(path(file));
  }
}

TEST_F(Publishing, StopsAtConflictMarkersInAnObject) {
  write({{"text/objects/unit/new.toml", "id = \"h0ZZ\"\n<<<<<<< HEAD\nbase = \"hpik\"\n=======\n>>>>>>> main\n"}});
  EXPECT_THAT(failure(), HasSubstr("new.toml, line 2: holds the conflict markers"));
}

TEST_F(Publishing, StopsAtAFieldThatOnlyTheGameCanType) {
  write({{"text/objects/unit/new.toml", "id = \"h0ZZ\"\nbase = \"hpik\"\n[fields]\nuhpr = 2\n"}});
  set_game_variable("");
  EXPECT_THAT(failure(), AllOf(HasSubstr("new.toml, line 4"), HasSubstr("how uhpr is stored"), HasSubstr("--game")));
  ASSERT_EQ(lode({"wc3", "pack", "text", "-o", "a.w3x", "--game", "wc3/game"}).status, 0);
  EXPECT_THAT(lode({"cat", "a.w3x", "war3map.w3u"}).out, HasSubstr("uhpr" + i32(2) + f32(2)));
}

}  // namespace
}  // namespace lode::test
