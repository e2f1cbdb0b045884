// Map information (war3map.w3i). These two read only as far as they must, since protectors cut or garble the rest.
#pragma once

#include "lode/source.hpp"
#include "lode/wc3/map.hpp"

namespace lode::wc3 {

/// Text is as stored, so usually a `TRIGSTR_` reference.
MapInfo read_map_info(const File& file, const Diagnostics& diagnostics);

struct PlayerStart {
  std::int32_t player;
  float x, y;
  bool is_human;
};

/// As many as can be read.
std::vector<PlayerStart> read_player_starts(const File& file);

}  // namespace lode::wc3
