// docs/performance.md has the targets and the figures.
#include <fstream>

#include "archive/mpq/writer.hpp"
#include "core/files.hpp"
#include "large_map.hpp"
#include "process.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/store/archive.hpp"

namespace lode::bench {
namespace {

std::string corpus(const std::string& path) { return corpus_path("wc3/" + path); }
std::string classic_game() { return corpus("stock/1.27.1-enUS"); }
std::string dota() { return corpus("maps/v25-dota-slk-repacked.w3x"); }

Command parse_baseline() { return {"node", baseline_path("wc3-parse.js"), classic_game()}; }

void get_one_value(benchmark::State& state) {
  compare(state, {LODE_PROGRAM, "wc3", "get", "stock", "hfoo", "uhpm", "--game", classic_game()}, parse_baseline());
}

void resolve_dota(benchmark::State& state) {
  compare(state, {RESOLVE_ALL_PROGRAM, classic_game(), dota()}, parse_baseline());
}

void export_dota(benchmark::State& state) {
  compare(state, {LODE_PROGRAM, "wc3", "export", dota(), "--game", classic_game(), "--quiet"}, parse_baseline());
}

/// v31-legendary-resistance with its edits `times` times over, and a copy of that with one edit.
struct DiffInput {
  explicit DiffInput(std::uint32_t times) {
    const auto archive = wc3::open_archive(to_path(legendary()), {});
    FileChanges changes;
    std::uint32_t next_id = wc3::Rawcode("~!!!").number();
    for (const wc3::ObjectKind kind : wc3::kObjectKinds) {
      const auto file = archive->read(wc3::object_file_name(kind, false, false));
      if (!file || times == 1) continue;
      const wc3::ObjectFile once = wc3::read_object_file(*file, kind);
      wc3::ObjectFile many = once;
      for (std::uint32_t copy = 1; copy < times; ++copy) {
        for (const auto* table : {&once.original, &once.custom}) {
          for (const wc3::ObjectEdit& object : *table) many.custom.emplace_back(object).copy = wc3::Rawcode(next_id++);
        }
      }
      changes[file->path] = wc3::write_object_file(many, kind);
    }
    write_scratch_file(to_path(before), mpq::rewrite(*archive, changes, archive->prefix()));
    run({LODE_PROGRAM, "wc3", "set", before, "hfoo", "ugol=777", "-o", after, "--game", modern_game(), "--quiet"});
  }

  Command diff() const { return {LODE_PROGRAM, "wc3", "diff", before, after, "--game", modern_game(), "--quiet"}; }

  TemporaryFolder folder;
  std::string before = to_text(folder.path() / "before.w3x");
  std::string after = to_text(folder.path() / "after.w3x");
};

void diff_against_resolve(benchmark::State& state) {
  const DiffInput input(1);
  compare(state, input.diff(), {RESOLVE_ALL_PROGRAM, modern_game(), input.before});
}

void diff_of_ten_times_the_edits(benchmark::State& state) { compare(state, DiffInput(10).diff(), DiffInput(1).diff()); }

Command build_site(const std::string& map, const std::filesystem::path& folder) {
  return {LODE_PROGRAM, "wc3", "site", map, "-o", to_text(folder), "--game", modern_game(), "--quiet"};
}

void site_against_resolve(benchmark::State& state) {
  const TemporaryFolder folder;
  compare(state, build_site(legendary(), folder.path() / "site"), {RESOLVE_ALL_PROGRAM, modern_game(), legendary()},
          [&] { std::filesystem::remove_all(folder.path() / "site"); });
}

void site_with_ten_times_the_objects(benchmark::State& state) {
  const TemporaryFolder folder;
  write_multiplied_map(folder.path() / "large.w3x", 10);
  const std::string root = LODE_ROOT;
  while (state.KeepRunning()) {
    for (const auto& [prefix, map] :
         {std::pair<std::string, std::string>("baseline_", legendary()), {"", to_text(folder.path() / "large.w3x")}}) {
      const auto site = folder.path() / (prefix + "site");
      const auto result = folder.path() / "result";
      state.counters[prefix + "build_ms"] = 1000 * seconds_of([&, &map = map] { run(build_site(map, site)); });
      run({"node", root + "/bench/site_response.js", root + "/build/browser/node_modules/playwright-core",
           to_text(site), to_text(result)});
      std::ifstream(result) >> state.counters[prefix + "open_ms"].value >> state.counters[prefix + "slowest_ms"].value;
    }
  }
}

BENCHMARK(site_against_resolve)->Apply(in_turns);
BENCHMARK(site_with_ten_times_the_objects)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(get_one_value)->Apply(in_turns);
BENCHMARK(resolve_dota)->Apply(in_turns);
BENCHMARK(export_dota)->Apply(in_turns);
BENCHMARK(diff_against_resolve)->Apply(in_turns);
BENCHMARK(diff_of_ten_times_the_edits)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
