#include <bit>

#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "lode/wow/path_tables.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "wow/edit/draft.hpp"

namespace lode::test {
namespace {

std::filesystem::path wow_corpus(std::string_view path) { return corpus_root() / "wow" / to_path(path); }

TEST_F(Corpus, WowPathTablesHaveTheExpectedBytes) {
  std::size_t checked = 0;
  for (const auto& row : read_tsv(wow_corpus("expected/listfile.tsv"))) {
    if (row[0].starts_with("tenfold")) continue;  // The benchmark checks these.
    const TemporaryFolder folder;
    wow::PathTables tables(wow::default_themes(),
                           row[1] == "slash" ? wow::Separator::slash : wow::Separator::backslash);
    const std::uint64_t lines = tables.add(wow_corpus(row[0])).lines;
    const wow::WrittenTable table = tables.write(folder.path()).at(row[4] == "TextureFilePath.db2" ? 0 : 1);
    const std::string bytes = read_file(folder.path() / table.name).bytes;
    using std::to_string;
    EXPECT_THAT(row, ElementsAre(row[0], row[1], to_string(lines), to_string(tables.kept()), table.name,
                                 to_string(table.rows), to_string(table.string_bytes), to_string(table.file_bytes),
                                 sha256(bytes), sha256(bytes.substr(92, bytes.size() - 140))));
    ++checked;
  }
  EXPECT_EQ(checked, 14U);
}

TEST_F(Corpus, WowFurtherThemesTakeTheLinesThatWereCounted) {
  const TemporaryFolder folder;
  wow::PathTables tables(wow::all_themes());
  tables.add(wow_corpus("listfile/merged-published-form.csv.gz"));
  std::vector<std::uint64_t> rows;
  for (const wow::WrittenTable& table : tables.write(folder.path())) rows.push_back(table.rows);
  EXPECT_THAT(rows, ElementsAre(52692, 138173, 1, 5, 0, 9460, 483, 0, 0, 0));
}

/// Floats are compared by their 32 bits, and everything else as it is.
bool is_same_value(const nlohmann::json& ours, const nlohmann::json& expected) {
  if (expected.is_array()) return ours.is_array() && std::ranges::equal(ours, expected, is_same_value);
  if (expected.is_string())
    return ours.is_string() && ours.get_ref<const std::string&>() == expected.get_ref<const std::string&>();
  if (!expected.is_number_float())
    return ours.is_number_integer() && ours.get<std::int64_t>() == expected.get<std::int64_t>();
  return ours.is_number_float() &&
         std::bit_cast<std::uint32_t>(ours.get<float>()) == std::bit_cast<std::uint32_t>(expected.get<float>());
}

using WowCorpus = ProgramTest;

TEST_F(WowCorpus, TellsTheBuildOfALoneTable) {
  if (!is_folder(wow_corpus(""))) GTEST_SKIP() << "no corpus";
  const auto row = [&](const char* table, const char* id) {
    return lode({"wow", "show", to_text(wow_corpus("more") / table), "--dbd", to_text(wow_corpus("dbd")), "--id", id,
                 "--json"})
        .json()["shown"][0];
  };
  // The first two have the shape of the tables of 3.3.5a.
  EXPECT_EQ(row("1.12/GroundEffectDoodad.dbc", "3")["Doodadpath"], "ElwFlo03.mdl");
  EXPECT_EQ(row("2.4.3/ChrRaces.dbc", "1")["Name_female_lang"][2], "Humaine");
  EXPECT_EQ(row("4.0.6/PowerDisplay.dbc", "41")["Green"], -54);
  EXPECT_EQ(row("6.2/CharTitles.dbc", "1376")["Mask_ID"], 697);
}

TEST_F(WowCorpus, FurtherTablesHaveTheExpectedValues) {
  if (!is_folder(wow_corpus(""))) GTEST_SKIP() << "no corpus";
  for (const auto& row : read_tsv(wow_corpus("more/expected.tsv"))) {
    wow::DefinitionChoice choice{wow_corpus("dbd"), wow::parse_build(row[1])};
    const wow::Draft table(std::make_shared<const wow::TableReader>(
        Location{.file = row[0]}, std::make_shared<const MappedFile>(wow_corpus("more") / row[0]), choice,
        Diagnostics{}));
    const std::string expected = row.size() > 4 ? row[4] : "";
    if (row[3] == "#rows") {
      EXPECT_EQ(std::to_string(table.size()), expected) << row[0];
      continue;
    }
    const std::size_t place = table.find(std::stoi(row[2]));
    ASSERT_NE(place, wow::kNoRow) << row[0] << ' ' << row[2];
    const wow::Value value = table.value(place, table.layout().require(row[3], {}));
    const auto* real = std::get_if<float>(&value);
    EXPECT_TRUE(real != nullptr ? *real == std::stof(expected) : wow::spelling_of(value) == expected)
        << row[0] << ' ' << row[2] << ' ' << row[3] << " is " << wow::spelling_of(value);
  }
}

TEST_F(WowCorpus, FlatTablesComeBackFromTextByteForByte) {
  if (!is_folder(wow_corpus(""))) GTEST_SKIP() << "no corpus";
  for (const std::string folder :
       {"more/1.12", "more/2.4.3", "more/3.3.5", "more/4.0.6", "more/6.2", "more/wdb2", "wdbc"}) {
    if (kSampleStep > 1 && folder == "wdbc") continue;
    const Outcome unpacked = lode({"wow", "unpack", to_text(wow_corpus(folder)), "--dbd", to_text(wow_corpus("dbd")),
                                   "-o", "text/" + folder, "--json"});
    const Files files = files_in(wow_corpus(folder));
    EXPECT_EQ(unpacked.json()["tables"], files.size()) << unpacked.err;
    prepare({"wow", "pack", "text/" + folder, "-o", "again/" + folder + '/'});
    EXPECT_TRUE(files_in(path("again/" + folder)) == files) << folder;
  }
}

TEST_F(WowCorpus, EveryTableExportsTheExpectedRows) {
  if (!is_folder(wow_corpus(""))) GTEST_SKIP() << "no corpus";
  const auto tables = read_tsv(wow_corpus("expected/tables.tsv"));
  EXPECT_THAT(tables, SizeIs(71));
  for (const auto& table : tables) {
    const Outcome result = lode({"wow", "export", to_text(wow_corpus(table[0])), "--dbd", to_text(wow_corpus("dbd"))});
    ASSERT_EQ(result.status, 0) << result.err;
    const auto lines = split(result.out, "\n");
    ASSERT_EQ(std::to_string(lines.size()), table[3]) << table[0];
    const std::string text = read_unpacked(wow_corpus(table[5]));
    const auto expected = split(text, "\n");
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (lines[i] == expected.at(i)) continue;  // Parsing every row would take minutes under the sanitizers.
      const auto ours = nlohmann::json::parse(lines[i]);
      const auto theirs = nlohmann::json::parse(expected[i]);
      ASSERT_EQ(ours.size(), theirs.size()) << table[0] << ": " << lines[i];
      for (const auto& [key, value] : theirs.items())
        ASSERT_TRUE(is_same_value(ours.at(key), value)) << table[0] << ": " << key << " of " << lines[i];
    }
  }
}

}  // namespace
}  // namespace lode::test
