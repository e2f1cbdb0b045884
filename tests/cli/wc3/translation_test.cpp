#include <nlohmann/json.hpp>

#include "core/gettext.hpp"
#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Translating : public ProgramTest {
 protected:
  static constexpr const char* kTip = "|cffffcc00Hire|r for <hpik,goldcost>, level %d";

  void SetUp() override {
    set_game_variable("demo");
    const auto string = [](int number, const std::string& text) {
      return "STRING " + std::to_string(number) + "\r\n{\r\n" + text + "\r\n}\r\n\r\n";
    };
    write(
        {{"m/war3map.w3i", read_file(sample_folder() / "map/war3map.w3i").bytes},
         {"m/war3map.wts", string(1, "Siege") + string(4, "Guard") + string(5, "Hold\r\nfast") + string(6, "Pearls") +
                               string(7, "G") + string(8, "Unused")},
         {"m/war3map.w3u",
          object_file(
              {{"hpik", "h001", {{"unam", "TRIGSTR_004"}, {"utip", kTip}, {"uhot", "TRIGSTR_007"}, {"unsf", "(old)"}}},
               {"hpik", "h002", {{"unam", "TRIGSTR_004"}, {"uico", "a.blp"}}}})},
         {"m/war3map.w3a", level_file({{"Awav", "A001", {{"alev", 2}, {"atp1", "Wave", 2}, {"atp1", "Never", 3}}}})},
         {"m/war3mapSkin.txt",
          "[FrameDef]\r\nLUMBER=TRIGSTR_006\r\n[Errors]\r\nNofood=Farms,Burrows\r\n[CustomSkin]\r\nIdlePeon=a.blp\r\n"},
         {"m/Units/HumanUnitStrings.txt", "[hsli]\r\nName=Thrower// ours\r\nHotkey=T\r\n"},
         {"m/war3map.j",
          "function main takes nothing returns nothing\ncall SetMapName(\"TRIGSTR_001\")\n"
          "call CreateQuestBJ(0, \"Quay\", \"TRIGSTR_005\", \"a.blp\")\n"
          "call DisplayTextToForce(null, \"Round \" + I2S(1))\nendfunction\n"}});
  }

  Outcome wc3(const std::string& line) const { return lode(words_of("lode wc3 " + line)); }
  std::string get(const std::string& what) const { return std::string(trim(wc3("get " + what).out)); }
  /// "context=text", or with a language "context=translation".
  std::vector<std::string> texts(const std::string& map, const std::string& language = {}) const {
    std::vector<std::string> all;
    for (const auto& each : wc3("strings --json " + map + (language.empty() ? "" : " --language " + language)).json())
      all.push_back(each.at("context").get<std::string>() + '=' +
                    each.at(language.empty() ? "text" : "translation").get<std::string>());
    return all;
  }
  /// Makes de.po with these translations, by context.
  void translate(const std::string& map, const Files& translations) const {
    std::filesystem::remove(path("de.po"));
    prepare({"wc3", "strings", map, "--language", "deDE", "-o", "de.po"});
    PoFile po = read_po(read_file(path("de.po")));
    for (const auto& [context, translation] : translations) {
      const auto entry =
          std::ranges::find(po.entries, context, [](const PoEntry& each) { return each.context.value_or(""); });
      ASSERT_NE(entry, po.entries.end()) << context;
      entry->translation = translation;
    }
    write({{"de.po", write_po(po)}});
  }

  const Files everything{{"map name", "Belagerung"},
                         {"force 1 name", "Hafen"},
                         {"unit h001 unam", "Wächter"},
                         {"unit h002 unam", "Wache"},
                         {"unit h001 utip", "Stufe %d: für <hpik,GoldCost> |CFFFFCC00anheuern|R"},
                         {"ability A001 atp1 2", std::string(1100, 'w')},
                         {"unit hsli unam", "Werfer, klein"},
                         {"interface FrameDef LUMBER", "Perlen"},
                         {"interface Errors Nofood 2", "\"Baue\""},
                         {"quest title", "Der \"Kai\""},
                         {"quest description", "Haltet\nstand"}};
};

