// Real git, on maps that are kept as archives.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/git.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class GitRecipe : public GitTest {
 protected:
  void SetUp() override {
    GitTest::SetUp();
    if (!IsSkipped())
      must("lode wc3 git-setup; lode wc3 set demo hsli ugol=5 -o a.w3x; git add -A; git commit -m first");
  }

  /// Commits one change on the branch `theirs`, and another on `main`.
  void diverge(const std::string& ours, const std::string& theirs) const {
    must(
        fmt::format("git checkout -b theirs; lode wc3 set a.w3x hsli {} --in-place; git commit -am theirs\n"
                    "git checkout main; lode wc3 set a.w3x hsli {} --in-place; git commit -am ours",
                    theirs, ours));
  }
  /// A filter that, like Git LFS, keeps the file elsewhere and commits a pointer.
  void store_pointers() const {
    write({{".git/clean", R"(id=$(git hash-object -w --stdin)
printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%s%024d\nsize %s\n' $id 0 $(git cat-file -s $id))"},
           {".git/smudge", "git cat-file blob $(sed -n 's/^oid sha256://p' | cut -c1-40)"}});
    must(
        "git config filter.store.clean 'sh .git/clean'; git config filter.store.smudge 'sh .git/smudge'\n"
        "echo '*.w3x filter=store' >> .gitattributes; git add --renormalize .; git commit -m pointers");
  }
};

TEST_F(GitRecipe, ACrissCrossMergeStopsAtItsConflict) {
  diverge("ugol=1", "ugol=2");
  must(
      "git tag ours; git merge theirs || git commit -am 'keep 1'\n"
      "git checkout theirs; git merge ours || git commit -am 'keep 2'; git checkout main");
  ASSERT_THAT(split(must("git merge-base --all main theirs"), "\n"), SizeIs(2));
  EXPECT_EQ(shell("git merge theirs -m again").status, 1);
  EXPECT_EQ(must("git status --short"), "UU a.w3x\n");
}

TEST_F(GitRecipe, ADiffNamesEachMapAndItsOtherMembers) {
  const auto save = [&](const std::string& name, const std::string& script, const Packing& packing = {}) {
    std::filesystem::remove(path(name));
    pack(path(name), {{"war3map.w3i", map_info(1)}, {"war3map.j", script}}, packing);
  };
  save("b.w3x", "old");
  save("c.w3x", "old");
  must("git add -A; git commit -m more; lode wc3 set a.w3x hsli ugol=6 --in-place");
  save("b.w3x", "new");
  save("c.w3x", "old", {.is_encrypted = true});
  EXPECT_EQ(must("git diff"),
            "diff a.w3x\nunit hsli (Slinger)\n  Gold Cost  ugol  5 -> 6\n"
            "diff b.w3x\nscript war3map.j changed\n  @@ -1,1 +1,1 @@\n  -old\n  +new\n"
            "diff c.w3x\nno change in meaning\n");
  EXPECT_THAT(must("git show --ext-diff"), HasSubstr("diff b.w3x\nmember war3map.j: added\n"));
  EXPECT_THAT(must("git mv c.w3x d.w3x; git add -A; git diff --cached -M1"), HasSubstr("diff d.w3x\n"));
}

TEST_F(GitRecipe, ADiffDuringAConflictGoesOn) {
  diverge("ugol=1", "ugol=2");
  ASSERT_EQ(shell("git merge theirs").status, 1);
  must("echo later > z.txt; git add z.txt; git diff --ours");
  EXPECT_THAT(must("git diff --cached"),
              AllOf(HasSubstr("diff a.w3x\nnot compared: it has a conflict"), HasSubstr("+later")));
}

TEST_F(GitRecipe, ALinkWithAMapsNameDoesNotEndTheDiff) {
  if (shell("ln -s a.w3x latest.w3x; test -L latest.w3x").status != 0) GTEST_SKIP() << "needs symbolic links";
  EXPECT_THAT(must("echo later > z.txt; git add -A; git diff --cached"),
              AllOf(HasSubstr("diff latest.w3x\nnot compared: "), HasSubstr("+later")));
}

TEST_F(GitRecipe, PointersAreMergedThroughTheirFilter) {
  store_pointers();
  diverge("ugol=1", "ulum=2");
  must("git cat-file blob HEAD:a.w3x >.git/pointer");
  EXPECT_THAT(shell("lode wc3 diff .git/pointer a.w3x --name a.w3x").err,
              HasSubstr("a Git LFS pointer, and not a.w3x itself"));
  must("git merge theirs -m both");
  EXPECT_EQ(must("lode wc3 get a.w3x hsli ugol; lode wc3 get a.w3x hsli ulum; git status --short"), "1\n2\n");
  EXPECT_THAT(must("git cat-file blob HEAD:a.w3x"), StartsWith("version https://git-lfs"));

  must("git checkout theirs; lode wc3 set a.w3x hsli ugol=3 --in-place; git commit -am again");
  EXPECT_EQ(shell("git merge main -m both").status, 1);
  EXPECT_EQ(must("lode wc3 get a.w3x hsli ugol"), "3\n");
}

using DiffCommand = ProgramTest;

TEST_F(DiffCommand, AChangedScriptIsADifferenceInEveryFormOfReport) {
  set_game_variable("demo");
  prepare({"wc3", "set", "demo", "hsli", "ugol=5", "-o", "a.w3x"});
  prepare({"wc3", "unpack", "a.w3x", "-o", "text"});
  EXPECT_EQ(lode({"wc3", "diff", "a.w3x", "text"}).status, 0);
  write({{"text/files/war3map.j", "// Another script"}});
  const Outcome result = lode({"wc3", "diff", "a.w3x", "text", "--json"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.json()["members"].dump(), R"([{"path":"war3map.j","status":"changed"}])");
  EXPECT_THAT(lode({"wc3", "diff", "a.w3x", "text"}).out, StartsWith("script war3map.j changed\n"));
  EXPECT_EQ(lode({"wc3", "diff", "a.w3x", "text", "--markdown"}).out, "## The map\n\n- The map's script changed\n");
  EXPECT_THAT(lode({"wc3", "diff", "stock", "a.w3x", "--json"}).json().at("members"), IsEmpty());
}

TEST_F(DiffCommand, EverySpellingOfTheNullDeviceIsAMissingSide) {
  write({{"a.w3u", object_file({{"hpik", "h000"}})}});
  for (const char* device : {"/dev/null", "nul", "NUL", R"(\\.\nul)"}) {
    EXPECT_THAT(lode({"wc3", "diff", device, "a.w3u", "--name", "a.w3u"}).out, HasSubstr("h000: new")) << device;
  }
}

TEST_F(DiffCommand, OnlyAFileThatIsNoMapIsPassedOver) {
  write({{"junk.w3x", "junk"}});
  EXPECT_EQ(lode({"wc3", "diff", "junk.w3x", "demo"}).status, 2);
  EXPECT_EQ(lode({"wc3", "diff", "missing.w3x", "demo", "--exit-zero"}).status, 2);
  const Outcome result = lode({"wc3", "diff", "junk.w3x", "demo", "--exit-zero", "--json"});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(result.json().contains("error") && !result.json().contains("changes"));
}

}  // namespace
}  // namespace lode::test
