#include <algorithm>
#include <array>
#include <functional>

#include <nlohmann/json.hpp>
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

/// Needs the corpus, and what scripts/install-jass-libraries fetches.
class RealScripts : public ProgramTest {
 protected:
  static std::filesystem::path libraries() { return to_path(LODE_ROOT) / "build/jass"; }

  void SetUp() override {
    if (!is_folder(wc3_corpus("maps")) || !is_file(libraries() / "common.j"))
      GTEST_SKIP() << "no corpus, or no common.j";
  }

  Outcome on_map(const std::string& verb, const std::string& map, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"wc3", verb, map == "stock" ? map : to_text(wc3_corpus("maps/" + map)), "--scripts",
                                 to_text(libraries()), "--game",
                                 to_text(wc3_corpus(map < "v28" ? "stock/1.27.1-enUS" : "stock/1.32.8-zhCN"))});
    return lode(words);
  }
};

/// The maps whose script was never compiled to plain JASS.
constexpr std::array<std::string_view, 5> kVjassMaps{
    "v25-imploded.w3x", "v25-small-nolistfile.w3x", "v25-small-spazzled.w3x", "v25-small.w3x", "v25-w3x2lni-built.w3x"};

bool has_plain_jass(const std::string& name) {
  const auto files = wc3::Map::open(wc3_corpus("maps/" + name)).files();
  return files && !files->contains("war3map.lua") && std::ranges::count(kVjassMaps, name) == 0 &&
         (files->contains("war3map.j") || files->contains("scripts/war3map.j"));
}

TEST_F(RealScripts, EveryJassMapRunsForTwoMinutesAndLacksNoNative) {
  std::vector<std::string> names = corpus_maps();
  std::erase_if(names, std::not_fn(has_plain_jass));
  ASSERT_THAT(names, SizeIs(18));
  for (const std::string& name : sample_of(names, "v25-jurassic-park.w3x")) {
    const Outcome outcome = on_map("run", name, {"--seconds", "120", "--json"});
    ASSERT_LE(outcome.status, 1) << name << '\n' << outcome.err;
    const auto run = outcome.json();
    EXPECT_THAT(run.at("errors"), IsEmpty()) << name;
    EXPECT_THAT(run.at("unsupported"), IsEmpty()) << name;
  }
}

TEST_F(RealScripts, AMapRunsAsBeforeOnceItsCommonestUnitIsRenamed) {
  const std::string map = "v25-jurassic-park.w3x";
  const auto before = on_map("run", map, {"--seconds", "60", "--json"}).json().at("units");
  std::map<std::string, int> counts;
  for (const auto& unit : before) {
    const std::string id = unit.at("id");
    if (id[1] == '0' && !is_upper(id[0])) ++counts[id];
  }
  ASSERT_THAT(counts, Not(IsEmpty()));
  const std::string id = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
  const std::string game = to_text(wc3_corpus("stock/1.27.1-enUS"));
  prepare({"wc3", "rename", to_text(wc3_corpus("maps/" + map)), id, "z9Z9", "-o", "a.w3x", "--game", game});
  const auto after =
      lode({"wc3", "run", "a.w3x", "--seconds", "60", "--json", "--scripts", to_text(libraries()), "--game", game})
          .json();
  EXPECT_EQ(after.at("units").dump(), replace_all(before.dump(), id, "z9Z9"));
}

TEST_F(RealScripts, AMapInVjassIsRefusedByName) {
  for (const std::string_view name : kVjassMaps) {
    const Outcome outcome = on_map("run", std::string(name));
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_THAT(outcome.err, HasSubstr("this is vJASS")) << name;
  }
}

TEST_F(RealScripts, AMeleeMapGivesEachPlayerItsStart) {
  const auto run = on_map("run", "v26-justice.w3x", {"--players", "2", "--seconds", "5", "--json"}).json();
  for (const auto& [player, hall, worker] : {std::tuple(0U, "htow", "hpea"), {1U, "ogre", "opeo"}}) {
    std::map<std::string, int> owned;
    for (const auto& unit : run["units"]) {
      if (unit["owner"] == player) ++owned[unit["id"]];
    }
    EXPECT_EQ(owned, (std::map<std::string, int>{{hall, 1}, {worker, 5}}));
    EXPECT_EQ(std::pair(run["players"][player]["gold"], run["players"][player]["lumber"]),
              std::pair(nlohmann::json(500), nlohmann::json(150)));
  }
}

