#include "core/toml_comments.hpp"

#include "support/testing.hpp"

namespace lode::test {
namespace {

TEST(WithoutComments, IgnoresLayoutButNotWhatStringsHold) {
  EXPECT_EQ(without_comments("# top\r\na = [1,\r\n  2]  # two\r\n\r\n"), without_comments("a=[1,2]\n"));
  EXPECT_NE(without_comments("a = \"x # y\""), without_comments("a = \"x # z\""));
  EXPECT_NE(without_comments("a = \"x\\\" # y\""), without_comments("a = \"x\\\" # z\""));
  EXPECT_NE(without_comments("a = '''\n# y\n'''"), without_comments("a = '''\n# z\n'''"));
}

TEST(WithComments, KeepsWhatPeopleWroteAndRenewsTheProgramsOwn) {
  EXPECT_EQ(with_comments("# Old name\n[t]\n# why\na = 1  # too low?\nb = 0x10  # B\n# the end\n",
                          "# Old name\n[t]\na = 1  # A\nb = 16  # B\n", "# New name\n[t]\na = 2  # A\nb = 16  # Bee\n"),
            "# New name\n[t]\n# why\na = 2  # too low?\nb = 0x10  # Bee\n# the end\n");
}

TEST(WithComments, KeepsThoseOfAValueThatIsGoneOrRewritten) {
  EXPECT_EQ(with_comments("a = 1  # ask Ann\nb = [\n  1,  # first\n  2]\n", "a = 1\nb = [1, 2]\n", "b = [1, 3]\n"),
            "# ask Ann\n# first\nb = [1, 3]\n");
}

TEST(WithComments, KeepsLineEnds) {
  EXPECT_EQ(with_comments("# why\r\na = 1\r\n", "a = 1\n", "a = 2\n"), "# why\r\na = 2\r\n");
}

}  // namespace
}  // namespace lode::test
