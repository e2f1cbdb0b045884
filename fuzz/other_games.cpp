#include "core/files.hpp"
#include "firefall/data/sdb.hpp"
#include "firefall/data/text_table.hpp"
#include "firefall/graph/check.hpp"
#include "firefall/sandbox/play.hpp"
#include "fuzz/sd2.hpp"
#include "fuzz/targets.hpp"
#include "ta/formats/hpi.hpp"
#include "ta/formats/ota.hpp"
#include "ta/formats/palette.hpp"
#include "ta/formats/tdf.hpp"
#include "ta/formats/tnt.hpp"

namespace lode::fuzz {
namespace {

void hpi(const File& input) {
  const ta::HpiArchive archive(on_disk(input, "a.hpi"), {});
  for (const Member& member : archive.list()) archive.read(member.path);
}

void ota(const File& input) {
  const ta::Ota read = ta::read_ota(input, {});
  for (const ta::Schema& schema : read.schemas) without_features(read, by_number(schema));
}

void tnt(const File& input) {
  const ta::Tnt read = ta::read_tnt(input, {});
  for (const ta::TntFeature& feature : read.features) {
    read.height_at(feature.anchor);
    read.tile_over(feature.anchor);
  }
}

void read_cells(const firefall::DataTable& table) {
  for (std::size_t row = 0; row < std::min(table.size(), kMostRowsRead); ++row) {
    for (std::size_t field = 0; field < table.fields().size(); ++field) table.value(row, field);
  }
}

/// The image alone, since a change to a compressed file seldom gets past its checksum.
void sdb(const File& input) {
  firefall::SdbImage image{"input", {.file_version = 12}, {}};
  image.bytes.assign(input.bytes.begin(), input.bytes.end());
  for (const auto& table : firefall::read_sdb(std::move(image)).tables) read_cells(*table);
}

void text_table(const File& input) {
  std::vector<std::string> names;
  // Not one of Aptitude's own, where suggesting a name for each unknown column would take all the time.
  const char* path = input.bytes.starts_with('[') ? "LocalizedText.json" : "LocalizedText.csv";
  if (const auto table = firefall::read_text_table({"", path, input.bytes}, names, {})) read_cells(*table);
}

void firefall_scenario(const File& input) {
  static const auto database = firefall::Database::open(sample("firefall"));
  const firefall::Scenario scenario = firefall::read_scenario(input);
  if (scenario.length <= std::chrono::seconds(60)) play(database, scenario, firefall::Environment::server);
}

std::vector<std::string> table_texts() {
  std::vector<std::string> seeds = samples("CommandDef.csv")();
  seeds.emplace_back(R"([{"id": 1, "name": "a", "offset": [1.5, 2, 3]}])");
  return seeds;
}

}  // namespace

std::vector<Target> other_targets() {
  return {
      {"hpi", [] { return std::vector{ta::write_hpi(std::array{File{"", "maps/a.ota", samples(".ota")().front()}})}; },
       hpi},
      {"tdf", samples(".tdf"),
       [](const File& input) {
         File file = input;
         run_on_keys(ta::read_tdf(file, {}).root, file);
       }},
      {"ota", samples(".ota"), ota},
      {"tnt", samples(".tnt"), tnt},
      {"palette", [] { return std::vector{std::string(1024, '\1')}; },
       [](const File& input) { ta::read_palette(input); }},
      {"sd2", [] { return std::vector{test::sd2_of(test::small_image())}; },
       [](const File& input) { firefall::Database::parse(input); }},
      {"sdb", [] { return std::vector{test::small_image()}; }, sdb},
      {"text_table", table_texts, text_table},
      {"firefall_scenario", samples("firefall/ambush.toml"), firefall_scenario},
  };
}

}  // namespace lode::fuzz
