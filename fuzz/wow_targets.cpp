// World of Warcraft's listfiles, tables and clients.
#include "archive/casc/encoding.hpp"
#include "archive/md5.hpp"
#include "archive/mpq/delta.hpp"
#include "core/files.hpp"
#include "fuzz/casc.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/wow.hpp"
#include "wow/client/root.hpp"
#include "wow/edit/flat_writer.hpp"
#include "wow/edit/merge.hpp"
#include "wow/edit/sheet_import.hpp"
#include "wow/edit/text_form.hpp"
#include "wow/paths/themes.hpp"
#include "wow/store/table_set.hpp"

namespace lode::fuzz {
namespace {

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

std::vector<std::string> flat_seeds() {
  const FlatRows rows{{1, "Elm"}, {2, "Oak"}, {2, "Elm"}};
  return {write_wdbc(2, rows), write_wdb2(2, rows), write_wdb2(2, rows, 2)};
}

std::vector<std::string> db2_seeds() {
  std::vector<std::string> seeds = table_seeds();
  seeds.insert(seeds.end(), {write_wdb5(), write_wdb6(false), write_wdb6(true), flat_seeds().back()});
  return seeds;
}

wow::Draft flat_draft(const std::string& bytes) {
  static const wow::Schema schema = wow::read_text({"", "", samples("SpellIcon.dbc.txt")().front()}).layout().schema();
  const auto schema_of = [](const wow::Db2& db2) {
    if (!db2.is_flat() || db2.record_size != schema.stored_bytes()) throw Error("has other columns");
    return schema;
  };
  return wow::Draft(std::make_shared<const wow::TableReader>(schema_of, Location{},
                                                             std::make_shared<const MappedFile>(bytes), Diagnostics{}));
}

void flat_table(const File& input) {
  const wow::Draft table = flat_draft(input.bytes);
  require(table_bytes(table) == input.bytes, "an unchanged table keeps its bytes");
  if (table.size() == 0 || table.key(0) < 0) return;
  wow::Draft changed = table;
  changed.set(0, table.layout().slots().back(), std::string_view("Yew"));
  // An index of ids grows with the highest.
  if (table.heading().words.size() > 4 && table.heading().words[4] != 0) return;
  require(diff_tables(changed, flat_draft(table_bytes(changed))).empty(), "a changed table reads as it was written");
}

void table_text(const File& input) {
  const wow::Draft table = wow::read_text(input);
  const std::string text = gathered([&](Writer& out) { write_text(out, table); });
  require(diff_tables(table, wow::read_text({"", "", text})).empty(), "a text reads as it was written");
  wow::MergeFindings findings;
  merge_tables(table.without_rows(), table, table, findings);
  require(findings.conflicts.empty(), "equal sides do not conflict");
}

void table_sheet(const File& input) {
  static const wow::Draft spells = wow::read_text({"", "", samples("Spell.dbc.txt")().front()});
  wow::Draft table = spells;
  if (is_workbook(input.bytes) || !import_sheet(table, input, {}).empty()) throw Error("is refused");
}

std::string delta_base() { return std::string(300, 'a'); }

void delta(const File& input) { mpq::apply_deltas({&input, 1}, File{"", "", delta_base()}); }

void root(const File& input) {
  wow::for_each_root_entry(input, "enUS", [](std::uint32_t, std::string_view key) {
    require(key.size() == casc::kContentKeyBytes, "a key is an MD5");
  });
}

std::vector<std::string> root_seeds() {
  const std::map<std::uint32_t, std::string> files{{5, "a"}, {9, "b"}};
  return {write_root(files, 0), write_root(files, 1), write_root(files, 2)};
}

void encoding(const File& input) {
  const std::string stored = write_blte(input.bytes, 500, true);
  const auto read = [&](std::size_t offset, std::size_t size) { return stored.substr(offset, size); };
  const std::size_t frames = (input.bytes.size() + 499) / 500;
  casc::Encoding(casc::BlteParts(read, stored.size(), md5(stored.substr(0, 12 + 24 * frames)), 0)).find(md5("a"));
}

}  // namespace

std::vector<Target> wow_targets() {
  return {
      // Writing is slow, so only some inputs go that far.
      {"listfile", samples("listfile.csv"),
       [](const File& input) { read_listfile(input.bytes, input.bytes.size() % 32 == 0); }},
      {"themes", samples("themes.toml"),
       [](const File& input) { wow::ThemeMatcher(wow::read_themes(input)).match("a/b_1.wmo"); }},
      {"db2", db2_seeds, [](const File& input) { read_rows(wow::ClientTable::parse(input)); }},
      {"dbd",
       [] { return std::vector<std::string>{"COLUMNS\nint ID\nstring Path\n\nBUILD 3.3.5.12340\n$id$ID<32>\nPath\n"}; },
       dbd},
      {"flat_table", flat_seeds, flat_table},
      {"table_text", samples(".dbc.txt"), table_text},
      {"table_sheet",
       [] { return std::vector<std::string>{"ID;Speed;Name_lang_0\r\n101;1,5;\"'-a\nb\"\r\n7;0x1;c\r\n"}; },
       table_sheet},
      {"mpq_delta", [] { return std::vector{write_delta(delta_base(), delta_base() + "bcd")}; }, delta},
      {"wow_root", root_seeds, root},
      {"casc_encoding", [] { return std::vector{write_encoding({"a", "b"})}; }, encoding},
  };
}

}  // namespace lode::fuzz
