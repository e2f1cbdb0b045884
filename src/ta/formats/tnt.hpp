// Terrain (.tnt): a grid of cells, each with a height and a feature word, and the tile art over it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"
#include "lode/ta/placement.hpp"

namespace lode::ta {

inline constexpr std::int32_t kCellPixels = 16;
inline constexpr std::int32_t kTilePixels = 32;
inline constexpr std::size_t kTileBytes = std::size_t{kTilePixels} * kTilePixels;

inline constexpr std::size_t kMaxTntFeatures = 2'000'000;
inline constexpr std::size_t kMaxVoidCells = 16'000'000;

struct TntFeature {
  Position anchor;
  std::uint16_t name = 0;  ///< An index into `Tnt::names`.
};

struct Tnt {
  File file;
  Grid grid{};
  std::uint32_t sea_level = 0;
  std::vector<std::string> names{};
  std::vector<TntFeature> features{};  ///< Row by row.

  // Offsets into the file, all checked.
  std::size_t cells = 0;
  std::size_t tile_map = 0;
  std::size_t tiles = 0;
  std::size_t tile_count = 0;

  /// Beyond the grid, that of the nearest cell.
  std::uint8_t height_at(Position cell) const;
  std::size_t feature_word_offset(Position cell) const;
  /// The palette indices of the tile over `cell`, row by row. Empty where there is none.
  std::string_view tile_over(Position cell) const;
};

Tnt read_tnt(File file, const Diagnostics& diagnostics);

/// The file with no feature anchored at any of `cells`, and nothing else changed.
std::string without_features(const Tnt& tnt, std::span<const Position> cells);

}  // namespace lode::ta
