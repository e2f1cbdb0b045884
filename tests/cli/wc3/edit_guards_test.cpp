#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class EditGuards : public ProgramTest {
 protected:
  void SetUp() override {
    set_game_variable("demo");
    ASSERT_EQ(lode({"wc3", "new", "demo", "hpik", "--id", "h00X", "-o", "a.w3x"}).status, 0);
  }
};

TEST_F(EditGuards, RemovingAnObjectInUseNeedsForce) {
  const std::string before = read("a.w3x");
  for (const char* where : {"--in-place", "--dry-run"}) {
    const Outcome result = lode({"wc3", "remove", "a.w3x", "H000", where});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("H000: CreateUnit in main, at a.w3x:war3map.j, line 65"), HasSubstr("--force")));
  }
  EXPECT_EQ(read("a.w3x"), before);
  EXPECT_EQ(lode({"wc3", "remove", "a.w3x", "H000", "--in-place", "--force"}).status, 0);
  EXPECT_THAT(lode({"wc3", "new", "a.w3x", "Htid", "--dry-run"}).out, StartsWith("unit H001"));
}

TEST_F(EditGuards, AMergeReportsAUseOfARemovedObject) {
  prepare({"wc3", "set", "a.w3x", "hsli", "ureq=h00X", "-o", "ours.w3x"});
  prepare({"wc3", "remove", "a.w3x", "h00X", "-o", "theirs.w3x"});
  const Outcome result = lode({"wc3", "merge", "a.w3x", "ours.w3x", "theirs.w3x", "-o", "b.w3x", "--json"});
  EXPECT_EQ(result.status, 1);
  const nlohmann::json conflict = result.json()["conflicts"].at(0);
  EXPECT_EQ(conflict["id"], "h00X");
  EXPECT_THAT(conflict["uses"].at(0).get<std::string>(), HasSubstr("(ureq) of unit hsli"));
}

TEST_F(EditGuards, ARelativeEditNeedsTablesAsNewAsTheMap) {
  write({{"new/war3map.w3i", map_info(1).replace(0, 4, i32(27)).insert(12, i32(2) + i32(0) + i32(4) + i32(1))}});
  EXPECT_EQ(lode({"wc3", "set", "new", "hpik", "uhpm+=10", "--in-place"}).status, 2);
  EXPECT_EQ(lode({"wc3", "new", "new", "hpik", "uhpm*=2", "--in-place"}).status, 2);
  EXPECT_FALSE(is_file(path("new/war3map.w3u")));
  EXPECT_EQ(lode({"wc3", "set", "new", "hpik", "uhpm+=10", "--dry-run", "--force"}).status, 0);
  EXPECT_THAT(lode({"wc3", "set", "new", "hpik", "uhpm=100", "uhpm+=10", "--dry-run"}).out, HasSubstr("-> 110"));
}

TEST_F(EditGuards, AnImportChecksChoicesToo) {
  prepare({"wc3", "export", "a.w3x", "--kind", "unit", "-o", "units.csv"});
  write({{"edited.csv", replace_all(read("units.csv"), ",creeps,", ",crepes,")}});
  const Outcome result = lode({"wc3", "import", "a.w3x", "edited.csv", "--dry-run"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("column race: urac cannot be 'crepes'"));
}

TEST_F(EditGuards, AListOfIdsTakesNoShortWord) {
  const Outcome result = lode({"wc3", "set", "a.w3x", "hpik", "uabi=A000,A00", "--dry-run"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("uabi cannot hold 'A00'"));
}

TEST_F(EditGuards, AListOfIdsTakesAShortIdThatAnObjectHas) {
  write({{"short/war3map.w3u", object_file({{"hpik", "h0Z" + std::string(1, '\0'), {}}})}});
  EXPECT_EQ(lode({"wc3", "set", "short", "hsli", "ureq=h0Z", "--dry-run"}).status, 0);
}

TEST_F(EditGuards, ARowOfTheMapsOwnTablesCannotBeRemoved) {
  write({{"optimised/war3map.w3i", map_info(1)},
         {"optimised/Units/ItemData.slk", "ID;P\nC;X1;Y1;K\"itemID\"\nC;X1;Y2;K\"I0ZZ\"\nE\n"}});
  const Outcome result = lode({"wc3", "remove", "optimised", "I0ZZ", "--dry-run"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("lives in the map's SLK tables"));
}

}  // namespace
}  // namespace lode::test