TEST_F(Translating, ListsWhatPlayersSeeAndNothingElse) {
  EXPECT_THAT(texts("m"),
              ElementsAre("map name=Siege", "map suggested players=1", "player 1 name=Harbour", "force 1 name=Harbour",
                          "unit h001 unam=Guard", std::string("unit h001 utip=") + kTip, "unit h002 unam=Guard",
                          "ability A001 atp1 2=Wave", "unit hsli unam=Thrower", "interface FrameDef LUMBER=Pearls",
                          "interface Errors Nofood=Farms", "interface Errors Nofood 2=Burrows", "quest title=Quay",
                          "quest description=Hold\nfast", "trigger message=Round "));
  EXPECT_THAT(texts("m --game none"), Contains("unit h002 unam=Guard"));
}

TEST_F(Translating, ReplacesEachTextWhereItIsKept) {
  translate("m", everything);
  const Files before = files_in(path("m"));
  EXPECT_THAT(wc3("translate m de.po --dry-run").out, HasSubstr("11 texts replaced, 4 without a translation"));
  EXPECT_TRUE(files_in(path("m")) == before);
  ASSERT_EQ(wc3("translate m de.po --in-place").status, 0);
  const std::vector<std::string> after = texts("m");
  for (const auto& [context, translation] : everything) EXPECT_THAT(after, Contains(context + '=' + translation));
  EXPECT_EQ(get("m h001 unam") + get("m h002 unam") + get("m h001 uhot"), "WächterWacheG");
  EXPECT_THAT(get("m A001 atp1 --level 2 --raw"), StartsWith("TRIGSTR_"));
  EXPECT_EQ(read("m/Units/HumanUnitStrings.txt"), "[hsli]\r\nName=\"Werfer, klein\"// ours\r\nHotkey=T\r\n");
  EXPECT_THAT(read("m/war3map.j"), HasSubstr(R"((0, "Der \"Kai\"", "TRIGSTR_005", "a.blp"))"));
  EXPECT_THAT(read("m/war3map.wts"), HasSubstr("STRING 5\r\n{\r\nHaltet\r\nstand\r\n}"));
  EXPECT_THAT(wc3("translate m de.po --in-place").err, Not(HasSubstr("left out")));
}

TEST_F(Translating, AddsALanguageAndKeepsTheOthersWhole) {
  write({{"m/_Locales/frFR.w3mod/war3map.wts", "STRING 4\n{\nGarde\n}\nSTRING 20\n{\nVieux\n}\n"}});
  const std::vector<std::string> before = texts("m");
  Files translations = everything;
  translations.emplace_back("trigger message", "Runde ");
  translate("m", translations);
  const Outcome result = wc3("translate m de.po --add-locale deDE -o de.w3x");
  EXPECT_THAT(result.err, HasSubstr("the script joins the text to others"));

  EXPECT_EQ(texts("de.w3x"), before);
  const std::vector<std::string> german = texts("de.w3x", "de");
  for (const auto& [context, translation] : everything) EXPECT_THAT(german, Contains(context + '=' + translation));
  EXPECT_EQ(get("de.w3x h002 unam --locale deDE") + get("de.w3x h001 uhot --locale deDE"), "WacheG");
  EXPECT_EQ(get("de.w3x h002 unam --locale frFR") + get("de.w3x h001 utip --locale frFR"), std::string("Garde") + kTip);
  const StormArchive archive(path("de.w3x"));
  EXPECT_THAT(archive.read("_Locales\\deDE.w3mod\\war3map.wts").value_or(""), HasSubstr("Belagerung"));
  EXPECT_THAT(archive.read("war3map.imp").value_or(""), HasSubstr("_Locales\\deDE.w3mod\\war3map.wts"));
  EXPECT_THAT(wc3("translate m de.po --add-locale xxYY --dry-run").err, HasSubstr("the game has no language 'xxYY'"));
}

