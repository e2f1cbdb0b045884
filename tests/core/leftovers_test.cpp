#include "core/leftovers.hpp"

#include "support/testing.hpp"

namespace lode::test {
namespace {

TEST(Leftovers, AreWhatToolsLeaveAndNoneOfAMapsFiles) {
  for (const char* name :
       {".git", ".env", "prod.env", ".DS_Store", "Thumbs.db", "war3map.j.orig", "war3map.j.BAK", "war3map.j~",
        "war3map.j~HEAD", "war3map.j.BACKUP.12.j", "CVS", "#war3map.j#", "~$units.xlsx", "war3map_LOCAL_4711.j",
        "war3map.j.r42", "war3map (Ann's conflicted copy 2026-01-02).j", "a.blp:Zone.Identifier"}) {
    EXPECT_TRUE(is_leftover(name)) << name;
  }
  for (const char* name : {"war3map.j", "war3map.w3r", "(listfile)", "Tower_BASE_A.mdx", "origin.blp", "a.raw"})
    EXPECT_FALSE(is_leftover(name)) << name;
}

TEST(ConflictMarkers, CountEvenAloneButAnOrnamentDoesNot) {
  EXPECT_EQ(find_conflict_marker("a\r\n<<<<<<< HEAD\r\nb\r\n=======\r\nc\r\n>>>>>>> theirs\r\n"), 2U);
  EXPECT_EQ(find_conflict_marker("<<<<<<< a\nb\n||||||| base\n=======\n>>>>>>> c"), 1U);
  EXPECT_FALSE(find_conflict_marker("<<<<<<<<<< Quests >>>>>>>>>>\n=======\n>>>>>>>>>>\n"));
  EXPECT_FALSE(find_conflict_marker("<<<<<<< Quests >>>>>>>\n=======\n"));
  EXPECT_EQ(find_conflict_marker("a\n>>>>>>> theirs\n"), 2U);
}

}  // namespace
}  // namespace lode::test
