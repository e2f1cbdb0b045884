// Editing, comparing and querying a table of the size of Spell.dbc.
#include <fmt/format.h>

#include <fstream>
#include <random>

#include "core/files.hpp"
#include "fuzz/wow.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

constexpr int kSpells = 50'000;
constexpr std::size_t kSpellColumns = 234;
constexpr int kTablesInAFolder = 240;

/// As in 3.3.5a: 135 numbers, four texts in 16 languages of which one is filled, and 30 numbers more.
fuzz::FlatRows made_up_spells() {
  std::mt19937 random(335);
  fuzz::FlatRows rows(kSpells, std::vector<fuzz::FlatCell>(kSpellColumns, 0));
  for (int id = 1; auto& row : rows) {
    for (int filled = 0; filled < 30; ++filled) row[1 + random() % 135] = static_cast<int>(random() % 1000);
    row[0] = id++;
    row[136] = fmt::format("Spell number {}", random() % 30'000);
    row[153] = fmt::format("Rank {}", random() % 12);
    row[170] = fmt::format("Deals $s1 damage to the target, and $o2 more over {} seconds.", random() % 25'000);
    row[187] = random() % 3 == 0 ? fmt::format("Speed is lowered by {}%.", random() % 10'000) : "";
  }
  return rows;
}

struct SpellFolders {
  SpellFolders() {
    fuzz::FlatRows rows = made_up_spells();
    for (const char* name : {"alone", "full"})
      write(std::string(name) + "/Spell.dbc", fuzz::write_wdbc(kSpellColumns, rows));
    // A new text moves every later one, so most rows differ in their bytes.
    for (std::size_t row = 0; row < rows.size(); row += 500) rows[row][136] = fmt::format("Changed {}", row);
    write("changed/Spell.dbc", fuzz::write_wdbc(kSpellColumns, rows));
    write("dbd/Spell.dbd",
          "COLUMNS\nint ID\nint A\nint B\nlocstring Name\nlocstring Rank\nlocstring Text\nlocstring Aura\n\n"
          "BUILD 3.3.5.12340\n$id$ID<32>\nA<32>[135]\nName\nRank\nText\nAura\nB<32>[30]\n");
    const std::string small = fuzz::write_wdbc(2, fuzz::FlatRows(5000, {1, 2}));
    for (int i = 1; i < kTablesInAFolder; ++i) {
      write(fmt::format("full/Other{}.dbc", i), small);
      write(fmt::format("dbd/Other{}.dbd", i), "COLUMNS\nint ID\nint A\n\nBUILD 3.3.5.12340\n$id$ID<32>\nA<32>\n");
    }
    write("small/Other1.dbc", small);
    run({"sync"});
  }

  std::string path(const std::string& name) const { return to_text(folder.path() / name); }
  void write(const std::string& name, const std::string& bytes) const {
    make_folder((folder.path() / name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
  }
  Command lode(Command words) const {
    words.insert(words.begin(), {LODE_PROGRAM, "wow"});
    words.insert(words.end(), {"--dbd", path("dbd")});
    return words;
  }
  std::function<void()> emptier() const {
    return [this] {
      std::filesystem::remove_all(path("out"));
      make_folder(path("out"));
    };
  }

  TemporaryFolder folder;
};

const SpellFolders& spell_folders() {
  static const SpellFolders folders;
  return folders;
}

void wow_set_against_copying(benchmark::State& state) {
  const SpellFolders& files = spell_folders();
  const std::string input = files.path("alone/Spell.dbc"), output = files.path("out/Spell.dbc");
  compare(state, files.lode({"set", input, "133", state.range(0) != 0 ? "Name_0=Cinder" : "A_7=9999", "-o", output}),
          {"cp", "--reflink=never", input, output}, files.emptier());
}

void wow_diff_against_copying(benchmark::State& state) {
  const SpellFolders& files = spell_folders();
  const std::string old = files.path("alone/Spell.dbc"), fresh = files.path("changed/Spell.dbc");
  compare(state, files.lode({"diff", old, fresh, "--exit-zero"}),
          {"cp", "--reflink=never", "--parents", old, fresh, files.path("out")}, files.emptier());
}

void wow_query_against_the_table_alone(benchmark::State& state) {
  const SpellFolders& files = spell_folders();
  const bool is_large = state.range(0) != 0;
  const char* sql = is_large ? "SELECT ID, Name_0 FROM Spell WHERE A_7 > 990" : "SELECT sum(A) FROM Other1";
  compare(state, files.lode({"query", files.path("full"), sql}),
          files.lode({"query", files.path(is_large ? "alone" : "small"), sql}));
}

BENCHMARK(wow_set_against_copying)->ArgName("text")->Arg(0)->Arg(1)->Apply(in_turns);
BENCHMARK(wow_diff_against_copying)->Apply(in_turns);
BENCHMARK(wow_query_against_the_table_alone)->ArgName("large")->Arg(1)->Arg(0)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