TEST_F(Translating, AddingALanguageAgainChangesNothing) {
  translate("m", everything);
  prepare(words_of("lode wc3 translate m de.po --add-locale deDE --in-place"));
  const Files first = files_in(path("m"));
  prepare(words_of("lode wc3 translate m de.po --add-locale deDE --in-place"));
  EXPECT_TRUE(files_in(path("m")) == first);
}

TEST_F(Translating, TheEditorsEnglishCopyFollowsAReplacement) {
  write({{"m/_Locales/enUS.w3mod/war3map.wts", read("m/war3map.wts")}});
  translate("m", everything);
  prepare(words_of("lode wc3 translate m de.po --in-place"));
  EXPECT_EQ(get("m h001 unam --locale enUS") + get("m h002 unam --locale enUS"), "WächterWache");
}

TEST_F(Translating, RefusesATranslationThatLosesACode) {
  for (const auto& [translation, lost] :
       Files{{"Hol|r <hpik,goldcost> %d", "the colour code |cffffcc00"},
             {"|cffffcc0Hol|r <hpik,goldcost> %d", "the colour code |cffffcc00"},
             {"|cffffcc00Hol <hpik,goldcost> %d", "the |r that ends a colour"},
             {"|cffffcc00Hol|r <hpik,Goldkosten> %d", "the data reference <hpik,goldcost>"},
             {"|cffffcc00Hol|r <hpik,goldcost>", "the placeholder %d"}}) {
    write({{"de.po",
            std::string("msgctxt \"unit h001 utip\"\nmsgid \"") + kTip + "\"\nmsgstr \"" + translation + "\"\n"}});
    const Outcome result = wc3("translate m de.po -o de.w3x");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("de.po, line 3: unit h001 utip: the translation loses " + lost + '\n'));
    EXPECT_FALSE(is_file(path("de.w3x")));
  }
  EXPECT_EQ(wc3("translate m de.po -o de.w3x --force").status, 0);
  translate("m", {{"map name", "a\n}"}});
  EXPECT_THAT(wc3("translate m de.po --dry-run --force").err, HasSubstr("would end the string"));
}

TEST_F(Translating, RefusesATranslationThatWouldBreakAFormatOrIsForAnotherMap) {
  const auto error_for = [&](const std::string& translation) {
    write({{"l/war3map.w3i", read("m/war3map.w3i")},
           {"l/war3map.lua", "print(string.format('|cffffcc00%s|r has %d lives', a, n))"},
           {"de.po",
            "msgctxt \"trigger message\"\nmsgid \"|cffffcc00%s|r has %d lives\"\nmsgstr \"" + translation + "\"\n"}});
    return wc3("translate l de.po --dry-run").err;
  };
  EXPECT_THAT(error_for("|cffffcc00%s|r hat %d Leben (100%%)"), Not(HasSubstr("error")));
  EXPECT_THAT(error_for("%d Leben hat |cffffcc00%s|r"), HasSubstr("must have %s %d in that order"));
  EXPECT_THAT(error_for("|cffffcc00%s|r hat %d Leben (100%)"), HasSubstr("must have %s %d in that order"));
  EXPECT_THAT(error_for("|r%s|cffffcc00 hat %d Leben"), HasSubstr("has a colour that no |r ends"));
  EXPECT_THAT(error_for("|cffffcc00%s|r hat %d <hpik,HP>"), HasSubstr("adds the data reference <hpik,HP>"));
  EXPECT_THAT(wc3("translate m de.po -o de.w3x").err, HasSubstr("no finished translation of any text of this map"));
}

