// A WDBC table does not say which build it is of.
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

/// One row.
std::string wdbc_of(const std::vector<std::int32_t>& values, const std::string& strings = text("")) {
  const auto count = static_cast<std::int32_t>(values.size());
  std::string bytes = "WDBC" + i32(1) + i32(count) + i32(4 * count) + i32(static_cast<std::int32_t>(strings.size()));
  for (const std::int32_t value : values) bytes += i32(value);
  return bytes + strings;
}

std::string dbd_of(const std::string& in_1_12, const std::string& in_3_3_5) {
  return "COLUMNS\nint A\nint B\nstring Path\nlocstring Name\n\nBUILD 1.0.0.3980-1.12.1.5875\n" + in_1_12 +
         "\n\nBUILD 3.0.1.8303-3.3.5.12340\n" + in_3_3_5 + '\n';
}

class WdbcBuild : public ProgramTest {
 protected:
  void SetUp() override {
    write({{"defs/Grown.dbd", dbd_of("A", "A\nB")},
           {"defs/Shrunk.dbd", dbd_of("A\nB", "A")},
           {"defs/Swapped.dbd", dbd_of("A\nB", "B\nA")},
           {"defs/Moved.dbd", dbd_of("A\nPath", "Path\nA")},
           {"Swapped.dbc", wdbc_of({1, 2})}});
  }

  /// What chose the version, and the row.
  std::string shown(const std::string& file, const std::vector<std::string>& more = {"--dbd", "defs"}) const {
    std::vector<std::string> words{"wow", "show", file, "--json"};
    words.insert(words.end(), more.begin(), more.end());
    const Outcome result = lode(words);
    if (result.status != 0) return result.err;
    return result.json().value("chosen_by", "build") + ' ' + result.json()["shown"][0].dump();
  }
};

TEST_F(WdbcBuild, IsAskedForWhereNothingTellsIt) {
  EXPECT_THAT(shown("Swapped.dbc"),
              AllOf(HasSubstr("1.0.0.3980 to 1.12.1.5875, or 3.0.1.8303 to 3.3.5.12340"), HasSubstr("--build")));
}

TEST_F(WdbcBuild, AStatedOneBeatsTheFolder) {
  write({{"Grown.dbc", wdbc_of({1})}});
  EXPECT_EQ(shown("Swapped.dbc", {"--dbd", "defs", "--build", "3.3.5.12340"}), R"(build {"A":2,"B":1})");
}

TEST_F(WdbcBuild, IsToldByTheShape) {
  write({{"Grown.dbc", wdbc_of({7})}});
  EXPECT_EQ(shown("Grown.dbc"), R"(shape {"A":7})");
  write({{"Grown.dbc", wdbc_of({7, 8, 9})}});
  EXPECT_THAT(shown("Grown.dbc"), HasSubstr("has no version with the 3 fields in 12 bytes"));
}

TEST_F(WdbcBuild, OneVersionHasAShapeForEachNumberOfLanguages) {
  write({{"defs/Named.dbd", "COLUMNS\nlocstring Name\n\nBUILD 1.0.0.3980-4.3.4.15595\nName\n"}});
  for (const std::size_t languages : {8U, 16U}) {
    write({{"Named.dbc", wdbc_of(std::vector<std::int32_t>(languages + 1))}});
    EXPECT_EQ(lode({"wow", "export", "Named.dbc", "--dbd", "defs"}).json()["Name"].size(), languages);
  }
  write({{"Named.dbc", wdbc_of({1}, text("") + text("Elm"))}});
  EXPECT_EQ(shown("Named.dbc"), R"(shape {"Name":"Elm"})");
}

TEST_F(WdbcBuild, PaddingIsNoField) {
  write({{"defs/Padded.dbd", "COLUMNS\nint A\nint Padding_4\n\nBUILD 4.0.0.11792\nA<8>\nPadding_4<8>[3]\n"},
         {"Padded.dbc", wdbc_of({7})}});
  EXPECT_THAT(shown("Padded.dbc"), StartsWith(R"(shape {"A":7,)"));
}

TEST_F(WdbcBuild, AClassicClientIsNoCandidate) {
  write({{"defs/Swapped.dbd", "COLUMNS\nint A\nint B\n\nBUILD 1.12.1.5875\nA\nB\n\nBUILD 1.13.2.30073\nB\nA\n"}});
  EXPECT_EQ(shown("Swapped.dbc"), R"(shape {"A":1,"B":2})");
}

TEST_F(WdbcBuild, IsToldByTheFolder) {
  write({{"grown.DBC", wdbc_of({1})}, {"Moved.dbc", ""}});
  EXPECT_EQ(shown("Swapped.dbc"), R"(folder {"A":1,"B":2})");
  write({{"grown.DBC", wdbc_of({1, 1})}});
  EXPECT_EQ(shown("Swapped.dbc", {"--dbd", "defs/Swapped.dbd"}), R"(folder {"A":2,"B":1})");
  write({{"Shrunk.dbc", wdbc_of({1, 1})}});
  EXPECT_THAT(shown("Swapped.dbc"), HasSubstr("--build")) << "the folder is of two builds";
}

TEST_F(WdbcBuild, OfPatchesThatNoShapeTellsApartTheLastCounts) {
  const std::string columns = "COLUMNS\nint A\nint B\nstring Path\n\nBUILD 3.0.1.8303-3.3.3.11723\n";
  write({{"defs/Swapped.dbd", columns + "A\nB\n\nBUILD 3.3.5.12340\nB\nA\n"}, {"Grown.dbc", wdbc_of({1, 1})}});
  EXPECT_EQ(shown("Swapped.dbc"), R"(folder {"A":2,"B":1})");
  write({{"defs/Swapped.dbd", columns + "A\nPath\n\nBUILD 3.3.5.12340\nB\nA\n"}, {"Swapped.dbc", wdbc_of({1, 0})}});
  EXPECT_THAT(shown("Swapped.dbc"), HasSubstr("--build")) << "one reads a number as text";
}

TEST_F(WdbcBuild, IsToldByTheStrings) {
  const std::string strings = text("") + text("Elm");
  write({{"Moved.dbc", wdbc_of({2, 1}, strings)}});
  EXPECT_EQ(shown("Moved.dbc"), R"(strings {"A":2,"Path":"Elm"})");
  write({{"Moved.dbc", wdbc_of({1, 0}, strings)}});
  EXPECT_EQ(shown("Moved.dbc"), R"(strings {"A":0,"Path":"Elm"})");
  write({{"Grown.dbc", wdbc_of({1})}});
  EXPECT_THAT(shown("Moved.dbc"), HasSubstr("--build")) << "the folder is of 1.12, and the strings of 3.3.5";
}

TEST_F(WdbcBuild, StringsThatAnEditorLeftOverRefuseNothing) {
  write({{"Moved.dbc", wdbc_of({2, 1}, text("") + text("Elm") + text("Oak"))}, {"Grown.dbc", wdbc_of({1})}});
  EXPECT_EQ(shown("Moved.dbc"), R"(folder {"A":2,"Path":"Elm"})");
}

}  // namespace
}  // namespace lode::test
