// Static pathing (war3map.wpm): a byte for each cell of 32 world units, with terrain and doodads already in it.
// The shadows (war3map.shd) are a byte for each of the same cells, with no header.
#pragma once

#include <cstdint>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

using PathingBits = std::uint8_t;

/// A set bit forbids.
namespace blocks {
inline constexpr PathingBits kWalking = 0x02;
inline constexpr PathingBits kFlying = 0x04;
inline constexpr PathingBits kBuilding = 0x08;
inline constexpr PathingBits kFloating = 0x40;
inline constexpr PathingBits kAmphibious = 0x80;
}  // namespace blocks

inline constexpr PathingBits kBlight = 0x20;

/// The editor's largest map is 1,920 cells a side.
inline constexpr int kLongestGridSide = 4096;

struct PathingMap {
  int width = 0;
  int height = 0;
  std::vector<PathingBits> cells;  ///< Row by row from the south.
  std::uint32_t version = 0;
  std::string trailing{};
};

/// It has no cells if the file is 0 x 0, which stands for open ground.
PathingMap read_pathing_map(const File& file);
std::string write_pathing_map(const PathingMap& map);

/// A TGA whose red forbids walking, green flying and blue building. With `has_blight`, its alpha marks that.
PathingMap read_pathing_texture(const File& file, int longest, bool has_blight = false);

}  // namespace lode::wc3