TEST_F(RealScripts, TheLibrariesSetTheArraySizeAndPollTheirWaits) {
  // Each of its sleeps of 0.1 s lasts 0.2 s, so the fifth ends on the second.
  write({{"t.j", R"(function test_it takes nothing returns nothing
  local integer array cells
  set cells[32767] = 1
  set cells[32768] = 2
  call AssertInteger(cells[32767] + cells[32768], 1, "the last element")
  call PolledWait(0.9)
  call AssertReal(GameSeconds(), 1, "the wait")
endfunction)"}});
  const Outcome outcome = on_map("test", "v26-justice.w3x", {"t.j"});
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("1 of 1 test passed"));
}

TEST_F(RealScripts, TriggeredSpellsAndMeleeBasesDoWhatTheMapsSay) {
  const std::filesystem::path folder = to_path(LODE_ROOT) / "tests/corpus/spells";
  const std::vector<std::string> files = folder_entries(folder);
  ASSERT_GE(files.size(), 4U);
  for (const std::string& file : files) {
    const std::vector<std::string> maps = corpus_maps();
    const auto map = std::ranges::find_if(
        maps, [&](const std::string& each) { return to_path(each).stem() == to_path(file).stem(); });
    ASSERT_NE(map, maps.end()) << file;
    // A first line such as "// allow: A000" names the doubts that have nothing to do with its tests.
    constexpr std::string_view kAllow = "// allow: ";
    const std::string text = read_file(folder / file).bytes;
    const std::string allowed =
        text.starts_with(kAllow) ? text.substr(kAllow.size(), text.find('\n') - kAllow.size()) : "nothing";
    const Outcome outcome = on_map("test", *map, {to_text(folder / file), "--allow", allowed});
    EXPECT_EQ(outcome.status, 0) << file << '\n' << outcome.out << outcome.err;
  }
}

TEST_F(RealScripts, ThePageOfAbilitiesIsUpToDate) {
  const Outcome outcome =
      lode({"wc3", "abilities", "stock", "--markdown", "--game", to_text(wc3_corpus("stock/1.30.4-enUS"))});
  EXPECT_EQ(outcome.out, read_file(to_path(LODE_ROOT) / "docs/wc3/abilities.md").bytes);
}

/// The rows of a table after its heading, in cells.
std::vector<std::vector<std::string>> rows_of(const std::filesystem::path& table) {
  const std::string text = read_file(table).bytes;
  std::vector<std::vector<std::string>> rows;
  Lines lines(text);
  std::string_view line;
  for (lines.next(line); lines.next(line);) {
    std::vector<std::string>& cells = rows.emplace_back(1);
    for (const char c : line) c == '\t' ? void(cells.emplace_back()) : cells.back().push_back(c);
  }
  return rows;
}

TEST_F(RealScripts, EachSmallCaseOfJassPasses) {
  if (!kIsUnix) GTEST_SKIP() << "the cases are shell commands";
  const std::filesystem::path corpus = wc3_corpus("maps").parent_path().parent_path();
  const auto cases = rows_of(corpus / "jass-cases/check.tsv");
  ASSERT_GE(cases.size(), 78U);
  write({{"scratch/.keep", ""}});
  for (const auto& row : cases) {
    const Outcome outcome =
        run({"env", std::string("LODE=") + LODE_PROGRAM, "CORPUS=" + to_text(corpus),
             "STOCK=" + to_text(wc3_corpus("stock")), "SCRIPTS=" + to_text(libraries()),
             "TMP=" + to_text(path("scratch")), "bash", "-c", "cd \"$CORPUS/jass-cases\" && { " + row.at(1) + "; }"});
    EXPECT_EQ(outcome.status, 0) << row[0] << '\n' << outcome.out << outcome.err;
  }
}

/// `fact` is as the corpus's SOURCES.md describes it.
bool holds(const nlohmann::json& run, const std::string& fact) {
  const std::string kind = fact.substr(0, fact.find(':'));
  const std::string rest = fact.substr(kind.size() + 1);
  const auto mentions = [&](const nlohmann::json& text) {
    return text.get<std::string>().find(rest) != std::string::npos;
  };
  const int number = parse_integer<int>(rest.substr(rest.find('=') + 1)).value_or(-1);
  if (kind == "message" || kind == "no-message")
    return std::ranges::any_of(run["messages"], mentions) == (kind == "message");
  if (kind == "faults") return std::cmp_equal(run["errors"].size(), number);
  if (kind == "fault")
    return std::ranges::any_of(run["errors"], [&](const auto& error) { return mentions(error["message"]); });
  if (kind == "units")
    return std::ranges::count_if(run["units"], [&](const auto& unit) { return unit["id"] == rest.substr(0, 4); }) >=
           number;
  return std::ranges::any_of(run["players"], [&](const auto& player) {
    return player["player"].dump() == rest.substr(0, rest.find('=')) && player.at(kind) == number;
  });
}

/// Those that the corpus only names are looked for in LODE_LUA_MAPS.
TEST_F(RealScripts, LuaMapsGiveTheirFactsAndTheSameBytesTwice) {
  const char* fetched = std::getenv("LODE_LUA_MAPS");
  std::map<std::vector<std::string>, std::vector<std::string>> facts_by_command;
  for (const auto& row : rows_of(wc3_corpus("lua-maps/expected.tsv"))) {
    std::filesystem::path map = wc3_corpus("lua-maps/" + row.at(0));
    if (!is_file(map) && fetched == nullptr) continue;
    if (!is_file(map)) map = to_path(fetched) / row[0];
    std::vector<std::string> words{"wc3",
                                   "run",
                                   to_text(map),
                                   "--game",
                                   to_text(wc3_corpus("stock/" + row[1])),
                                   "--scripts",
                                   to_text(libraries()),
                                   "--seconds",
                                   row[2],
                                   "--json"};
    if (!row[3].empty()) words.insert(words.end(), {"--chat", row[3]});
    facts_by_command[words].push_back(row.at(4));
  }
  ASSERT_GE(facts_by_command.size(), 10U);
  for (const auto& [words, facts] : facts_by_command) {
    const Outcome outcome = lode(words);
    ASSERT_LE(outcome.status, 1) << words[2] << '\n' << outcome.err;
    for (const std::string& fact : facts) EXPECT_TRUE(holds(outcome.json(), fact)) << words[2] << ": " << fact;
    EXPECT_EQ(lode(words).out, outcome.out) << words[2];
  }
}

TEST_F(RealScripts, ThePageOfNativesIsWhatTheTableGives) {
  const Outcome outcome = on_map("natives", "stock", {"--markdown"});
  EXPECT_EQ(outcome.out, read_file(to_path(LODE_ROOT) / "docs/wc3/natives.md").bytes);
  const Outcome checked = on_map("check", "v26-justice.w3x");
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
  EXPECT_THAT(checked.err, Not(HasSubstr("declared with other types")));
}

}  // namespace
}  // namespace lode::test
