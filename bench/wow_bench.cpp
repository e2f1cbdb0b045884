#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <random>

#include "core/files.hpp"
#include "core/text.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

/// The corpus's listfile unpacked, the same ten times over with other ids and folders, and that shuffled.
struct Listfiles {
  Listfiles() {
    run({"sh", "-c", "gzip -dc \"$0\" > \"$1\"", corpus_path("wow/listfile/merged-published-form.csv.gz"), once});
    const File file = read_file(to_path(once));
    const auto lines = split(file.bytes, "\r\n");
    std::vector<std::uint32_t> order(10 * lines.size());
    std::iota(order.begin(), order.end(), 0);
    for (const std::string& name : {tenfold, shuffled}) {
      std::ofstream out(name, std::ios::binary);
      for (const std::uint32_t number : order) {
        const std::string_view line = lines[number % lines.size()];
        const std::size_t copy = number / lines.size();
        out << std::stoul(std::string(line)) + 40'000'000 * copy << ";c" << copy << '/'
            << line.substr(line.find(';') + 1) << "\r\n";
      }
      std::shuffle(order.begin(), order.end(), std::mt19937(335));
    }
    run({"sync"});
  }

  /// Each run starts with an empty folder. Neither side flushes to disk.
  std::function<void()> emptier() const {
    return [this] {
      std::filesystem::remove_all(output);
      make_folder(output);
    };
  }

  TemporaryFolder folder;
  std::string once = to_text(folder.path() / "once.csv");
  std::string tenfold = to_text(folder.path() / "tenfold.csv");
  std::string shuffled = to_text(folder.path() / "shuffled.csv");
  std::string output = to_text(folder.path() / "out");
};

const Listfiles& listfiles() {
  static const Listfiles files;
  return files;
}

/// Throws unless the tables have the hashes that the corpus gives for the tenfold input.
void check_tenfold_tables(const std::string& folder) {
  std::size_t matched = 0;
  const File expected = read_file(to_path(corpus_path("wow/expected/listfile.tsv")));
  for (const std::string_view line : split(expected.bytes, "\n")) {
    const auto cells = split(line, "\t");
    if (!cells[0].starts_with("tenfold")) continue;
    const std::string check = fmt::format("echo '{}  {}' | sha256sum --check --status", cells[8], cells[4]);
    run({"sh", "-c", "cd \"$0\" && " + check, folder});
    ++matched;
  }
  if (matched != 2) throw Error(expected.location(), "has no hashes for the tenfold input");
}

void db2gen_against_luajit(benchmark::State& state) {
  const Listfiles& files = listfiles();
  compare(state, {LODE_PROGRAM, "wow", "db2gen", "--listfile", files.once, "--out", files.output},
          {"luajit", baseline_path("db2gen.lua"), "--listfile", files.once, "--out", files.output}, files.emptier());
}

void db2gen_against_copying(benchmark::State& state) {
  const Listfiles& files = listfiles();
  const std::string& input = state.range(0) != 0 ? files.shuffled : files.tenfold;
  compare(state, {LODE_PROGRAM, "wow", "db2gen", "--listfile", input, "--out", files.output},
          {"cp", "--reflink=never", input, files.output}, files.emptier());
  state.counters["memory_to_input"] =
      state.counters["peak_MB"] * 1e6 / static_cast<double>(std::filesystem::file_size(input));
  check_tenfold_tables(files.output);
}

BENCHMARK(db2gen_against_luajit)->Apply(in_turns);
BENCHMARK(db2gen_against_copying)->ArgName("shuffled")->Arg(0)->Arg(1)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
