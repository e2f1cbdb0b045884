#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/csv.hpp"
#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Editing : public ProgramTest {
 protected:
  void SetUp() override {
    set_game_variable("demo");
    ASSERT_EQ(
        lode({"wc3", "new", "demo", "hpik", "--id", "1E03", "Name==1+1", "ua1c=1.125", "Tip=Wächter", "-o", "a.w3x"})
            .status,
        0);
  }

  /// What a command with `--json` says changed, as "id field level new".
  std::vector<std::string> changes(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "wc3");
    arguments.emplace_back("--json");
    const Outcome result = lode(arguments);
    if (result.out.empty()) return {result.err};
    std::vector<std::string> lines;
    for (const nlohmann::json report = result.json(); const auto& each : report.at("changes")) {
      lines.push_back(fmt::format("{} {} {} {}", each["id"].get<std::string>(), each["field"].get<std::string>(),
                                  each["level"].dump(), each["new"].dump()));
    }
    return lines;
  }
};

TEST_F(Editing, SetWritesWhatItSays) {
  const auto expected = ElementsAre("A000 amcs 1 88", "A000 amcs 2 94", "A000 amcs 3 99", "A000 amcs 4 121");
  EXPECT_THAT(changes({"set", "a.w3x", "Tidal Lash", "Mana Cost*=1.1", "-o", "b.w3x"}), expected);
  EXPECT_THAT(changes({"diff", "a.w3x", "b.w3x"}), expected);
  EXPECT_EQ(lode({"wc3", "diff", "a.w3x", "b.w3x"}).status, 1);
  EXPECT_EQ(lode({"wc3", "diff", "a.w3x", "b.w3x", "--exit-zero"}).status, 0);
  EXPECT_EQ(lode({"wc3", "diff", "a.w3x", "a.w3x"}).status, 0);
  EXPECT_THAT(lode({"wc3", "diff", "a.w3x", "b.w3x", "--markdown"}).out,
              HasSubstr("- Mana Cost (levels 1/2/3/4): 80/85/90/110 → **88/94/99/121**"));
}

TEST_F(Editing, BulkChangesAndDryRuns) {
  const std::string before = read("a.w3x");
  EXPECT_THAT(
      changes({"set", "a.w3x", "--kind", "unit", "--where", "race = 'creeps'", "ugol+=5", "--in-place", "--dry-run"}),
      ElementsAre("nbog ugol 0 225", "nher ugol 0 185"));
  EXPECT_EQ(lode({"wc3", "set", "a.w3x", "hpik", "ugol=1", "uhpm=x", "--in-place"}).status, 2);
  EXPECT_THAT(lode({"wc3", "set", "a.w3x", "hpik", "ugol=1"}).err, HasSubstr("--in-place"));
  EXPECT_EQ(read("a.w3x"), before);
  EXPECT_THAT(changes({"reset", "a.w3x", "hpik", "ugol", "--in-place"}), ElementsAre("hpik ugol 0 130"));
  EXPECT_THAT(lode({"wc3", "remove", "a.w3x", "I000", "--in-place"}).out, HasSubstr("I000 (Maren's Harpoon): removed"));
}

TEST_F(Editing, AssignmentsBuildOnEachOtherAndOnTheNewLevelCount) {
  EXPECT_THAT(changes({"set", "a.w3x", "hsli", "ugol=100", "ugol*=2", "ugol+=5", "--dry-run"}),
              ElementsAre("hsli ugol 0 205"));
  EXPECT_THAT(changes({"set", "a.w3x", "ACwa", "Damage+=1", "Levels=2", "--dry-run"}),
              ElementsAre("ACwa alev 0 2", "ACwa Wav1 1 46", "ACwa Wav1 2 46"));
}

