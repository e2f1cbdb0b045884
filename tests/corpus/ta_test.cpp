#include "support/ta.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "corpus/corpus.hpp"
#include "support/paths.hpp"
#include "ta/formats/hpi.hpp"
#include "ta/report/clean.hpp"
#include "ta/report/summary.hpp"

namespace lode::test {
namespace {

std::filesystem::path ta_corpus(const std::string& path) { return corpus_root() / "ta" / to_path(path); }

ta::Install corpus_install(const std::vector<std::string>& folders) {
  ta::Install install;
  for (const std::string& folder : folders) install.add(ta_corpus(folder), {}, {});
  return install;
}

std::vector<std::string> expected_rows(const std::string& name) {
  const File file = read_file(ta_corpus("expected/" + name));
  std::vector<std::string> rows;
  Lines lines(file.bytes);
  for (std::string_view line; lines.next(line);) rows.emplace_back(line);
  EXPECT_GT(rows.size(), 1U) << name << " has no rows";
  if (!rows.empty()) rows.erase(rows.begin());
  return rows;
}

void expect_rows(std::vector<std::string> rows, const std::string& name) {
  std::vector<std::string> expected = expected_rows(name);
  std::ranges::sort(rows);
  std::ranges::sort(expected);
  ASSERT_EQ(rows.size(), expected.size()) << name;
  for (std::size_t i = 0; i < rows.size(); ++i) ASSERT_EQ(rows[i], expected[i]) << name;
}

TEST_F(Corpus, TaArchivesGiveEveryMember) {
  const auto names = folder_entries(ta_corpus("expected/archives"));
  EXPECT_THAT(names, SizeIs(7));
  for (const std::string& list : names) {
    const std::string name = list.substr(0, list.size() - 4);
    const ta::HpiArchive archive(ta_corpus((is_file(ta_corpus("install/" + name)) ? "install/" : "archives/") + name),
                                 {});
    std::vector<std::string> rows;
    for (const ta::HpiMember& member : archive.members()) {
      rows.push_back(fmt::format("{}\t{}\t{}\t{}", member.path, member.size,
                                 std::array{"stored", "lz77", "zlib"}.at(static_cast<std::size_t>(member.packing)),
                                 sha256(archive.read(member.path)->bytes)));
    }
    EXPECT_EQ(rows, expected_rows("archives/" + list));
  }
}

TEST_F(Corpus, TaDefinitionsAreTheExpectedOnes) {
  const ta::Features features(corpus_install({"install"}), 0, {});
  std::vector<std::string> rows;
  for (const ta::FeatureType& type : features.types()) {
    const auto source = to_path(type.location.source);
    rows.push_back(fmt::format("{}\t{}\t{}\t{:d}\t{:d}\t{:d}\t{}\t{}\t{:d}\t{}{}\t{}", type.name,
                               type.definition.footprint_x, type.definition.footprint_z, type.definition.indestructible,
                               type.definition.model, type.blocking, type.metal, type.energy, type.geothermal,
                               is_file(source) ? to_text(source.filename()) + ':' : "", type.location.file,
                               *type.location.line));
  }
  expect_rows(rows, "definitions.tsv");
}

TEST_F(Corpus, TaModGoesOnTop) {
  const ta::Features features(corpus_install({"install", "mods/taesc"}), 0, {});
  EXPECT_EQ(features.types().at(*features.find("LushRock05")).metal, 100);
  EXPECT_THAT(features.types().at(*features.find("RockMetal1")).location.file, HasSubstr("GreenMetalFix"));
}

std::string columns_of(const ta::Mention& feature) {
  return fmt::format("{}\t{}\t{}\t{}\t{}", feature.index, feature.listed_in, feature.name, feature.anchor.x,
                     feature.anchor.z);
}

void add_rows(const ta::Layout& layout, const char* rules, std::vector<std::string>& summaries,
              std::vector<std::string>& removals) {
  const ta::Summary summary = summarise(layout);
  std::string row = fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t", layout.map->name, summary.schema, summary.type,
                                rules, summary.width, summary.height, summary.from_tnt, summary.from_ota, summary.kept);
  for (const ta::Reason reason : ta::kReasons) row += fmt::format("{}\t", summary.count(reason));
  summaries.push_back(row + sha256(survivors(layout)));
  for (const ta::Removal& each : summary.removed) {
    removals.push_back(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}", layout.map->name, summary.schema, rules,
                                   columns_of(each.feature), to_string(each.reason),
                                   each.other ? columns_of(*each.other) : "\t\t\t\t",
                                   each.cell ? fmt::format("{}\t{}", each.cell->x, each.cell->z) : "\t"));
  }
}

TEST_F(Corpus, TaPlacementIsTheExpectedOneUnderBothRuleSets) {
  for (const std::string set : {"install", "cases", "ota-only"}) {
    const ta::Install install = corpus_install({set == "cases" ? "cases" : "install"});
    const ta::Features features(install, 0, {});
    std::vector<std::string> summaries;
    std::vector<std::string> removals;
    for (const ta::MapEntry& entry :
         set == "ota-only" ? maps_at(ta_corpus(set), install) : maps_in(install.parts(), install)) {
      const ta::Map map = read_map(entry, {});
      for (std::size_t schema = 0; schema < map.schema_count(); ++schema) {
        add_rows(lay_out(map, schema, features, ta::Rules::basic(), {}), "spec", summaries, removals);
        add_rows(lay_out(map, schema, features, {}, {}), "engine", summaries, removals);
      }
    }
    expect_rows(summaries, set + "-summary.tsv");
    expect_rows(removals, set + "-removed.tsv");
  }
}

TEST_F(Corpus, TaRealMapsKeepTheirFeaturesWhenCleaned) {
  const ta::Install install = corpus_install({"install"});
  const ta::Features features(install, 0, {});
  std::size_t cut = 0;
  std::vector<ta::MapEntry> entries = maps_in(install.parts(), install);
  entries.push_back(map_at(ta_corpus("ota-only/Luschious.ota"), install));
  for (const ta::MapEntry& entry : entries) {
    const ta::Map map = read_map(entry, {});
    const ta::CleanMap result = clean(map, features, {}, {});
    cut += result.cut_from_tnt + result.cut_from_ota;
    Files files;
    for (const File& file : result.files) files.emplace_back(file.path, file.bytes);
    const TaWorld after(files);
    for (std::size_t i = 0; i < map.schema_count(); ++i)
      EXPECT_EQ(survivors(lay_out(after.map, i, features, {}, {})), survivors(lay_out(map, i, features, {}, {})));
  }
  EXPECT_EQ(cut, 1U + 3U + 39U);  // arm_1, foo and Luschious.
}

}  // namespace
}  // namespace lode::test
