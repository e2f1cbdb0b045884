// One thing that differs between two versions of a member.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <algorithm>
#include "core/table.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

enum class DiffStatus : std::uint8_t { added, removed, changed };

/// The enumerator's own name.
std::string_view to_string(DiffStatus status);

/// A rectangle of the world. A point is one with no size.
struct Area {
  float west, south, east, north;

  static Area at(float x, float y) { return {x, y, x, y}; }
  float x() const { return (west + east) / 2; }
  float y() const { return (south + north) / 2; }
  Area joined(const Area& other) const {
    return {std::min(west, other.west), std::min(south, other.south), std::max(east, other.east),
            std::max(north, other.north)};
  }
  bool operator==(const Area&) const = default;
};

struct ValueChange {
  std::string_view field;
  Cell before;
  Cell after;
};

struct DiffEntry {
  std::string member;
  std::string
      kind;  ///< That of a thing, such as "placed_unit"; or "terrain", "pathing", "shadows", "string" or "text".
  std::string key;
  DiffStatus status;
  std::string summary{};  ///< "region Spawn moved".
  std::vector<ValueChange> changes{};
  std::vector<std::string> lines{};  ///< A unified diff.

  std::optional<Area> was{}, is{};  ///< Where it stood and where it stands.
  std::size_t count = 0;            ///< Of the tiles or cells that differ.
  std::vector<Area> tiles{};        ///< Those of the terrain.

  // Of a placed thing.
  Rawcode type{};
  std::string name{};  ///< Of its type.
  std::string near_region{};

  bool has_moved() const { return was && is && was != is; }
};

}  // namespace lode::wc3
