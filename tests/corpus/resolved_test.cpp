#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "lode/wc3/rows.hpp"
#include "support/accessors.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;
using nlohmann::json;

/// Counts the values compared, and fails on the first few that differ.
class Comparison {
 public:
  void check(const Object& object, const std::string& code, std::int32_t level, const json& expected) {
    ++compared_;
    const Field* field = object.find_field(code);
    if (field == nullptr) return fail(object, code, level, "no such field", expected);
    const Value value = object.raw_value(*field, std::max(level, 1));
    if (!agrees(*field, value, expected)) fail(object, code, level, value.text(), expected);
  }

  void fail(const Object& object, const std::string& code, std::int32_t level, const std::string& found,
            const json& expected) {
    if (++failures_ > 20) return;
    ADD_FAILURE() << fmt::format("{} {} {} level {}: found '{}', expected {}", to_string(object.kind()),
                                 to_string(object.id()), code, level, found, expected.dump());
  }

  std::size_t compared() const { return compared_; }
  std::size_t failures() const { return failures_; }

 private:
  static bool agrees(const Field& field, const Value& value, const json& expected) {
    if (expected.is_string()) return value.is_text() && value.text() == expected.get<std::string>();
    if (value.is_text()) return false;
    const double wanted = expected.get<double>();
    if (const auto* integer = std::get_if<std::int32_t>(&value.data)) return *integer == wanted;
    // The source rounds integer fields down, and keeps six decimals of a real.
    const auto real = static_cast<double>(value.real());
    const double found = field.type == ValueType::integer && expected.is_number_integer() ? std::floor(real) : real;
    return std::abs(found - wanted) <= 1e-5 * std::abs(wanted) + 5e-7;
  }

  std::size_t compared_ = 0;
  std::size_t failures_ = 0;
};

/// The source leaves out a profile string that is absent or empty, so what it leaves out must be empty here.
void check_left_out(const Object& object, const json& line, Comparison& comparison) {
  for (const Field* field : object.fields()) {
    const std::string code = field->key();
    const bool is_given = line["fields"].contains(code) && line["fields"][code] != json::array();
    const bool is_disputed = line.contains("disputed") && line["disputed"].contains(code);
    if (is_given || is_disputed || field->is_computed) continue;
    const auto names_same_column = [&](const Field* other) { return other != field && other->column == field->column; };
    if (!std::ranges::any_of(object.fields(), names_same_column)) comparison.check(object, code, 1, "");
  }
}

struct StockSet {
  const char* game;
  DataSet data_set;
  std::size_t objects;
};

std::ostream& operator<<(std::ostream& out, const StockSet& set) {
  return out << set.game + 7 << '_' << to_string(set.data_set);
}

class CorpusStock : public Corpus, public ::testing::WithParamInterface<StockSet> {};

