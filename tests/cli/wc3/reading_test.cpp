#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using nlohmann::json;
using Reading = ProgramTest;

std::string sample_game_path() { return to_text(sample_folder() / "game"); }

TEST_F(Reading, GetPrintsTheBareValue) {
  const Outcome result = lode({"wc3", "get", "demo", "H000", "realHP"});
  EXPECT_EQ(std::tuple(result.status, result.out, result.err), std::tuple(0, "870\n", ""));
  EXPECT_EQ(lode({"wc3", "get", "demo", "captain maren", "Name", "--raw"}).out, "TRIGSTR_004\n");
  EXPECT_EQ(lode({"wc3", "get", "demo", "Misc", "MaxHeroLevel", "--level", "0"}).out, "15\n");
}

TEST_F(Reading, GetPrintsALineForEachLevel) {
  EXPECT_EQ(lode({"wc3", "get", "demo", "A000", "Slowing"}).out, "0.2\n0.3\n0.4\n0.4\n");
  EXPECT_EQ(lode({"wc3", "get", "demo", "A000", "Wav1", "--level", "2"}).out, "150\n");
  EXPECT_EQ(lode({"wc3", "get", "demo", "A000", "DataA3"}).out, "210\n");
  EXPECT_EQ(lode({"wc3", "get", "demo", "A000", "amcs", "--json"}).json()["value"], json({80, 85, 90, 110}));
  write({{"a.w3a", level_file({{"Acal", "", {{"alev", 2}, {"atp1", "one\r\ntwo", 1}}}})}});
  EXPECT_EQ(lode({"wc3", "get", "a.w3a", "Acal", "atp1", "--game", "demo"}).out, "one|ntwo\nCalm Water II\n");
}

TEST_F(Reading, ALevelThatMakesNoSenseIsRefused) {
  EXPECT_THAT(lode({"wc3", "get", "demo", "A000", "Wav1", "--level", "-1"}).err, HasSubstr("count from 1"));
  EXPECT_THAT(lode({"wc3", "get", "demo", "H000", "uhpm", "--level", "2"}).err, HasSubstr("has no levels"));
  EXPECT_THAT(lode({"wc3", "get", "demo", "A000", "Wav1", "--level", "two"}).err, HasSubstr("whole number"));
  const Outcome past = lode({"wc3", "get", "demo", "A000", "Wav1", "--level", "9"});
  EXPECT_EQ(past.out, "190\n");
  EXPECT_THAT(past.err, HasSubstr("has 4 levels"));
}

TEST_F(Reading, WhyAsJsonHasTheWinnerFirst) {
  const json story = lode({"wc3", "why", "demo", "hpik", "ugol", "--json"}).json();
  EXPECT_EQ(story["value"], 120);
  const json& steps = story["steps"];
  EXPECT_EQ(json({steps[0]["source"], steps[0]["file"], steps[0]["offset"], steps[0]["value"]}),
            json({"demo", "war3map.w3u", 20, 120}));
  EXPECT_EQ(json({steps[1]["file"], steps[1]["line"], steps[1]["value"]}),
            json({"Custom_V1/Units/UnitBalance.slk", 69, 130}));
}

TEST_F(Reading, WhyShowsTheFormulaAndWhereRulesDiffer) {
  EXPECT_THAT(lode({"wc3", "why", "demo", "H000", "realHP"}).out,
              AllOf(StartsWith("H000 (Captain Maren) realHP = 870\n"), HasSubstr("= 150 + 30 * 24"),
                    HasSubstr("demo:war3mapMisc.txt, line 3")));
  EXPECT_THAT(lode({"wc3", "why", "demo", "h001", "ugol"}).out, HasSubstr("Under --rules openrealm it is 120"));
}

TEST_F(Reading, ShowPutsBaseAndComputedSideBySide) {
  const std::string card = lode({"wc3", "show", "demo", "H000"}).out;
  EXPECT_THAT(card, HasSubstr("uhpm  150  (was 100)  -> realHP 870\n"));
  EXPECT_THAT(card, HasSubstr("Summon Captain Maren"));
  EXPECT_THAT(card, HasSubstr("A000 (Tidal Lash)"));
  EXPECT_THAT(card, AllOf(Not(HasSubstr("|c")), Not(HasSubstr("\x1B")), Not(HasSubstr("Weapon 2"))));
  EXPECT_THAT(lode({"wc3", "show", "demo", "H000", "--all"}).out, HasSubstr("Weapon 2"));
}

TEST_F(Reading, ShowHasLevelsSideBySideAndTooltipsFilledIn) {
  const std::string card = lode({"wc3", "show", "demo", "A000", "--changed"}).out;
  EXPECT_THAT(card, HasSubstr("amcs  80       85       90       110*\n"));
  EXPECT_THAT(card, HasSubstr("Deals 300 damage, and slows by 40%."));
  EXPECT_THAT(card, Not(HasSubstr("Cooldown")));
}

