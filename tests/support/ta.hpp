// Made-up Total Annihilation files.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/testing.hpp"
#include "ta/data/layout.hpp"

namespace lode::test {

struct Placed {
  std::string name;  ///< In a TNT, "void" marks a void cell.
  int x;
  int z;
};

/// Flat, with one tile.
std::string tnt_of(int width, int height, const std::vector<Placed>& features);
std::string ota_of(const std::vector<std::vector<Placed>>& schemas);

/// Tree 1x1, Bush 2x2, Hedge 5x2 and the model Wreck 3x3; and, indestructible, Post 1x1, Wall 8x1 and Metal 3x3.
std::string usual_features();

/// An install in memory, and its map `m`.
struct TaWorld {
  explicit TaWorld(const Files& files, const Diagnostics& diagnostics = {});

  ta::Layout lay_out(std::size_t schema = 0, const ta::Rules& rules = {}, const Diagnostics& diagnostics = {}) const {
    return ta::lay_out(map, schema, features, rules, diagnostics);
  }

  ta::Install install;
  ta::Features features;
  ta::Map map;
};

/// A line "x,z,name" for each survivor, in lower case, by row and then column.
std::string survivors(const ta::Layout& layout);

}  // namespace lode::test
