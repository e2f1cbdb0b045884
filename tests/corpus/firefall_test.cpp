#include "support/firefall.hpp"

#include <fmt/format.h>

#include "core/csv.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/data/command_types.hpp"
#include "firefall/graph/graph.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

std::filesystem::path firefall_corpus(const std::string& name) { return corpus_root() / "firefall" / name; }
nlohmann::json firefall_json(const std::string& name) {
  return nlohmann::json::parse(read_file(firefall_corpus(name)).bytes);
}

nlohmann::json json_of(const firefall::Value& value) {
  return std::visit(
      []<class T>(const T& each) {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nlohmann::json();
        } else {
          return nlohmann::json(each);
        }
      },
      value);
}

nlohmann::json flat(const nlohmann::json& value) {
  if (!value.is_array() || value.empty() || !value[0].is_array()) return value;
  nlohmann::json all = nlohmann::json::array();
  for (const auto& vector : value) all.insert(all.end(), vector.begin(), vector.end());
  return all;
}

void expect_table(const firefall::DataTable& table, const nlohmann::json& expected) {
  ASSERT_EQ(table.name(), firefall::Name(expected["name"].get<std::string>()));
  ASSERT_EQ(table.size(), expected["rows"].size());
  ASSERT_EQ(table.fields().size(), expected["columns"].size());
  for (std::size_t field = 0; field < table.fields().size(); ++field) {
    const std::string name = expected["columns"][field]["name"];
    EXPECT_EQ(table.fields()[field].name, firefall::Name(name));
    EXPECT_EQ(to_string(table.fields()[field].type), expected["columns"][field]["type"].get<std::string>());
    for (std::size_t row = 0; row < table.size(); ++row)
      EXPECT_EQ(json_of(table.value(row, field)).dump(), flat(expected["rows"][row][name]).dump())
          << expected["name"] << ' ' << name;
  }
}

TEST_F(Corpus, FirefallFilesGiveEveryCell) {
  for (const std::string name : {"all-types", "short-keys", "old-v7", "walkthrough"}) {
    SCOPED_TRACE(name);
    const auto database = firefall::Database::open(firefall_corpus(name + ".sd2"));
    const auto expected = firefall_json(name + ".expected.json");
    EXPECT_EQ(database.header()->patch, expected["header"]["patch"].get<std::string>());
    EXPECT_EQ(database.header()->created, expected["header"]["timestamp_us"]);
    ASSERT_THAT(expected.at("tables"), Not(IsEmpty()));
    ASSERT_EQ(database.tables().size(), expected["tables"].size());
    for (std::size_t i = 0; i < database.tables().size(); ++i)
      expect_table(*database.tables()[i], expected["tables"][i]);
  }
}

TEST_F(Corpus, FirefallWalkthroughRunsAsExpected) {
  const auto database = firefall::Database::open(firefall_corpus("walkthrough.sd2"));
  const auto runs = firefall_json("walkthrough.runs.json")["runs"];
  const std::array<std::string, 4> worlds{
      "events=[{activate=36379}]", "entities.user.effects=[788]\nevents=[{activate=36379}]",
      "events=[{activate=36379,placement=false}]", "events=[{activate=36379},{activate=36379,at=1}]"};
  ASSERT_EQ(runs.size(), worlds.size());
  for (std::size_t i = 0; i < worlds.size(); ++i) {
    const auto played = play(database, firefall::read_scenario({{}, "s.toml", "version=1\n" + worlds[i]}),
                             firefall::Environment::server);
    nlohmann::json ours{{"success", played.activations.back().success}, {"effects", nlohmann::json::object()}};
    for (const std::size_t index : played.trace.finished) {
      const firefall::TraceLine& line = played.trace.lines[index];
      if (line.time == played.activations.back().time)
        ours["finished"].push_back(fmt::format("{} {} {}", line.id, line.text, *line.success ? "ok" : "fail"));
    }
    for (const auto& [effect, stacks] : played.actors[0].effects) ours["effects"][std::to_string(effect)] = stacks;
    for (const char* key : {"success", "finished", "effects"}) EXPECT_EQ(ours[key], runs[i][key]) << runs[i]["case"];
  }
}

TEST_F(Corpus, FirefallWalkthroughHasTheExpectedUses) {
  const auto database = firefall::Database::open(firefall_corpus("walkthrough.sd2"));
  const firefall::Catalog catalog(database);
  const firefall::Graph graph(catalog);
  const auto cases = firefall_json("walkthrough.runs.json")["uses"];
  ASSERT_EQ(cases.size(), 2U);
  for (const auto& expected : cases) {
    nlohmann::json ours;
    for (const firefall::Use& use : uses_of(catalog, graph, {firefall::Kind::effect, expected["effect"]})) {
      ours.push_back(fmt::format("{} {} {}{}", use.reference->table, use.row.id("id"), use.reference->column,
                                 use.user ? " (" + to_string(graph.owners_of(*use.user).at(0)) + ')' : ""));
    }
    EXPECT_EQ(ours, expected["used_by"]);
  }
}

TEST_F(Corpus, FirefallServerParametersAllLoad) {
  auto database = firefall::Database::open(firefall_corpus("server-params"));
  std::size_t rows = 0;
  for (const auto& table : database.tables()) {
    EXPECT_THAT(firefall::known_types(),
                Contains(testing::Field(&firefall::KnownType::table, database.name_of(table->name()))));
    rows += table->size();
  }
  EXPECT_EQ(rows, 18017U);
}

TEST_F(Corpus, FirefallNineTenthsOfTheSharedCommandsAreSimulated) {
  const Csv types = read_csv(read_file(firefall_corpus("command-types.csv")), "rows_1962");
  const auto handlers = firefall::builtin_handlers();
  int all = 0;
  int simulated = 0;
  types.for_each_row([&](std::size_t, const CsvRow& row) {
    if (row[3] == "client" || row[3] == "server" || row[6].empty()) return;
    all += std::stoi(row[6]);
    if (handlers.contains(row[1])) simulated += std::stoi(row[6]);
  });
  EXPECT_GE(10 * simulated, 9 * all);
  EXPECT_THAT(read_file(project_root() / "docs/firefall/aptitude.md").bytes,
              HasSubstr(fmt::format("{:.1f}%", 100.0 * simulated / all)));
}

}  // namespace
}  // namespace lode::test