TEST_F(Editing, RepeatedSavesDoNotGrowTheArchive) {
  const std::size_t size = read("a.w3x").size();
  for (const char* object : {"hpik", "A000", "hpik", "A000", "hpik", "A000"})
    prepare({"wc3", "set", "a.w3x", object, "Hotkey=" + std::to_string(read("a.w3x").size() % 997), "--in-place"});
  EXPECT_LT(read("a.w3x").size(), size + 100);
}

TEST_F(Editing, AnArchiveIsSavedAsAFolder) {
  prepare({"wc3", "set", "a.w3x", "hsli", "ugol=3", "-o", "folder/"});
  EXPECT_THAT(changes({"diff", "a.w3x", "folder"}), ElementsAre("hsli ugol 0 3"));
}

TEST_F(Editing, AMergeTakesTheirHeader) {
  write({{"theirs.w3x", read("a.w3x").replace(8, 3, "Our")}});
  prepare({"wc3", "merge", "a.w3x", "a.w3x", "theirs.w3x", "-o", "b.w3x"});
  EXPECT_EQ(read("b.w3x").substr(0, 512), read("theirs.w3x").substr(0, 512));
}

TEST_F(Editing, AChangedMapOfACampaignIsADifference) {
  pack(path("a.w3n"), {{"One.w3x", read("a.w3x")}, {"war3campaign.w3u", object_file({})}});
  prepare({"wc3", "set", "a.w3n/One.w3x", "hsli", "ugol=3", "-o", "b.w3n"});
  const Outcome result = lode({"wc3", "diff", "a.w3n", "b.w3n"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("One.w3x differs"));
}

TEST_F(Editing, PatchNotesKeepUsersTextAsText) {
  prepare({"wc3", "set", "a.w3x", "hpik", "Name=<b>[x](y)", "Tip=|cff00ff00Train Pikeman", "-o", "b.w3x"});
  EXPECT_THAT(lode({"wc3", "diff", "a.w3x", "b.w3x", "--markdown"}).out,
              AllOf(HasSubstr("### \\<b\\>\\[x\\](y)\n"), Not(HasSubstr("Train"))));
}

TEST_F(Editing, AnUnpackedFolderIsAMapAndIsNotOverwritten) {
  ASSERT_EQ(lode({"wc3", "unpack", "a.w3x", "-o", "text"}).status, 0);
  EXPECT_THAT(read("text/objects/unit/H000_8.toml"), HasSubstr("\nuhpm = 150  # Base Life\n"));
  write({{"text/objects/ability/mine.toml", "id = 'A001'\nbase = 'Awav'\n[fields]\nWav2 = { 2 = 1 }"}});
  EXPECT_THAT(lode({"wc3", "unpack", "a.w3x", "-o", "text"}).err,
              HasSubstr("would be lost: objects/ability/mine.toml"));
  prepare({"wc3", "set", "text", "H000", "Name=Maren", "--in-place"});
  prepare({"wc3", "pack", "text", "-o", "b.w3x"});
  EXPECT_THAT(changes({"diff", "a.w3x", "b.w3x"}), ElementsAre("H000 unam 0 \"Maren\"", "A001 Wav2 2 1"));
  EXPECT_THAT(lode({"cat", "b.w3x", "war3map.w3a"}).out, HasSubstr("Wav2" + i32(2) + i32(2) + i32(2) + f32(1)));
  EXPECT_EQ(read("b.w3x").substr(0, 512), read("a.w3x").substr(0, 512));
}

TEST_F(Editing, ALooseFileIsUnpackedAndPacked) {
  write({{"war3map.w3u", object_file({{"hpik", "h000", {{"ugol", 5}}}})}});
  prepare({"wc3", "unpack", "war3map.w3u", "-o", "text"});
  prepare({"wc3", "pack", "text", "-o", "again.w3u"});
  EXPECT_EQ(read("again.w3u"), read("war3map.w3u"));
}

TEST_F(Editing, MembersWithoutNamesStopAnUnpacking) {
  pack(path("b.w3x"), {{"war3map.w3i", map_info(1)}, {"Secret.mdx", "model"}}, {.listfile = false});
  EXPECT_THAT(lode({"wc3", "unpack", "b.w3x", "-o", "text"}).err, HasSubstr("lost the names of 1 member"));
  EXPECT_FALSE(is_folder(path("text")));
}

class Git : public Editing {
 protected:
  void SetUp() override {
    if (!kIsUnix && run({"git", "--version"}).status != 0) GTEST_SKIP() << "needs git";
    Editing::SetUp();
  }
  Outcome git(std::vector<std::string> words) const {
    const std::string program = '"' + to_text(program_path()) + '"';
    words.insert(words.begin(),
                 {"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false",
                  "-c", "merge.lode.driver=" + program + " wc3 merge %O %A %B -o %A --name %P", "-c",
                  "diff.lode.command=f() { " + program + R"( wc3 diff "$2" "$5" --name "$1" --exit-zero; }; f)"});
    return run(words);
  }
  void check_out(std::vector<std::string> words) const {
    words.insert(words.begin(), "checkout");
    ASSERT_EQ(git(words).status, 0);
  }
  void commit(const std::vector<std::vector<std::string>>& edits = {}) const {
    for (const auto& edit : edits) ASSERT_EQ(lode(edit).status, 0);
    git({"add", "-A"});
    ASSERT_EQ(git({"commit", "-m", "x"}).status, 0);
  }
};

TEST_F(Git, DriversDiffAndMergeMapsAndLooseFiles) {
  write({{".gitattributes", "*.w3x diff=lode merge=lode -text\n*.w3u diff=lode merge=lode -text\n"},
         {"b.w3u", object_file({})}});
  const auto both = [](const std::string& change) {
    return std::vector<std::vector<std::string>>{{"wc3", "set", "a.w3x", "hsli", change, "--in-place"},
                                                 {"wc3", "set", "b.w3u", "hsli", change, "--in-place"}};
  };
  git({"init", "-b", "main"});
  commit();
  check_out({"-b", "theirs"});
  commit(both("ugol=1"));
  check_out({"main"});
  commit(both("ulum=2"));
  EXPECT_EQ(git({"diff", "HEAD~"}).out,
            "diff a.w3x\nunit hsli (Slinger)\n  Lumber Cost  ulum  25 -> 2\n"
            "diff b.w3u\nunit hsli (Slinger)\n  Lumber Cost  ulum  25 -> 2\n");
  ASSERT_EQ(git({"merge", "theirs", "-m", "x"}).status, 0);
  for (const char* map : {"a.w3x", "b.w3u"})
    EXPECT_EQ(lode({"wc3", "get", map, "hsli", "ugol"}).out + lode({"wc3", "get", map, "hsli", "ulum"}).out, "1\n2\n");

  check_out({"theirs"});
  commit(both("ulum=3"));
  EXPECT_THAT(git({"merge", "main", "-m", "x"}).out,
              AllOf(HasSubstr("conflict: unit hsli (Slinger) ulum"), HasSubstr("CONFLICT")));
  EXPECT_EQ(lode({"wc3", "get", "a.w3x", "hsli", "ulum"}).out, "3\n");
}

TEST_F(Git, TwoPeopleWhoAddObjectsToTheTextGetNoConflict) {
  const auto add = [](const std::string& id) {
    return std::vector<std::vector<std::string>>{
        {"wc3", "new", "text", "hcar", "--id", id, "Ubertip=" + id + std::string(2000, '.'), "--in-place"}};
  };
  git({"init", "-b", "main"});
  commit({{"wc3", "unpack", "a.w3x", "-o", "text"}});
  check_out({"-b", "theirs"});
  commit(add("h00B"));
  check_out({"main"});
  commit(add("h00A"));
  ASSERT_EQ(git({"merge", "theirs", "-m", "x"}).status, 0);
  prepare({"wc3", "pack", "text", "-o", "b.w3x"});
  for (const char* id : {"h00A", "h00B"}) EXPECT_THAT(lode({"wc3", "get", "b.w3x", id, "Ubertip"}).out, StartsWith(id));
}

class Sheet : public Editing {
 protected:
  void SetUp() override {
    Editing::SetUp();
    prepare({"wc3", "export", "a.w3x", "--kind", "unit", "-o", "units.csv"});
    load("units.csv");
  }
  void load(const std::string& name) {
    const Csv csv = read_csv(read_file(path(name)), "key");
    rows_ = {csv.header};
    csv.for_each_row([&](std::size_t, const CsvRow& row) { rows_.push_back(row); });
  }
  std::string& cell(const std::string& key, const std::string& column) {
    const auto row = std::ranges::find(rows_, key, [](const auto& each) { return each[0]; });
    return row->at(static_cast<std::size_t>(std::ranges::find(rows_[0], column) - rows_[0].begin()));
  }
  std::vector<std::vector<std::string>>& rows() { return rows_; }
  std::string as_text(const std::string& separator = ",") const {
    std::string text;
    for (auto row : rows_) {
      for (std::string& each : row) each = '"' + replace_all(each, "\"", "\"\"") + '"';
      text += join(row, separator) + "\r\n";
    }
    return text;
  }
  std::vector<std::string> imported(const std::string& text) const {
    write({{"edited.csv", text}});
    return changes({"import", "a.w3x", "edited.csv", "-o", "b.w3x"});
  }

 private:
  std::vector<std::vector<std::string>> rows_;
};

TEST_F(Sheet, OnlyChangedCellsAreWritten) {
  EXPECT_THAT(imported(read("units.csv")), IsEmpty());
  EXPECT_EQ(read("b.w3x"), read("a.w3x"));
  cell("unit:1E03", "goldcost") = "7";
  cell("unit:hsli", "Name") = "'=2+2";
  EXPECT_THAT(imported(as_text()), ElementsAre("hsli unam 0 \"=2+2\"", "1E03 ugol 0 7"));
}

TEST_F(Sheet, EveryNumberColumnCanBeImported) {
  std::size_t changed = 0;
  for (const std::string& column : std::vector(rows()[0])) {
    std::string& value = cell("unit:hsli", column);
    if (column.starts_with("real") || value.find_first_not_of("0123456789.") != std::string::npos || value.empty())
      continue;
    value = value == "1" ? "0" : "1";
    ++changed;
  }
  EXPECT_THAT(imported(as_text()), SizeIs(changed));
  EXPECT_GT(changed, 40U);
}

TEST_F(Sheet, IsTakenAsASpreadsheetSavesIt) {
  cell("unit:hsli", "cool1") = "2,5";
  cell("unit:1E03", "cool1") = "1,125";
  for (auto& row : rows()) {
    row.erase(row.begin() + 1, row.begin() + 5);
    std::ranges::reverse(row);
  }
  std::string utf16 = "\xFF\xFE";
  for (const char c :
       "Balance;;\r\n;;\r\n" + as_text(";") + ";;\r\n" + std::string(rows()[0].size() - 1, ';') + "Total\r\n")
    utf16 += std::string{c, '\0'};
  EXPECT_THAT(imported(utf16), ElementsAre("hsli ua1c 0 2.5"));
}

TEST_F(Sheet, AllBadCellsAreReportedAndNothingIsWritten) {
  cell("unit:Htid", "HP") = "lots";
  cell("unit:hpik", "goldcost") = "1,250";
  cell("unit:hsli", "goldcost") = "1";
  cell("unit:1E03", "Tip") = "#NAME?";
  EXPECT_THAT(imported(as_text()), ElementsAre(AllOf(HasSubstr("row 2, column HP: uhpm takes a whole number"),
                                                     HasSubstr("row 3, column goldcost: '1,250' could be"),
                                                     HasSubstr("column Tip: #NAME? is a spreadsheet's error"))));
  EXPECT_FALSE(is_file(path("b.w3x")));
}

TEST_F(Sheet, AStaleSheetNeverRevertsATeammatesEdit) {
  prepare({"wc3", "set", "a.w3x", "hpik", "ugol=1", "uhpm=2", "ulum=3", "--in-place"});
  cell("unit:hsli", "goldcost") = "9";
  EXPECT_THAT(imported(as_text()), ElementsAre("hsli ugol 0 9"));
  cell("unit:hpik", "spd") = "100";
  EXPECT_THAT(imported(as_text()), ElementsAre(HasSubstr("row 3, column spd: conflict")));
  EXPECT_EQ(lode({"wc3", "import", "a.w3x", "edited.csv", "--dry-run"}).status, 1);
  EXPECT_THAT(changes({"import", "a.w3x", "edited.csv", "--dry-run", "--force"}),
              ElementsAre("hpik umvs 0 100", "hsli ugol 0 9"));
}

TEST_F(Sheet, LevelsHaveRowsOfTheirOwn) {
  prepare({"wc3", "export", "a.w3x", "--kind", "ability", "-o", "abilities.csv"});
  EXPECT_THAT(imported(replace_all(read("abilities.csv"), ",150,0.3,", ",151,0.3,")), ElementsAre("A000 Wav1 2 151"));
}

TEST_F(Sheet, SpacesAfterSeparatorsAreNamed) {
  EXPECT_THAT(imported("key, Name\nunit:hsli, Slinger\n"), ElementsAre(HasSubstr("space after each separator")));
}

TEST_F(Sheet, ANewerVersionIsRefused) {
  cell("unit:hsli", "goldcost") = "9";
  EXPECT_THAT(imported(replace_all(as_text(), "lode1-", "lode2-")), ElementsAre(HasSubstr("needs a newer lode")));
}

TEST_F(Sheet, SurvivesLibreOffice) {
  if (run({"soffice", "--version"}).status != 0) GTEST_SKIP() << "LibreOffice is not installed";
  prepare({"wc3", "export", "a.w3x", "--kind", "unit", "-o", "book.xlsx"});
  // The filter's options: separator, quote, UTF-8, first line, column types, and the language of numbers.
  for (const auto& [locale, language, separator] :
       {std::tuple("en_US.UTF-8", "1033", "44"), {"de_DE.UTF-8", "1031", "59"}}) {
    for (const std::string name : {"units.csv", "book.xlsx"}) {
      std::vector<std::string> words{"env",
                                     fmt::format("LC_ALL={}", locale),
                                     "soffice",
                                     fmt::format("-env:UserInstallation=file://{}", to_text(path(language))),
                                     "--headless",
                                     "--convert-to",
                                     fmt::format("csv:Text - txt - csv (StarCalc):{},34,76", separator),
                                     "--outdir",
                                     "saved",
                                     name};
      if (name.ends_with(".csv"))
        words.insert(words.begin() + 5, fmt::format("--infilter=CSV:44,34,76,1,,{},false,true", language));
      // soffice exits with 0 even when it converts nothing, which must not leave the last round's file to be read.
      std::filesystem::remove_all(path("saved"));
      ASSERT_EQ(run(words).status, 0);
      load("saved/" + name.substr(0, name.find('.')) + ".csv");
      const bool is_german = language == std::string("1031");
      if (name.ends_with(".xlsx")) {
        EXPECT_EQ(cell("unit:hsli", "cool1"), is_german ? "1,6" : "1.6");
      }
      cell("unit:1E03", "goldcost") = "7";
      cell("unit:hsli", "cool1") = is_german ? "2,5" : "2.5";
      EXPECT_THAT(imported(as_text(is_german ? ";" : ",")), ElementsAre("hsli ua1c 0 2.5", "1E03 ugol 0 7"))
          << locale << ' ' << name;
    }
  }
}

}  // namespace
}  // namespace lode::test
