// Careless commands that would cost work which only their target has.
#include <future>

#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/wc3.hpp"
#include "support/writers.hpp"

namespace lode::test {
namespace {

class Overwriting : public WithEverySample {
 protected:
  void SetUp() override {
    WithEverySample::SetUp();
    save_in_editor("a.w3x", 3);
  }

  /// The sample map with `changed` members, as the World Editor leaves it after that many saves.
  void save_in_editor(const std::string& name, std::int32_t saves, const Files& changed = {}) const {
    Files files = files_in(path("wc3/map"));
    for (auto& [member, bytes] : files) {
      if (member == "war3map.w3i") bytes.replace(4, 4, i32(saves));
      for (const auto& each : changed) bytes = each.first == member ? each.second : bytes;
    }
    std::filesystem::remove(path(name));
    pack(path(name), files);
  }

  std::string succeed(const std::string& line) const {
    const Outcome outcome = lode(words_of("lode " + line));
    EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.err;
    return outcome.out;
  }

  /// The message of a command that must fail and change no file.
  std::string refusal(const std::string& line) const {
    const Files before = files_in(path(""));
    const Outcome outcome = lode(words_of("lode " + line));
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_TRUE(files_in(path("")) == before) << line;
    return outcome.err;
  }

  void edit(const std::string& file, const std::string& old, const std::string& fresh) const {
    ASSERT_THAT(read(file), HasSubstr(old));
    write({{file, replace_all(read(file), old, fresh)}});
  }
};

TEST_F(Overwriting, AnInputOrAnotherKindIsRefused) {
  succeed("wc3 export a.w3x --kind unit -o units.csv");
  EXPECT_THAT(refusal("wc3 test a.w3x wc3/tests.j --junit a.w3x"), HasSubstr("a.w3x: is an input"));
  EXPECT_THAT(refusal("wc3 set a.w3x hpik ugol=1 -o units.csv"), HasSubstr("which a .csv file does not hold"));
  EXPECT_THAT(refusal("wc3 list a.w3x -o units.csv"), HasSubstr("is not a report in CSV"));
  EXPECT_THAT(refusal("firefall export firefall -o firefall"), HasSubstr("is an input"));
  EXPECT_THAT(refusal("ta clean ta/maps/demo.tnt --game ta -o ta"), HasSubstr("is an input"));
  EXPECT_THAT(refusal("wc3 merge a.w3x wc3/map wc3/map -o a.w3x"), HasSubstr("is an input"));
}

TEST_F(Overwriting, ACampaignIsNotReplacedByItsChapter) {
  pack(path("c.w3n"), {{"war3campaign.w3u", object_file({})}, {"One.w3x", read("a.w3x")}, {"Two.w3x", read("a.w3x")}});
  succeed("wc3 set c.w3n/One.w3x hpik ugol=1 -o c.w3n");
  EXPECT_EQ(succeed("wc3 get c.w3n/One.w3x hpik ugol"), "1\n");
  EXPECT_EQ(succeed("cat c.w3n Two.w3x"), read("a.w3x"));
  EXPECT_THAT(refusal("wc3 set a.w3x hpik ugol=1 -o c.w3n"), HasSubstr("the result is a map"));
  succeed("wc3 unpack c.w3n/One.w3x -o one");
  EXPECT_THAT(refusal("wc3 pack one -o c.w3n"), HasSubstr("the result is a map"));
  succeed("wc3 set one hpik ugol=2 --in-place");
  succeed("wc3 pack one -o c.w3n/One.w3x");
  EXPECT_EQ(succeed("wc3 get c.w3n/One.w3x hpik ugol"), "2\n");
  succeed("wc3 set ./c.w3n/one.w3x hsli ugol=3 -o c.w3n/One.w3x");
  EXPECT_THAT(refusal("wc3 pack one -o c.w3n/One.w3x"), HasSubstr("it has been edited since"));
}

TEST_F(Overwriting, EachLanguageOfAnArchiveKeepsItsOwnText) {
  const auto strings = [](const std::string& text) { return "STRING 1\r\n{\r\n" + text + "\r\n}\r\n"; };
  pack(path("l.w3x"),
       {{"war3map.wts", strings("Guard")},
        {"war3map.wts", strings("Wache")},
        {"war3map.w3i", map_info(1)},
        {"war3map.w3u", object_file({{"hpik", "h000", {{"unam", "TRIGSTR_001"}}}})}},
       {.locales = {{1, 0x407}}});
  succeed("wc3 set l.w3x h000 unam=Watch --in-place");
  succeed("wc3 unpack l.w3x -o text");
  succeed("wc3 pack text -o packed.w3x");
  EXPECT_EQ(succeed("wc3 get packed.w3x h000 unam"), "Watch\n");
  EXPECT_EQ(succeed("wc3 get packed.w3x h000 unam --locale deDE"), "Wache\n");
}

TEST_F(Overwriting, AnEditedFileSurvivesTheNextExtraction) {
  succeed("extract a.w3x -o members");
  write({{"members/war3map.j", "// mine"}});
  EXPECT_THAT(refusal("extract a.w3x -o members"), HasSubstr("would be lost: war3map.j"));
  succeed("extract a.w3x -o members --force");
  EXPECT_EQ(read("members/war3map.j"), read("wc3/map/war3map.j"));
}

TEST_F(Overwriting, UnpackingSparesAFolderThatIsNoMapEvenByForce) {
  write({{"home/files/thesis.txt", "mine"}});
  EXPECT_THAT(refusal("wc3 unpack a.w3x -o home --force"), HasSubstr("home/files/thesis.txt"));
}

TEST_F(Overwriting, AGoodPathTableIsNotReplacedByAnEmptyOne) {
  succeed("wow db2gen --listfile demo");
  write({{"short.csv", "7;a.blp\n"}});
  EXPECT_THAT(refusal("wow db2gen --listfile short.csv"), HasSubstr("the new table would have none"));
}

TEST_F(Overwriting, EditsAtOnceAllLand) {
  succeed("wc3 unpack a.w3x -o text");
  for (const char* map : {"a.w3x", "text", "wc3/map"}) {
    const int cost = std::stoi(succeed(std::string("wc3 get ") + map + " hpik ugol"));
    std::vector<std::future<void>> edits(4);
    for (auto& each : edits)
      each = std::async(std::launch::async, [&] { prepare({"wc3", "set", map, "hpik", "ugol+=1", "--in-place"}); });
    for (auto& each : edits) each.get();
    EXPECT_EQ(std::stoi(succeed(std::string("wc3 get ") + map + " hpik ugol")), cost + 4) << map;
  }
}

TEST_F(Overwriting, AResultThatWasEditedInPlaceIsNoLongerAnOutput) {
  succeed("wc3 set a.w3x hpik ugol=1 -o b.w3x");
  succeed("wc3 set a.w3x hpik ugol=2 -o b.w3x");
  succeed("wc3 set b.w3x hsli ugol=3 --in-place");
  EXPECT_THAT(refusal("wc3 set a.w3x hpik ugol=2 -o b.w3x"), HasSubstr("it has been edited since"));
}

TEST_F(Overwriting, AnotherSaveOrObjectFileIsKeptWhateverItsCount) {
  save_in_editor("older.w3x", 2, {{"war3map.j", "// only here"}});
  EXPECT_THAT(refusal("wc3 set a.w3x hpik ugol=1 -o older.w3x"), HasSubstr("war3map.j"));
  pack(path("other.w3x"), {{"war3map.w3i", map_info(0)}});
  EXPECT_THAT(refusal("wc3 set a.w3x hpik ugol=1 -o other.w3x"), HasSubstr("is another map, 'Test'"));
  write({{"mine.w3u", object_file({{"hpik", "h0ZZ"}})}});
  EXPECT_THAT(refusal("wc3 set wc3/map/war3map.w3u hpik ugol=1 -o mine.w3u"), HasSubstr("would be lost"));
}

TEST_F(Overwriting, AReportSparesMembersSheetsAndPages) {
  write({{"README.md", "# Siege\n"}, {"hand.csv", "key,HP\nunit:hpik,5\n"}});
  EXPECT_THAT(refusal("wc3 diff stock a.w3x -o README.md"), HasSubstr("is not such a report"));
  EXPECT_THAT(refusal("wc3 list a.w3x -o hand.csv"), HasSubstr("is a sheet"));
  EXPECT_THAT(refusal("wc3 list a.w3x -o wc3/map/war3mapMisc.txt"), HasSubstr("would be lost"));
}

TEST_F(Overwriting, AFolderOfMembersKeepsOtherFilesEvenByForce) {
  write({{"project/war3map.j", ""}, {"project/README.md", "mine"}});
  succeed("wc3 set a.w3x hpik ugol=1 -o project/ --force");
  EXPECT_EQ(read("project/README.md"), "mine");
}

TEST_F(Overwriting, AResultInsideItsFolderStaysOutOfTheNext) {
  for (const char* name : {"out", "out", "next"})
    succeed(std::string("wc3 set wc3/map hpik ugol=1 -o wc3/map/") + name + ".w3x");
  EXPECT_THAT(succeed("ls wc3/map/next.w3x"), AllOf(HasSubstr("war3map.w3i"), Not(HasSubstr("out.w3x"))));
}

/// The map a.w3x, and its text.
class Exchanging : public Overwriting {
 protected:
  void SetUp() override {
    Overwriting::SetUp();
    succeed("wc3 set a.w3x hpik ugol=111 --in-place");
    units_ = succeed("cat a.w3x war3map.w3u");
    succeed("wc3 unpack a.w3x -o text");
  }

