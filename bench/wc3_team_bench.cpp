// Diffs and merges of the largest map. docs/performance.md has the targets and the figures.
#include <cmath>
#include <random>

#include "archive/mpq/writer.hpp"
#include "core/files.hpp"
#include "core/writing.hpp"
#include "process.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/formats/wpm.hpp"

namespace lode::bench {
namespace {

constexpr std::size_t kTiles = 480;
constexpr std::size_t kCells = 4 * kTiles;

/// Rolling ground with scattered doodads, which block and shade the cells around them.
class LargeMap {
 public:
  explicit LargeMap(std::size_t doodads) {
    for (std::size_t index = 0; index < (kTiles + 1) * (kTiles + 1); ++index) {
      const std::size_t row = index / (kTiles + 1);
      const double wave =
          std::sin(static_cast<double>(index % (kTiles + 1)) / 9) * std::cos(static_cast<double>(row) / 13);
      terrain_.corners.push_back({static_cast<std::uint16_t>(8192 + 600 * wave), 8192, 0,
                                  static_cast<std::uint8_t>(wave > 0.3 ? 1 : 0),
                                  static_cast<std::uint8_t>(random_() % 18), 15, 2});
    }
    for (std::size_t left = doodads; left > 0; --left) plant();
  }

  /// A day's work, in one half of the map: a hundredth of the doodads are moved, as many removed and added, and a hill
  /// raised.
  LargeMap edited(std::size_t half) const {
    LargeMap map = *this;
    map.random_.seed(static_cast<std::uint32_t>(half));
    std::vector<wc3::Thing>& things = map.doodads_.lists.front().things;
    const wc3::ThingKind& kind = doodads_.lists.front().kind;
    const std::size_t count = things.size() / 100;
    const std::size_t first = half * things.size() / 2;
    for (std::size_t index = first; index < first + 10 * count; index += 10) {
      const wc3::ThingView thing(kind, things[index]);
      things[index] = thing.with(kind.index_of("x").value_or(0), wc3::stored_real(thing.real("x").value_or(0) + 64));
      things[index + 5].clear();
    }
    std::erase(things, wc3::Thing());
    for (std::size_t left = count; left > 0; --left) map.plant();
    for (std::size_t index = 0; index < 5000; ++index) map.terrain_.corners[half * 100'000 + index].stored_height += 40;
    return map;
  }

  void save(const std::string& path) const {
    const auto members =
        with_changes(open_folder(LODE_SAMPLES "/wc3/map"), {{"war3map.doo", write_things(doodads_)},
                                                            {"war3map.w3e", write_terrain(terrain_)},
                                                            {"war3map.wpm", write_pathing_map(pathing_)},
                                                            {"war3map.shd", shadows_}});
    write_scratch_file(to_path(path), mpq::create(*members, {}));
  }

 private:
  void plant() {
    const std::size_t column = random_() % (kCells - 4);
    const std::size_t row = random_() % (kCells - 4);
    const auto place = [](std::size_t cell) { return wc3::stored_real(32 * static_cast<float>(cell) - 30720); };
    const std::string scale = wc3::stored_real(0.8F + static_cast<float>(random_() % 4000) / 10000);
    wc3::ThingList& list = doodads_.lists.front();
    const std::vector<std::pair<std::string_view, std::string>> values{
        {"id", "LTlt"},
        {"variation", wc3::stored_integer(static_cast<std::int32_t>(random_() % 10))},
        {"x", place(column)},
        {"y", place(row)},
        {"scale", scale + scale + scale},
        {"serial", wc3::stored_integer(next_serial_++)}};
    list.things.push_back(list.kind.make(values));
    for (std::size_t cell = 0; cell < 16; ++cell) {
      const std::size_t index = (row + cell / 4) * kCells + column + cell % 4;
      pathing_.cells[index] |= wc3::blocks::kWalking | wc3::blocks::kBuilding;
      shadows_[index] = '\xFF';
    }
  }

  std::mt19937 random_{7};
  std::int32_t next_serial_ = 0;
  wc3::ThingFile doodads_ = empty_things(wc3::placed_doodads_format(), {8, 11, true});
  wc3::Terrain terrain_{.tiles = {"Ldrt", "Lgrs"},
                        .cliffs = {"CLdi"},
                        .columns = kTiles + 1,
                        .rows = kTiles + 1,
                        .west = -30720,
                        .south = -30720,
                        .corners = {},
                        .trailing = {}};
  wc3::PathingMap pathing_{kCells, kCells, std::vector<wc3::PathingBits>(kCells* kCells, wc3::blocks::kFloating)};
  std::string shadows_ = std::string(kCells * kCells, '\0');
};

struct Versions {
  explicit Versions(std::size_t doodads) {
    const LargeMap map(doodads);
    map.save(base);
    map.edited(0).save(ours);
    map.edited(1).save(theirs);
  }

  Command diff() const { return {LODE_PROGRAM, "wc3", "diff", base, ours, "--game", "none", "--quiet"}; }
  Command merge() const {
    return {LODE_PROGRAM, "wc3",  "merge",  base, ours, theirs, "-o", to_text(folder.path() / "merged.w3x"),
            "--game",     "none", "--quiet"};
  }
  void remove_result() const { std::filesystem::remove(folder.path() / "merged.w3x"); }

  TemporaryFolder folder;
  std::string base = to_text(folder.path() / "base.w3x");
  std::string ours = to_text(folder.path() / "ours.w3x");
  std::string theirs = to_text(folder.path() / "theirs.w3x");
};

void diff_of_the_largest_map(benchmark::State& state) {
  const Versions maps(50'000);
  compare(state, maps.diff(), {READ_MEMBERS_PROGRAM, maps.base, maps.ours});
}

void merge_of_the_largest_map(benchmark::State& state) {
  const Versions maps(50'000);
  compare(state, maps.merge(), {READ_MEMBERS_PROGRAM, maps.base, maps.ours, maps.theirs},
          [&] { maps.remove_result(); });
}

void diff_of_ten_times_the_things(benchmark::State& state) {
  compare(state, Versions(500'000).diff(), Versions(50'000).diff());
}

void merge_of_ten_times_the_things(benchmark::State& state) {
  const Versions many(500'000);
  const Versions few(50'000);
  compare(state, many.merge(), few.merge(), [&] {
    many.remove_result();
    few.remove_result();
  });
}

BENCHMARK(diff_of_the_largest_map)->Apply(in_turns);
BENCHMARK(merge_of_the_largest_map)->Apply(in_turns);
BENCHMARK(diff_of_ten_times_the_things)->Apply(in_turns);
BENCHMARK(merge_of_ten_times_the_things)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
