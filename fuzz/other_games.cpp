#include "core/files.hpp"
#include "firefall/data/sdb.hpp"
#include "firefall/data/text_table.hpp"
#include "firefall/graph/check.hpp"
#include "firefall/sandbox/play.hpp"
#include "fuzz/sd2.hpp"
#include "fuzz/targets.hpp"
#include "lode/wow/client_table.hpp"
#include "ta/formats/hpi.hpp"
#include "ta/formats/ota.hpp"
#include "ta/formats/palette.hpp"
#include "ta/formats/tdf.hpp"
#include "ta/formats/tnt.hpp"
#include "wow/paths/themes.hpp"

namespace lode::fuzz {
namespace {

constexpr std::size_t kMostRowsRead = 200;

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

void read_listfile(std::string_view listfile, bool writes_tables) {
  wow::PathTables tables(wow::default_themes(), wow::Separator::backslash, 1);
  tables.add("listfile", [&](std::span<char> buffer) {
    const std::size_t size = listfile.copy(buffer.data(), buffer.size());
    listfile.remove_prefix(size);
    return size;
  });
  if (writes_tables) tables.write(scratch("tables"));
}

std::vector<std::string> table_seeds() {
  read_listfile(read_file(sample("wow/listfile.csv")).bytes, true);
  std::vector<std::string> seeds;
  for (const auto& entry : std::filesystem::directory_iterator(scratch("tables")))
    seeds.push_back(read_file(entry.path()).bytes);
  return seeds;
}

void read_rows(const wow::ClientTable& table) {
  std::vector<wow::Value> values;
  for (std::size_t row = 0; row < std::min(table.size(), kMostRowsRead); ++row) table.read(row, values);
  table.find(1);
}

void dbd(const File& input) {
  static const File table{"", "A.db2", table_seeds().front()};
  read_rows(wow::ClientTable::parse(table, {.dbd = on_disk(input, "A.dbd"), .build = wow::Build{3, 3, 5, 12340}}));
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
      // Writing is slow, so only some inputs go that far.
      {"listfile", samples("listfile.csv"),
       [](const File& input) { read_listfile(input.bytes, input.bytes.size() % 32 == 0); }},
      {"themes", samples("themes.toml"),
       [](const File& input) { wow::ThemeMatcher(wow::read_themes(input)).match("a/b_1.wmo"); }},
      {"db2", table_seeds, [](const File& input) { read_rows(wow::ClientTable::parse(input)); }},
      {"dbd",
       [] { return std::vector<std::string>{"COLUMNS\nint ID\nstring Path\n\nBUILD 3.3.5.12340\n$id$ID<32>\nPath\n"}; },
       dbd},
      {"sd2", [] { return std::vector{test::sd2_of(test::small_image())}; },
       [](const File& input) { firefall::Database::parse(input); }},
      {"sdb", [] { return std::vector{test::small_image()}; }, sdb},
      {"text_table", table_texts, text_table},
      {"firefall_scenario", samples("firefall/ambush.toml"), firefall_scenario},
  };
}

}  // namespace lode::fuzz