TEST_P(CorpusStock, AgreesOnEveryUndisputedValue) {
  const StockSet set = GetParam();
  const auto data = ObjectData::resolve(corpus_game(set.game), {}, {.data_set = set.data_set, .plain_keys = true});
  const auto lines =
      read_json_lines(wc3_corpus(fmt::format("expected/stock/{}.{}.jsonl.gz", set.game, to_string(set.data_set))));
  ASSERT_EQ(lines.size(), set.objects);
  Comparison comparison;
  for (const json& line : lines) {
    const Object& object = data.object(line["id"].get<std::string>(), kind_named(line["kind"]));
    for (const auto& [code, expected] : line["fields"].items()) {
      if (!expected.is_array()) comparison.check(object, code, 0, expected);
      for (std::size_t i = 0; expected.is_array() && i < expected.size(); ++i) {
        comparison.check(object, code, static_cast<std::int32_t>(i + 1), expected[i]);
      }
    }
    check_left_out(object, line, comparison);
  }
  EXPECT_EQ(comparison.failures(), 0U);
  EXPECT_GT(comparison.compared(), 285'000U);

  std::size_t objects = 0;
  for (const ObjectKind kind : kObjectKinds) objects += data.objects(kind).size();
  EXPECT_EQ(objects - (data.find(ObjectKind::unit, "nrmf") != nullptr ? 1 : 0), set.objects);
}

INSTANTIATE_TEST_SUITE_P(Sets, CorpusStock,
                         ::testing::Values(StockSet{"1.27.1-enUS", DataSet::custom, 2950},
                                           StockSet{"1.27.1-enUS", DataSet::melee, 2950},
                                           StockSet{"1.32.8-zhCN", DataSet::custom, 3211},
                                           StockSet{"1.32.8-zhCN", DataSet::melee, 3210}),
                         ::testing::PrintToStringParamName());

class CorpusMap : public Corpus, public ::testing::WithParamInterface<std::string> {};

TEST_P(CorpusMap, AgreesOnEveryValueAndItsLayer) {
  const std::string name = GetParam();
  const Map map = Map::open(wc3_corpus("maps/" + name));
  const auto data = ObjectData::resolve(corpus_game(name.starts_with("v25") ? "1.27.1-enUS" : "1.32.8-zhCN"), map,
                                        {.plain_keys = true});
  Comparison comparison;
  for (const json& line : read_json_lines(wc3_corpus("expected/resolved-maps/" + name + ".jsonl.gz"))) {
    const Object& object = data.object(line["id"].get<std::string>(), kind_named(line["kind"]));
    EXPECT_EQ(to_string(object.base()), line["base"].get<std::string>());
    for (const json& value : line["values"]) {
      const std::string code = value[0];
      const std::int32_t level = value[1];
      if (value[3] == "filled") continue;
      comparison.check(object, code, level, value[2]);
      const Field* field = object.find_field(code);
      const Origin origin = field != nullptr ? object.raw_value(*field, std::max(level, 1)).origin : Origin{};
      if (origin.file == nullptr) continue;
      const char* layer = !origin.in_text                              ? "objmod"
                          : origin.file->source == map.files()->name() ? "map-table"
                                                                       : "stock";
      if (value[3] != layer) comparison.fail(object, code, level, layer, value[3]);
    }
  }
  EXPECT_EQ(comparison.failures(), 0U);
  EXPECT_GT(comparison.compared(), 300U);
}

INSTANTIATE_TEST_SUITE_P(Maps, CorpusMap,
                         ::testing::Values("v25-dota-slk-repacked.w3x", "v25-forest-defense-signed.w3x",
                                           "v25-jurassic-park.w3x", "v25-small.w3x", "v31-dotf.w3x",
                                           "v31-legendary-resistance.w3x"),
                         [](const auto& each) {
                           return replace_all(each.param.substr(0, each.param.find('.')), "-", "_");
                         });

TEST_F(Corpus, EveryCaseHasItsExpectedValues) {
  const Game game = corpus_game("1.27.1-enUS");
  std::map<std::string, ObjectData> opened;
  std::ifstream table(wc3_corpus("cases/expected.tsv"));
  std::size_t rows = 0;
  std::string line;
  for (std::getline(table, line); std::getline(table, line); ++rows) {
    std::istringstream cells(line);
    std::array<std::string, 5> row;
    for (std::string& cell : row) std::getline(cells, cell, '\t');
    const auto& [name, id, code, level, expected] = row;
    std::vector<std::string> paths{name};
    if (name == "packed-no-listfile") paths.push_back(name + "/packed.w3x");
    for (const std::string& path : paths) {
      if (!opened.contains(path))
        opened.emplace(path, ObjectData::resolve(game, Map::open(wc3_corpus("cases/" + path))));
      const std::string found = get(opened.at(path), id, code, std::max(std::stoi(level), 1));
      EXPECT_EQ(replace_all(replace_all(found, "\\", "\\\\"), "\r\n", "\\n"), expected) << path << ": " << line;
    }
  }
  EXPECT_EQ(rows, 69U);
}

/// Returns how many values the custom objects have.
std::size_t read_everything(const ObjectData& data) {
  const Rows rows(data);
  std::size_t values = 0;
  for (const ObjectKind kind : kObjectKinds) {
    for (const Object& object : data.objects(kind)) {
      if (!object.is_custom()) continue;
      for (const Field* field : object.fields()) object.value(*field, object.levels());
      values += object.fields().size();
    }
  }
  return values;
}

TEST_F(Corpus, EveryMapOpensWithAndWithoutAGame) {
  const Game game = corpus_game("1.32-enUS-casc");
  std::size_t with_game = 0;
  std::size_t without = 0;
  for (const std::string& name : sample_of(corpus_maps(), "v25-small.w3x")) {
    const Map map = Map::open(wc3_corpus("maps/" + name));
    EXPECT_NO_THROW(with_game += read_everything(ObjectData::resolve(game, map))) << name;
    EXPECT_NO_THROW(without += read_everything(ObjectData::resolve({}, map))) << name;
  }
  EXPECT_GT(with_game, 0U);
  EXPECT_GT(without, 0U);
}

TEST_F(Corpus, WholeStockSetsOpenWithoutAWarning) {
  for (const char* name : {"1.27.1-enUS", "1.30.4-enUS", "1.32.8-zhCN", "1.32-enUS-casc"}) {
    Warnings warnings;
    const auto data = ObjectData::resolve(corpus_game(name), {}, {}, warnings.sink());
    EXPECT_THAT(warnings.all(), IsEmpty()) << name;
    EXPECT_EQ(get(data, "hfoo", "umdl"), "units\\human\\Footman\\Footman") << name;
    EXPECT_EQ(get(data, "Hpal", "realHP"), "650") << name;
  }
}

TEST_F(Corpus, PartialStockSetsAreReadTableByTable) {
  const auto a = ObjectData::resolve(corpus_game("roc-partial-a"));
  EXPECT_EQ(get(a, "AHbz", "DataA", 2), "8");
  const Rows rows(a);
  EXPECT_EQ(rows.ability("AHbz")->data(2, 1), 8);
  EXPECT_EQ(rows.ability("AHbz")->data(1, 2), 30);

  const auto b = ObjectData::resolve(corpus_game("roc-partial-b"));
  EXPECT_EQ(get(b, "earc", "realHP"), "260");
  EXPECT_EQ(lower(b.object("hpea").value("ucol").origin.file->path), "units/unitdata.slk");
  EXPECT_EQ(Rows(b).unit("hpea")->balance.collision, 16);

  const auto newest =
      ObjectData::resolve(corpus_game("2023-metadata-only"), Map::open(wc3_corpus("maps/v31-example133.w3x")));
  EXPECT_EQ(newest.object("Amls").field("atp1").column, "Tip");
  EXPECT_EQ(get(newest, "Amls", "atp1"), "Aerial Shackles EDITED");
}

TEST_F(Corpus, DataSetsOfBothEditionsApply) {
  const Game game = corpus_game("1.30.4-enUS");
  const auto values = [&](Edition edition, DataSet set) {
    const auto data = ObjectData::resolve(game, {}, {edition, set});
    return get(data, "hfoo", "ugol") + ' ' + get(data, "hkni", "uhpm");
  };
  EXPECT_EQ(values(Edition::tft, DataSet::melee), "135 835");
  EXPECT_EQ(values(Edition::tft, DataSet::custom), "135 800");
  EXPECT_EQ(values(Edition::roc, DataSet::custom), "160 800");
  EXPECT_EQ(values(Edition::roc, DataSet::melee), "160 800");
}

TEST_F(Corpus, ComputedValuesEqualTheStoredOnesWhereThoseAreFresh) {
  const auto data = ObjectData::resolve(corpus_game("1.27.1-enUS"));
  std::size_t compared = 0;
  for (const Object& unit : data.objects(ObjectKind::unit)) {
    // Only heroes and a few others, since an explanation takes a millisecond.
    if (!is_upper(to_string(unit.id())[0]) && !to_string(unit.id()).starts_with('h')) continue;
    for (const char* column : {"realHP", "realM", "realdef"}) {
      const Explanation story = unit.explain(unit.field(column));
      if (story.steps.empty()) continue;
      EXPECT_NEAR(story.value.real(), story.steps.front().value.real(), 1e-4) << to_string(unit.id()) << ' ' << column;
      ++compared;
    }
  }
  EXPECT_GT(compared, 89U * 3);
}

TEST_F(Corpus, KnownAnswersHaveTheirOrigins) {
  const auto origin = [](const ObjectData& data, const char* id, const char* field, std::int32_t level = 1) {
    Location place = data.object(id).value(field, level).origin.location().value_or(Location{});
    place.source.clear();
    return get(data, id, field, level) + " " + lower(to_string(place));
  };
  const Game classic = corpus_game("1.27.1-enUS");
  const auto on_map = [&](const std::string& name, const Options& options = {}) {
    return ObjectData::resolve(classic, Map::open(wc3_corpus("maps/" + name)), options);
  };
  EXPECT_EQ(origin(ObjectData::resolve(classic), "Rhar", "greq", 3), "hcas units/humanupgradefunc.txt, line 28");
  EXPECT_EQ(origin(ObjectData::resolve(corpus_game("1.32.8-zhCN")), "hfoo", "umdl"),
            "units\\human\\Footman\\Footman units/unitskin.txt, line 438");
  EXPECT_EQ(origin(on_map("v25-small.w3x"), "xdum", "umvs"), "522 war3map.w3u, byte 319");
  const auto dota = on_map("v25-dota-slk-repacked.w3x");
  EXPECT_THAT(origin(dota, "A00Y", "Ocl3", 4), StartsWith("0.15 units/abilitydata.slk, line"));
  EXPECT_EQ(origin(dota, "A00Y", "Ocl3", 5), "0 war3map.w3a, byte 20");
  EXPECT_EQ(get(dota, "H000", "realHP"), std::to_string(200 + 22 * 23));
  EXPECT_EQ(get(on_map("v18-warchasers.w3m"), "nC00", "ua1c"), "1.8");
  EXPECT_EQ(get(on_map("v18-warchasers.w3m", {.rules = Rules::openrealm()}), "nC00", "ua1c"), "2.5");
  EXPECT_EQ(get(on_map("campaign-assembled.w3n/Human01.w3m"), "hkni", "ufoo"), "3");
  EXPECT_EQ(get(on_map("campaign-assembled.w3n"), "hkni", "ufoo"), "3");
}

TEST_F(Corpus, AHerosLifeIsExplainedByItsFormula) {
  const auto data = ObjectData::resolve(corpus_game("1.32.8-zhCN"), Map::open(wc3_corpus("maps/v31-dotf.w3x")));
  const Object& hero = data.object("U000");
  const Explanation story = hero.explain(hero.field("realHP"));
  EXPECT_EQ(story.value.text(), "1225");
  std::vector<std::string> inputs;
  inputs.reserve(story.inputs.size());
  for (const Explanation& input : story.inputs)
    inputs.push_back(input.value.text() + ' ' + input.steps.at(0).location.file);
  EXPECT_THAT(inputs, ElementsAre("400 war3map.w3u", "25 Custom_V1/Units/MiscGame.txt", "33 war3map.w3u"));
  EXPECT_EQ(story.steps.at(0).value.text(), "675");
}

TEST_F(Corpus, TypedRowsHaveTheDocumentedValues) {
  const auto data = ObjectData::resolve(corpus_game("1.27.1-enUS"));
  const Rows rows(data);
  const UnitBalance& paladin = rows.unit("Hpal")->balance;
  EXPECT_EQ(std::tuple(paladin.max_life, paladin.max_mana, paladin.armor), std::tuple(650.0F, 255.0F, 3.9F));
  EXPECT_EQ(rows.unit("hpea")->balance.collision, 16);
  const AbilityData& mine = *rows.ability("Agld");
  EXPECT_EQ(std::tuple(mine.data(1, 1), mine.data(1, 2), mine.data(1, 3)), std::tuple(12500.0F, 1.0F, 1.0F));
  const AbilityData& harvest = *rows.ability("Ahar");
  EXPECT_EQ(std::tuple(harvest.data(1, 1), harvest.data(1, 2), harvest.data(1, 3)), std::tuple(1.0F, 10.0F, 10.0F));
  EXPECT_EQ(data.expand_tooltip("<AHbz,DataA1> <Acdb,DataD1,%> <ACbr,DataA1>"), "6 7 <ACbr,DataA1>");
  EXPECT_EQ(get(data, "LTlt", "bnam"), "Summer Tree Wall");
}

// A slip in the schema table, such as a code beside the wrong column, shows as a difference here.
TEST_F(Corpus, AccessorsAgreeWithTheMetadataForEveryCode) {
  for (const char* game : {"1.27.1-enUS", "2.0.3-enUS"})
    EXPECT_GT(check_accessors(ObjectData::resolve(corpus_game(game))), 100'000U) << game;
}

TEST_F(Corpus, AnInstallPackedIntoArchivesGivesTheSameValues) {
  // The expansion's tables go in War3x.mpq over Reign of Chaos's, and the patch replaces one of them.
  const TemporaryFolder install;
  Files expansion = files_in(wc3_corpus("stock/1.27.1-enUS"));
  std::erase_if(expansion, [](const auto& file) { return file.first == "Units/unitbalance.slk"; });
  pack(install.path() / "war3.mpq", files_in(wc3_corpus("stock/roc-partial-b")), {.listfile = false});
  pack(install.path() / "War3x.mpq", expansion, {.listfile = false});
  const auto unpatched = ObjectData::resolve(Game(install.path()));
  EXPECT_THAT(unpatched.object("hkni").value("uhpm").origin.file->source, ::testing::EndsWith("war3.mpq"));
  EXPECT_EQ(
      ObjectData::resolve(Game(install.path()), {}, {.edition = Edition::roc}).objects(ObjectKind::ability).size(), 0U);

  pack(install.path() / "War3Patch.mpq",
       {{"Units/UnitBalance.slk", read_file(wc3_corpus("stock/1.27.1-enUS/Units/unitbalance.slk")).bytes}});
  const auto packed = ObjectData::resolve(Game(install.path()), {}, {.data_set = DataSet::melee});
  const auto loose = ObjectData::resolve(corpus_game("1.27.1-enUS"));
  for (const ObjectKind kind : kObjectKinds) {
    ASSERT_FALSE(loose.objects(kind).empty()) << to_string(kind);
    ASSERT_EQ(packed.objects(kind).size(), loose.objects(kind).size());
    for (const Object& object : loose.objects(kind)) {
      const Object& twin = *packed.find(kind, object.id());
      for (const Field* field : object.fields()) ASSERT_EQ(twin.value(field->key()).data, object.value(*field).data);
    }
  }
  EXPECT_EQ(get(ObjectData::resolve(Game(install.path()), {}, {.data_set = DataSet::custom}), "hkni", "uhpm"), "800");
}

}  // namespace
}  // namespace lode::test
