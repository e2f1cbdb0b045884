#include "ta/formats/tnt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/encoding.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::ta {
namespace {

constexpr std::uint32_t kVersion = 0x2000;
constexpr std::uint32_t kKingdomsVersion = 0x4000;
constexpr std::uint32_t kEarlyVersion = 0x1020;

// Where the header keeps each value.
enum HeaderField : std::uint8_t {
  kWidth = 0x04,
  kHeight = 0x08,
  kTileMap = 0x0C,
  kCells = 0x10,
  kTiles = 0x14,
  kTileCount = 0x18,
  kNameCount = 0x1C,
  kNames = 0x20,
  kSeaLevel = 0x24,
  kHeaderBytes = 0x40
};

constexpr std::size_t kCellBytes = 4;
constexpr std::size_t kNameBytes = 132;
constexpr std::uint16_t kFirstMarker = 0xFFFB;  // From here up, a feature word names no feature.
constexpr std::uint16_t kVoidMarker = 0xFFFC;

std::uint32_t header(const File& file, HeaderField field) {
  return load_u32(std::string_view(file.bytes).substr(field));
}

std::size_t index_of(Position place, std::int32_t width) {
  return static_cast<std::size_t>(std::int64_t{place.z} * width + place.x);
}

void check_version(const File& file) {
  Reader in(file);
  const std::uint32_t version = in.u32("the version");
  if (version == kKingdomsVersion) in.fail(0, "is a TA: Kingdoms map, which lode does not read");
  if (version == kEarlyVersion) in.fail(0, "has the early TNT layout 0x1020, which lode does not read");
  if (file.bytes.starts_with("HAPIBANK")) in.fail(0, "is a saved game, not a map");
  if (version != kVersion) in.fail(0, fmt::format("expected TNT version {:#x}, found {:#x}", kVersion, version));
  in.take(kHeaderBytes - 4, "the header");
}

std::int32_t side(const File& file, HeaderField field) {
  const std::uint32_t cells = header(file, field);
  if (cells == 0 || cells > kMaxGridSide)
    throw Error(file.byte_at(field), fmt::format("a side has {} cells; it may have 1 to {}", cells, kMaxGridSide));
  return static_cast<std::int32_t>(cells);
}

std::size_t block(const File& file, HeaderField pointer, std::uint64_t size, std::string_view what) {
  const std::uint32_t offset = header(file, pointer);
  if (size == 0) return 0;
  if (offset < kHeaderBytes || offset + size > file.bytes.size()) {
    throw Error(file.byte_at(pointer), fmt::format("{} need {} bytes at offset {}, but the data is bytes {} to {}",
                                                   what, size, offset, int{kHeaderBytes}, file.bytes.size()));
  }
  return offset;
}

std::vector<std::string> read_names(const File& file) {
  const std::size_t count = header(file, kNameCount);
  if (count > kFirstMarker)
    throw Error(file.byte_at(kNameCount), fmt::format("has {} feature names; a cell can name {}", count, kFirstMarker));
  const std::size_t first = block(file, kNames, count * kNameBytes, "the feature names");
  std::vector<std::string> names(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto field = std::string_view(file.bytes).substr(first + i * kNameBytes + 4, kNameBytes - 4);
    names[i] = from_windows_1252(field.substr(0, field.find('\0')));
  }
  return names;
}

void read_cells(Tnt& tnt, const Diagnostics& diagnostics) {
  std::size_t bad_words = 0;
  Position first_bad;
  const char* word_at = tnt.file.bytes.data() + tnt.feature_word_offset({});
  for (Position cell; cell.z < tnt.grid.height; ++cell.z) {
    for (cell.x = 0; cell.x < tnt.grid.width; ++cell.x) {
      const auto index = index_of(cell, tnt.grid.width);
      const std::uint16_t word = load_u16({word_at + index * kCellBytes, 2});
      if (word > kVoidMarker) continue;
      if (word == kVoidMarker) {
        tnt.grid.voids.push_back(cell);
      } else if (word < tnt.names.size()) {
        tnt.features.push_back({cell, word});
      } else if (word < kFirstMarker && bad_words++ == 0) {
        first_bad = cell;
      }
    }
    if (tnt.features.size() > kMaxTntFeatures)
      throw Error(tnt.file.location(), fmt::format("has over the limit of {} features", kMaxTntFeatures));
    if (tnt.grid.voids.size() > kMaxVoidCells)
      throw Error(tnt.file.location(), fmt::format("has over the limit of {} void cells", kMaxVoidCells));
  }
  if (bad_words == 0) return;
  diagnostics.warn(tnt.file.byte_at(tnt.feature_word_offset(first_bad)),
                   fmt::format("skipped {} whose feature is not among the {} names, the first at {},{}",
                               counted(bad_words, "cell"), tnt.names.size(), first_bad.x, first_bad.z));
}

}  // namespace

std::uint8_t Tnt::height_at(Position cell) const {
  const Position nearest{std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.z, 0, grid.height - 1)};
  return static_cast<std::uint8_t>(file.bytes[feature_word_offset(nearest) - 1]);
}

std::size_t Tnt::feature_word_offset(Position cell) const {
  return cells + index_of(cell, grid.width) * kCellBytes + 1;
}

std::string_view Tnt::tile_over(Position cell) const {
  if (cell.x < 0 || cell.z < 0 || cell.x / 2 >= grid.width / 2 || cell.z / 2 >= grid.height / 2) return {};
  const std::string_view bytes = file.bytes;
  const auto place = index_of({cell.x / 2, cell.z / 2}, grid.width / 2);
  const std::size_t tile = load_u16(bytes.substr(tile_map + 2 * place));
  return tile < tile_count ? bytes.substr(tiles + tile * kTileBytes, kTileBytes) : std::string_view();
}

Tnt read_tnt(File file, const Diagnostics& diagnostics) {
  check_version(file);
  Tnt tnt{std::move(file)};
  const File& in = tnt.file;
  tnt.grid = {side(in, kWidth), side(in, kHeight)};
  const std::uint64_t width = header(in, kWidth);
  const std::uint64_t height = header(in, kHeight);
  tnt.sea_level = header(in, kSeaLevel);
  tnt.tile_count = header(in, kTileCount);
  tnt.tile_map = block(in, kTileMap, width / 2 * (height / 2) * 2, "the tile numbers");
  tnt.cells = block(in, kCells, width * height * kCellBytes, "the cells");
  tnt.tiles = block(in, kTiles, std::uint64_t{tnt.tile_count} * kTileBytes, "the tiles");
  tnt.names = read_names(in);
  read_cells(tnt, diagnostics);
  return tnt;
}

std::string without_features(const Tnt& tnt, std::span<const Position> cells) {
  std::string bytes = tnt.file.bytes;
  for (const Position cell : cells) bytes.replace(tnt.feature_word_offset(cell), 2, "\xFF\xFF");
  return bytes;
}

}  // namespace lode::ta