TEST_F(Reading, ShowCollapsesAMillionLevels) {
  write({{"a.w3a", level_file({{"Awav", "", {{"alev", 999'999}, {"amcs", 7, 5000}}}})}});
  const std::string card = lode({"wc3", "show", "a.w3a", "Awav", "--game", "demo"}).out;
  EXPECT_THAT(card, AllOf(HasSubstr("3-4999: 90\n"), HasSubstr("5000*: 7"), HasSubstr("5001-999999: 90\n")));
}

TEST_F(Reading, ListFilters) {
  const auto ids = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"wc3", "list", "--json"});
    std::vector<std::string> found;
    for (const json& row : lode(arguments).json()) found.push_back(row["id"]);
    return found;
  };
  EXPECT_THAT(ids({"demo", "--changed", "--kind", "unit"}), ElementsAre("hpik", "hqua", "H000", "h001"));
  EXPECT_THAT(ids({"demo", "MAREN"}), ElementsAre("H000", "I000"));
  // An optimised map changes an object through a table of its own.
  write({{"map/war3map.w3i", map_info(1)}, {"map/Units/UpgradeData.slk", slk({"id|maxlevel", "Rbar|2", "R000|1"})}});
  EXPECT_THAT(ids({"map", "--changed", "--game", "demo"}), ElementsAre("Rbar", "R000"));
}

TEST_F(Reading, InfoSaysWhichDataAppliesAndWhy) {
  const json info = lode({"wc3", "info", "demo", "--json"}).json();
  EXPECT_EQ(json({info["name"], info["w3i"]["version"], info["data_set"]}),
            json({"The Siege of Saltmarsh", 25, "custom"}));
  EXPECT_EQ(info["layers"][1]["folder"], "Custom_V1");
  EXPECT_EQ(info["counts"][0], json({{"kind", "unit"}, {"total", 10}, {"custom", 2}, {"changed", 2}}));
  EXPECT_THAT(lode({"wc3", "info", "demo"}).out, HasSubstr("custom (Custom_V1): war3map.w3i has gameDataSet 0"));
}

TEST_F(Reading, QueryHasATableForEachKindAndOneWithEverything) {
  const auto ask = [&](const std::string& sql) { return lode({"wc3", "query", "demo", sql, "--json"}).json(); };
  EXPECT_EQ(ask("SELECT Name, HP, realHP, cool1 FROM unit WHERE id = 'H000'"),
            json::parse(R"([{"Name": "Captain Maren", "HP": 150, "realHP": 870, "cool1": 2.1}])"));
  EXPECT_EQ(ask("SELECT code, DataA, DataB FROM ability WHERE id = 'AIha'"),
            json::parse(R"([{"code": "AIat", "DataA": 7, "DataB": null}])"));
  EXPECT_EQ(ask("SELECT kind, value FROM fields WHERE id = 'A000' AND code = 'Wav1' AND level = 4"),
            json::parse(R"([{"kind": "ability", "value": 300}])"));
  EXPECT_EQ(ask("SELECT value FROM misc WHERE name = 'MaxHeroLevel'")[0]["value"], 15);
  EXPECT_EQ(ask("SELECT name FROM buff")[0]["Name"], "Soaked");
  EXPECT_EQ(lode({"wc3", "query", "demo", "SELEC 1"}).status, 2);
}

TEST_F(Reading, FlagsBeatTheSettingsFileWhichBeatsTheEnvironment) {
  const auto game_from = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"wc3", "info", "stock", "--json"});
    return lode(arguments).json()["game_from"];
  };
  EXPECT_THAT(lode({"wc3", "info", "stock"}).err, HasSubstr("with --game"));
  set_game_variable(sample_game_path());
  EXPECT_EQ(game_from({}), "LODE_WC3");
  prepare({"sample", "wc3", "-o", "."});
  change_folder("deep/er");
  EXPECT_EQ(game_from({}), "../../lode.toml");
  EXPECT_EQ(game_from({"--game", sample_game_path()}), "--game");
  EXPECT_EQ(lode({"wc3", "get", "../../map", "H000", "realHP"}).out, "870\n");
}

TEST_F(Reading, TheSettingsFileHoldsTheOtherChoicesToo) {
  const auto cost = [&](const std::string& settings, const std::string& flag = "-q") {
    write({{"lode.toml", settings}});
    const Outcome result = lode({"wc3", "get", "stock", "hpik", "ugol", "--game", "demo", flag});
    return result.out + result.err;
  };
  EXPECT_EQ(cost("\xEF\xBB\xBF[wc3]\r\nedition = 'RoC'\r\ndata_set = 'custom'\r\n"), "155\n");
  EXPECT_EQ(cost("[wc3]\nedition = 'roc'", "--edition=tft"), "145\n");
  EXPECT_THAT(cost("[wc3]\neditoin = 'roc'", "--sd"),
              HasSubstr("lode.toml, line 2: 'editoin' is no setting, and is ignored. did you mean edition?"));
  EXPECT_THAT(cost("[wc3]\nhd = 'yes'"), HasSubstr("lode.toml, line 2: expected true or false"));
  EXPECT_THAT(cost("[wc3]\ngame = \"C:\\Games\""), HasSubstr("single quotes"));
  EXPECT_THAT(cost("version = 2"), HasSubstr("expected version 1"));
  EXPECT_EQ(lode({"wc3", "get", "demo", "hpik", "ugol"}).out, "120\n");
}

TEST_F(Reading, WithNoGameEditsAreShownWithANote) {
  const Outcome result = lode({"wc3", "show", to_text(sample_folder() / "map"), "H000"});
  EXPECT_THAT(result.out, AllOf(HasSubstr("Captain Maren"), HasSubstr("* uhpm")));
  EXPECT_THAT(result.err, AllOf(HasSubstr("no game data"), HasSubstr("--game")));
  EXPECT_EQ(result.status, 0);
}

TEST_F(Reading, WithNoGameAnUnsetLevelIsUnknownAndNotZero) {
  const std::string map = to_text(sample_folder() / "map");
  EXPECT_EQ(lode({"wc3", "get", map, "A000", "amcs"}).out, "\n\n\n110\n");
  EXPECT_THAT(lode({"wc3", "why", map, "A000", "amcs", "--level", "2"}).err, HasSubstr("no game data gives it"));
  write({{"map/war3map.w3a", level_file({{"A000", "", {{"Wav1", 9.0F, 2, 1}}}})},
         {"map/Units/AbilityData.slk", slk({"alias|levels|DataA1|DataA2", "A000|2|1|2"})}});
  EXPECT_EQ(lode({"wc3", "get", "map", "A000", "DataA"}).out + lode({"wc3", "get", "map", "A000", "Wav1"}).out,
            "1\n9\n1\n9\n");
}

TEST_F(Reading, BadUsageExitsWithTwoAndAHint) {
  const auto complaint = [&](const std::vector<std::string>& arguments) {
    const Outcome result = lode(arguments);
    EXPECT_EQ(std::pair(result.status, result.out), std::pair(2, std::string()));
    return result.err;
  };
  EXPECT_THAT(complaint({"wc3", "shwo"}), HasSubstr("did you mean lode wc3 show?"));
  EXPECT_THAT(complaint({"why"}), HasSubstr("did you mean lode wc3 why, lode ta why or lode wow why?"));
  EXPECT_THAT(complaint({"wc3", "get", "demo", "H000"}), HasSubstr("FIELD is missing"));
  EXPECT_THAT(complaint({"wc3", "show", "demo", "Captain", "Maren"}), HasSubstr("quotes"));
  EXPECT_THAT(complaint({"wc3", "list", "demo", "--chnaged"}), HasSubstr("did you mean --changed?"));
  EXPECT_THAT(complaint({"wc3", "list", "demo", "--rules", "mine"}), HasSubstr("game, openrealm"));
  EXPECT_THAT(complaint({"wc3", "get", "demo", "h00l", "uhpm"}), HasSubstr("h001 (Harbour Guard)"));
}

TEST_F(Reading, EveryHelpEndsWithExamplesAndThoseOnTheDemoRun) {
  std::vector<std::vector<std::string>> pending{{}};
  std::size_t examples_run = 0;
  while (!pending.empty()) {
    const std::vector<std::string> command = std::move(pending.back());
    pending.pop_back();
    std::vector<std::string> arguments = command;
    arguments.emplace_back("--help");
    const std::string help = lode(arguments).out;
    std::string_view heading;
    Lines lines(help);
    for (std::string_view line; lines.next(line);) {
      if (!line.starts_with(' ')) {
        heading = line;
      } else if (heading == "Commands") {
        pending.emplace_back(command).emplace_back(split(line, " ").front());
      } else if (heading == "Examples" && line.find(" demo") != std::string_view::npos) {
        const Outcome result = lode(words_of(trim(line)));
        EXPECT_LE(result.status, 1) << line << '\n' << result.err;
        ++examples_run;
      } else if (heading == "Examples" && trim(line).starts_with("lode ")) {
        // Its files are missing here, but its arguments must be understood. A watch would wait for them.
        if (line.find('>') != std::string_view::npos || line.find("--watch") != std::string_view::npos) continue;
        EXPECT_THAT(lode(words_of(trim(line))).err, ::testing::Not(HasSubstr("usage:"))) << line;
      }
    }
    EXPECT_EQ(heading, "Examples") << help;
  }
  EXPECT_GT(examples_run, 20U);
}

TEST_F(Reading, AFieldsCodeSettlesWhichKindAnIdIsOf) {
  write({{"m/war3map.w3u", object_file({{"hpik", "x000", {{"ugol", 7}}}})},
         {"m/war3map.w3a", level_file({{"Awav", "x000", {{"alev", 9}}}})}});
  const auto answer = [&](const char* verb, const char* field) {
    return lode({"wc3", verb, "m", "x000", field, "--game", "demo"});
  };
  EXPECT_EQ(answer("get", "ugol").out + answer("get", "alev").out, "7\n9\n");
  EXPECT_THAT(answer("why", "alev").out, HasSubstr("= 9"));
  EXPECT_THAT(answer("get", "Name").err, HasSubstr("fits 2 objects"));
}

}  // namespace
}  // namespace lode::test