TEST_F(Translating, LeavesOutWhatIsFuzzyObsoleteOrStale) {
  write({{"de.po",
          "#, fuzzy\nmsgctxt \"map name\"\nmsgid \"Siege\"\nmsgstr \"a\"\n"
          "#~ msgctxt \"unit h001 unam\"\n#~ msgid \"Guard\"\n#~ msgstr \"b\"\n"
          "msgctxt \"unit h002 unam\"\nmsgid \"Old\"\nmsgstr \"c\"\n"}});
  const Outcome result = wc3("translate m de.po --dry-run --json");
  EXPECT_EQ(result.json(),
            R"({"locale": null, "translated": 0, "untranslated": 14, "fuzzy": 1, "unused": 1, "changes": []})"_json);
  EXPECT_THAT(result.err, HasSubstr("1 translation left out, at line 10"));
  write({{"de.po", ""}});
  EXPECT_THAT(wc3("translate m de.po --dry-run").err, HasSubstr("de.po: has no texts"));
}

TEST_F(Translating, ListingAgainKeepsEveryTranslation) {
  translate("m", {{"map name", "Belagerung"}, {"unit h001 unam", "Wächter"}, {"unit h002 unam", "Wache"}});
  prepare(words_of("lode wc3 set m h001 unam=Warden --in-place"));
  prepare(words_of("lode wc3 remove m h002 --in-place"));
  EXPECT_THAT(wc3("strings m -o de.po --force").err, HasSubstr("1 translated, 1 fuzzy, and 2 kept as obsolete"));
  EXPECT_THAT(read("de.po"),
              AllOf(HasSubstr("Language: de_DE"), HasSubstr("msgid \"Siege\"\nmsgstr \"Belagerung\""),
                    HasSubstr("msgid \"Warden\"\nmsgstr \"Wächter\""), HasSubstr("#~ msgstr \"Wache\"")));
  EXPECT_THAT(wc3("strings m -o de.po --language fr").err, HasSubstr("is a translation into de_DE"));

  for (const std::string& unusable :
       {read("de.po") + "msgid \"open", replace_all(read("de.po"), "Version: 1", "Version: 2")}) {
    write({{"de.po", unusable}});
    EXPECT_THAT(wc3("strings m -o de.po").err, HasSubstr("its translations would be lost"));
    EXPECT_EQ(read("de.po"), unusable);
  }
}

TEST_F(Translating, ALanguageInTheMapDoesNotHideThatItsTextHasChanged) {
  translate("m", {{"unit h001 unam", "Wächter"}});
  prepare(words_of("lode wc3 translate m de.po --add-locale deDE --in-place"));
  prepare(words_of("lode wc3 set m h001 unam=Warden --in-place"));
  prepare(words_of("lode wc3 strings m -o de.po"));
  EXPECT_THAT(read("de.po"), HasSubstr("#, fuzzy\n#| msgid \"Guard\"\nmsgctxt \"unit h001 unam\"\nmsgid \"Warden\""));
  prepare(words_of("lode wc3 translate m de.po --add-locale deDE --in-place"));
  EXPECT_EQ(get("m h001 unam --locale deDE"), "Warden");
}

