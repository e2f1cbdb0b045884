#include "wc3/path/moving_ai.hpp"

#include <fmt/format.h>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/formats/wpm.hpp"

namespace lode::wc3 {
namespace {

/// The lines that are not blank.
class FilledLines {
 public:
  explicit FilledLines(const File& file) : file_(file), lines_(file.bytes) {}

  bool next(std::string_view& line) {
    do {
      start_ = lines_.position();
      if (!lines_.next(line)) return false;
      line = trim(line);
    } while (line.empty());
    return true;
  }

  [[noreturn]] void fail(const std::string& problem) const { throw Error(file_.line_at(start_), problem); }

 private:
  const File& file_;
  Lines lines_;
  std::size_t start_ = 0;
};

std::pair<int, int> read_grid_header(FilledLines& lines) {
  int width = 0;
  int height = 0;
  std::string_view line;
  while (lines.next(line) && !equal_ignoring_case(line, "map")) {
    const auto words = split(line, " \t");
    const std::string key = lower(words[0]);
    if (words.size() != 2 || (key != "type" && key != "width" && key != "height"))
      lines.fail("expected a Moving AI header: type, height, width or map");
    if (key == "type") continue;
    const int side = parse_integer<int>(words[1]).value_or(0);
    if (side < 1 || side > kLongestGridSide) lines.fail(fmt::format("expected a {} of 1 to {}", key, kLongestGridSide));
    (key == "width" ? width : height) = side;
  }
  if (width == 0 || height == 0) lines.fail("the header lacks the width or the height");
  return {width, height};
}

}  // namespace

OpenCells read_benchmark_grid(File file) {
  decode_text(file);
  FilledLines lines(file);
  const auto [width, height] = read_grid_header(lines);
  OpenCells open(width, height);
  std::string_view line;
  for (int y = 0; y < height; ++y) {
    if (!lines.next(line)) lines.fail(fmt::format("expected {} rows, found {}", height, y));
    if (std::ssize(line) != width) lines.fail(fmt::format("expected {} cells, found {}", width, line.size()));
    if (const std::size_t odd = line.find_first_not_of(".GS@OTWgsotw"); odd != std::string_view::npos)
      lines.fail(fmt::format("cell {} is none of . G S @ O T W", odd));
    for (int x = 0; x < width; ++x) {
      const char cell = upper(line[static_cast<std::size_t>(x)]);
      open.set({x, y}, cell == '.' || cell == 'G' || cell == 'S');
    }
  }
  if (lines.next(line)) lines.fail(fmt::format("expected {} rows, found more", height));
  return open;
}

std::vector<BenchmarkQuery> read_benchmark_queries(File file, const BitGrid& grid) {
  decode_text(file);
  FilledLines lines(file);
  std::vector<BenchmarkQuery> queries;
  for (std::string_view line; lines.next(line);) {
    if (queries.empty() && starts_ignoring_case(line, "version")) continue;
    // The map's name may hold spaces, so the numbers are counted from the end, before the published length.
    const auto words = split(line, " \t");
    std::array<int, 6> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      const auto number = words.size() >= 9 ? parse_integer<int>(words[words.size() - 7 + i]) : std::nullopt;
      if (!number) lines.fail("expected a bucket, a map, its width and height, the start, the goal and a length");
      numbers[i] = *number;
    }
    if (numbers[0] != grid.width() || numbers[1] != grid.height())
      lines.fail(fmt::format("this is for a grid of {} x {}, not {} x {}", numbers[0], numbers[1], grid.width(),
                             grid.height()));
    queries.push_back({{numbers[2], numbers[3]}, {numbers[4], numbers[5]}});
  }
  return queries;
}

}  // namespace lode::wc3