  void edit_script_in_editor(std::int32_t saves = 4) const {
    save_in_editor("a.w3x", saves, {{"war3map.j", "// new"}, {"war3map.w3u", units_}});
  }

  static constexpr const char* kPikeman = "text/objects/unit/hpik.toml";

 private:
  std::string units_;
};

TEST_F(Exchanging, ADaysWorkNeedsNoFlag) {
  edit(kPikeman, "ugol = 111", "ugol = 112");
  succeed("wc3 pack text -o a.w3x");
  edit(kPikeman, "ugol = 112", "ugol = 111");
  succeed("wc3 pack text -o a.w3x");
  edit_script_in_editor();
  succeed("wc3 unpack a.w3x -o text");
  EXPECT_EQ(read("text/files/war3map.j"), "// new");
  edit(kPikeman, "ugol = 111", "ugol = 113");
  succeed("wc3 pack text -o a.w3x");
  EXPECT_EQ(succeed("wc3 get a.w3x hpik ugol"), "113\n");
}

TEST_F(Exchanging, PackingSparesAMapThatTheEditorHasSavedSince) {
  edit_script_in_editor();
  const auto names_it = AllOf(HasSubstr("the World Editor has saved it since"), HasSubstr("war3map.j"),
                              HasSubstr("lode wc3 unpack a.w3x -o text"));
  EXPECT_THAT(refusal("wc3 pack text -o a.w3x"), names_it);
  std::filesystem::remove_all(path("text/.lode"));  // As in a fresh clone.
  EXPECT_THAT(refusal("wc3 pack text -o a.w3x"), names_it);
  succeed("wc3 pack text -o a.w3x --force");
  EXPECT_EQ(succeed("cat a.w3x war3map.j"), read("wc3/map/war3map.j"));
}

TEST_F(Exchanging, PackingSparesAMapThatWasEditedInPlace) {
  succeed("wc3 pack text -o a.w3x");
  succeed("wc3 set a.w3x hsli ugol=5 --in-place");
  EXPECT_THAT(refusal("wc3 pack text -o a.w3x"), HasSubstr("objects/unit/hsli.toml"));
}

TEST_F(Exchanging, UnpackingKeepsTheFoldersOwnEdits) {
  edit(kPikeman, "ugol = 111", "ugol = 112");
  EXPECT_THAT(refusal("wc3 unpack a.w3x -o text"), HasSubstr("edits that the map lacks"));
  edit_script_in_editor();
  succeed("wc3 unpack a.w3x -o text");
  succeed("wc3 pack text -o a.w3x");
  EXPECT_EQ(succeed("wc3 get a.w3x hpik ugol"), "112\n");
  EXPECT_EQ(succeed("cat a.w3x war3map.j"), "// new");
}

TEST_F(Exchanging, AFreshCloneReplacesOnlyTheSaveThatItCameFrom) {
  save_in_editor("same.w3x", 3);
  save_in_editor("older.w3x", 2);
  edit(kPikeman, "ugol = 111", "ugol = 112");
  std::filesystem::remove_all(path("text/.lode"));
  EXPECT_THAT(refusal("wc3 pack text -o a.w3x"), HasSubstr("it has been edited since"));
  EXPECT_THAT(refusal("wc3 pack text -o older.w3x"), HasSubstr("it is another version"));
  succeed("wc3 pack text -o same.w3x");
}

TEST_F(Exchanging, AnEditorThatWasOpenDuringPackingUndoesNothing) {
  for (const auto& [old, fresh] : {std::pair("= 111", "= 112"), {"= 112", "= 113"}}) {
    edit(kPikeman, old, fresh);
    succeed("wc3 pack text -o a.w3x");
  }
  edit_script_in_editor();
  succeed("wc3 unpack a.w3x -o text");
  succeed("wc3 unpack a.w3x -o text");
  succeed("wc3 pack text -o a.w3x");
  EXPECT_EQ(succeed("wc3 get a.w3x hpik ugol"), "113\n");
}

TEST_F(Exchanging, TwoPeopleWhoEachSavedGetBothTheirWork) {
  std::filesystem::copy(path("a.w3x"), path("base.w3x"));
  const std::string info = succeed("cat a.w3x war3map.w3i").replace(4, 4, i32(9));
  write({{"text/world/info.stored", read("text/world/info.stored") + "saves 9\n"}});
  edit(kPikeman, "ugol = 111", "ugol = 112");
  edit_script_in_editor();
  succeed("wc3 merge base.w3x a.w3x text -o merged.w3x");
  succeed("wc3 unpack a.w3x -o text");
  succeed("wc3 pack text -o a.w3x");
  for (const std::string map : {"a.w3x", "merged.w3x"}) {
    EXPECT_EQ(succeed("wc3 get " + map + " hpik ugol"), "112\n");
    EXPECT_EQ(succeed("cat " + map + " war3map.j"), "// new");
    EXPECT_EQ(succeed("cat " + map + " war3map.w3i"), info);
  }
}

TEST_F(Exchanging, UnpackingRefusesAnotherMapAndAnOlderSave) {
  pack(path("other.w3x"), {{"war3map.w3i", map_info(0)}});
  EXPECT_THAT(refusal("wc3 unpack other.w3x -o text"), HasSubstr("holds another map"));
  edit_script_in_editor(2);
  EXPECT_THAT(refusal("wc3 unpack a.w3x -o text"), HasSubstr("holds a later save"));
}

TEST_F(Exchanging, UnpackingStopsWhereBothChangedAFile) {
  write({{"text/files/war3map.j", "// mine"}});
  edit_script_in_editor();
  EXPECT_THAT(refusal("wc3 unpack a.w3x -o text"), HasSubstr("would be lost: files/war3map.j"));
}

TEST_F(Exchanging, CommentsSurviveEditsAndUnpacking) {
  edit(kPikeman, "ugol = 111", "# Agreed on Friday.\nugol = 111");
  succeed("wc3 set text hpik ugol=112 --in-place");
  EXPECT_THAT(read(kPikeman), HasSubstr("# Agreed on Friday.\nugol = 112"));
  succeed("wc3 pack text -o a.w3x");
  succeed("wc3 set a.w3x hpik ugol=113 --in-place");
  succeed("wc3 unpack a.w3x -o text");
  EXPECT_THAT(read(kPikeman), HasSubstr("# Agreed on Friday.\nugol = 113"));
}

}  // namespace
}  // namespace lode::test