TEST_F(Translating, GettextAcceptsTheFileAndItsOwnFormOfItImports) {
  if (run({"msgfmt", "--version"}).status != 0) GTEST_SKIP() << "gettext is not installed";
  write({{"m/war3map.w3t", object_file({{"brot", "I001", {{"unam", "a\\"}, {"utip", "\n\"100%\" \xFF\4\t\\n\r"}}}})}});
  translate("m", everything);
  prepare(words_of("lode wc3 remove m h002 --in-place"));
  prepare(words_of("lode wc3 strings m -o de.po"));
  const Outcome checked = run({"msgfmt", "--check", "-o", "de.mo", "de.po"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.err, "");

  const nlohmann::json direct = wc3("translate m de.po --dry-run --json").json();
  EXPECT_EQ(direct.at("translated"), 10);
  prepare(words_of("lode wc3 strings m -o all.pot"));
  ASSERT_EQ(
      run({"msgmerge", "--previous", "--width=24", "--sort-output", "-o", "merged.po", "de.po", "all.pot"}).status, 0);
  EXPECT_EQ(wc3("translate m merged.po --dry-run --json").json(), direct);
}

TEST_F(Translating, ACampaignIncludesItsMaps) {
  pack(path("one.w3x"), {{"war3map.w3i", read("m/war3map.w3i")}, {"war3map.wts", read("m/war3map.wts")}},
       {.prefix = (std::string("HM3W\0\0\0\0Siege\0\7\0\0\0\2", 19) + std::string(493, '\0'))});
  pack(path("c.w3n"), {{"war3campaign.w3f", i32(1) + i32(1) + i32(1) + text("Tides") + std::string(60, '\0')},
                       {"war3campaign.w3u", object_file({{"hpik", "h00C", {{"unam", "Marine"}}}})},
                       {"One.w3x", read("one.w3x")}});
  translate("c.w3n",
            {{"campaign name", "Gezeiten"}, {"unit h00C unam", "Seemann"}, {"One.w3x: map name", "Belagerung"}});
  prepare(words_of("lode wc3 translate c.w3n de.po -o de.w3n"));
  EXPECT_THAT(texts("de.w3n"), AllOf(Contains("campaign name=Gezeiten"), Contains("One.w3x: map name=Belagerung")));
  EXPECT_THAT(StormArchive(path("de.w3n")).read("One.w3x").value_or(""),
              StartsWith(std::string("HM3W\0\0\0\0Belagerung\0\7\0\0\0\2", 24)));
  prepare(words_of("lode wc3 translate c.w3n de.po --add-locale deDE --in-place"));
  EXPECT_EQ(get("c.w3n/One.w3x h00C unam") + get("c.w3n/One.w3x h00C unam --locale deDE"), "MarineSeemann");
}

TEST_F(Translating, AnUnpackedMapStaysText) {
  prepare(words_of("lode wc3 unpack demo -o text"));
  translate("text", {{"unit H000 unam", "Kapitänin"}, {"force 1 name", "Hafen"}});
  prepare(words_of("lode wc3 translate text de.po --add-locale deDE --in-place"));
  prepare(words_of("lode wc3 pack text -o a.w3x"));
  EXPECT_THAT(texts("a.w3x", "de"), AllOf(Contains("unit H000 unam=Kapitänin"), Contains("force 1 name=Hafen")));
}

TEST_F(Translating, AProjectOfW3x2lniChangesInItsOwnFiles) {
  const std::string info =
      "[map]\nfile_version = 25\nmap_name = \"Shoals\" -- ours\n[loading_screen]\ntitle = \"Wait\"\n"
      "[force]\nforce_count = 1\n[force1]\nforce_name = \"Us\"\n";
  write({{"p/map/war3map.j", ""},
         {"p/table/w3i.ini", info},
         {"p/table/unit.ini", "[h001]\n_parent = \"hpik\"\nName = \"Guard\"\n"}});
  translate(
      "p",
      {{"map name", "Watt"}, {"map loading title", "Warte"}, {"force 1 name", "Wir"}, {"unit h001 unam", "Wache"}});
  EXPECT_THAT(wc3("translate p de.po --add-locale deDE --in-place").err, HasSubstr("build the map"));
  prepare(words_of("lode wc3 translate p de.po --in-place"));
  EXPECT_EQ(read("p/table/w3i.ini"),
            replace_all(replace_all(replace_all(info, "Shoals", "Watt"), "Wait", "Warte"), "Us", "Wir"));
  EXPECT_EQ(read("p/table/unit.ini"), "[h001]\n_parent = \"hpik\"\nName = \"Wache\"\n");
}

}  // namespace
}  // namespace lode::test
