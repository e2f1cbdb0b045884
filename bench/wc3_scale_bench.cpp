// Commands at ten times the objects, and on a map of 200 MB. docs/performance.md has the targets and the figures.
#include <fmt/format.h>

#include <map>
#include <random>

#include "core/gettext.hpp"
#include "core/text.hpp"
#include "core/writing.hpp"
#include "large_map.hpp"

namespace lode::bench {
namespace {

namespace fs = std::filesystem;

/// A map with what the commands need beside it. In a command, @ stands for its folder.
class Project {
 public:
  explicit Project(int times) {
    write_multiplied_map(folder_.path() / "map.w3x", times);
    write_multiplied_map(folder_.path() / "doubled.w3x", 2 * times);
    for (const char* line :
         {"new @map.w3x hfoo --id h9ZZ -o @ours.w3x", "unpack @map.w3x -o @text", "strings @map.w3x -o @texts.po",
          "export @map.w3x --kind unit --columns ugol,uhpm -o @sheet.csv"})
      run(command(line));
    const fs::path texts = folder_.path() / "texts.po";
    PoFile po = read_po(read_file(texts));
    for (PoEntry& entry : po.entries) entry.translation = "x " + entry.text;
    fs::remove(texts);
    write_scratch_file(texts, write_po(po));
    write_scratch_file(folder_.path() / "fight.toml",
                       "version = 1\nunits.a = {type = 'hfoo'}\nunits.b = {type = 'ogru', player = 'hostile'}\n");
    write_scratch_file(folder_.path() / "tests.j", "function test_start takes nothing returns nothing\nendfunction\n");
    fs::copy(JASS_LIBRARIES, folder_.path() / "scripts");
  }

  static const Project& of(int times) {
    static std::map<int, Project> made;
    return made.try_emplace(times, times).first->second;
  }

  Command command(std::string_view line) const {
    Command words{LODE_PROGRAM, "wc3"};
    for (const std::string_view word : split(line, " "))
      words.push_back(replace_all(word, "@", to_text(folder_.path() / "")));
    words.insert(words.end(), {"--game", modern_game(), "--quiet"});
    return words;
  }

  void clear_outputs() const {
    fs::remove_all(folder_.path() / "out");
    fs::create_directory(folder_.path() / "out");
  }

 private:
  TemporaryFolder folder_;
};

void ten_times_the_objects(benchmark::State& state, const char* line) {
  compare(state, Project::of(10).command(line), Project::of(1).command(line), [] {
    for (const int times : {1, 10}) Project::of(times).clear_outputs();
  });
}

const bool kAreRegistered = [] {
  for (const char* line : {"get @map.w3x hfoo uhpm",
                           "why @map.w3x hfoo uhpm",
                           "show @map.w3x hfoo",
                           "list @map.w3x",
                           "info @map.w3x",
                           "query @map.w3x SELECT(sum(goldcost))FROM(unit)",
                           "export @map.w3x -o @out/a.jsonl",
                           "export @map.w3x --kind unit -o @out/a.csv",
                           "export @map.w3x -o @out/a.xlsx",
                           "export @map.w3x -o @out/a.sqlite",
                           "set @map.w3x --kind unit --where goldcost>0 ugol+=1 -o @out/a.w3x",
                           "new @map.w3x hfoo -o @out/a.w3x",
                           "reset @ours.w3x h9ZZ -o @out/a.w3x",
                           "remove @ours.w3x h9ZZ -o @out/a.w3x",
                           "import @map.w3x @sheet.csv -o @out/a.w3x",
                           "rename @ours.w3x h9ZZ h9ZY -o @out/a.w3x",
                           "copy @ours.w3x h9ZZ --into @map.w3x -o @out/a.w3x",
                           "strings @map.w3x -o @out/a.po",
                           "translate @map.w3x @texts.po -o @out/a.w3x",
                           "ids @map.w3x -o @out/a.j",
                           "unpack @map.w3x -o @out/text",
                           "pack @text -o @out/a.w3x",
                           "diff @map.w3x @doubled.w3x",
                           "merge @map.w3x @ours.w3x @doubled.w3x -o @out/a.w3x",
                           "uses @map.w3x hfoo",
                           "lint @map.w3x",
                           "site @map.w3x -o @out/site",
                           "abilities @map.w3x",
                           "damage @map.w3x --attack pierce --defense medium --amount 100",
                           "hero @map.w3x Hpal --level 10",
                           "duel @map.w3x 3xhfoo 2xogru --runs 10",
                           "matrix @map.w3x hfoo ogru --runs 10",
                           "sim @map.w3x @fight.toml",
                           "cast @map.w3x Hmkg AHtb --at ogru",
                           "path @map.w3x --from start:0 --to start:1",
                           "reach @map.w3x",
                           "check @map.w3x --scripts @scripts",
                           "run @map.w3x --scripts @scripts --seconds 10",
                           "test @map.w3x @tests.j --scripts @scripts",
                           "natives @map.w3x --scripts @scripts"})
    benchmark::RegisterBenchmark(fmt::format("ten_times/{}", line).c_str(), ten_times_the_objects, line)
        ->Apply(in_few_turns);
  return true;
}();

/// The sample map with 200 MB of imports that do not compress, of which the largest has 10 MB.
struct HeavyMap {
  HeavyMap() {
    fs::copy(LODE_SAMPLES "/wc3/map", folder.path() / "members");
    fs::create_directory(folder.path() / "members/war3mapImported");
    std::mt19937 random(7);
    for (int file = 0; file < 191; ++file) {
      std::string bytes(file == 0 ? 10'000'000 : 1'000'000, 0);
      std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
      write_scratch_file(folder.path() / "members/war3mapImported" / fmt::format("{}.mp3", file), bytes);
    }
    run(lode("unpack", "members", "text"));
    run(lode("pack", "text", "map.w3x"));
  }

  Command lode(const char* verb, const char* from, const char* to) const {
    return {LODE_PROGRAM, "wc3", verb, path(from), "-o", path(to), "--game", "none", "--quiet"};
  }
  std::string path(const char* name) const { return to_text(folder.path() / name); }

  TemporaryFolder folder;
};

void heavy_map(benchmark::State& state, const char* verb, const char* from, const char* to) {
  const HeavyMap map;
  compare(state, map.lode(verb, from, to), Command{READ_MEMBERS_PROGRAM, map.path("map.w3x")},
          [&] { fs::remove_all(map.folder.path() / to); });
}

BENCHMARK_CAPTURE(heavy_map, unpack, "unpack", "map.w3x", "out")->Apply(in_few_turns);
BENCHMARK_CAPTURE(heavy_map, pack, "pack", "text", "out.w3x")->Apply(in_few_turns);

}  // namespace
}  // namespace lode::bench
