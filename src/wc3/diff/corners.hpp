// The parts of a corner of the terrain that a person changes one at a time, and terrains whose corners can be compared.
#pragma once

#include <array>
#include <span>

#include "wc3/formats/w3e.hpp"

namespace lode::wc3 {

struct CornerAspect {
  std::string_view name;
  /// Gives `to` this part of `from`.
  void (*copy)(const Terrain::Corner& from, Terrain::Corner& to);
  bool is_random = false;  ///< The editor picks it, so it is never a conflict.

  bool differs(const Terrain::Corner& a, const Terrain::Corner& b) const {
    Terrain::Corner mixed = a;
    copy(b, mixed);
    return mixed != a;
  }
};

extern const std::array<CornerAspect, 6> kCornerAspects;

/// Gives the versions the same lists of tiles and cliffs: those of the first, and then what only the others have.
/// Throws `Error` if a list is longer than any editor makes it.
void share_palettes(std::span<Terrain* const> versions);

/// Gives `terrain` other lists. A tile that they lack is added if it is in use.
void repaint(Terrain& terrain, std::vector<Rawcode> tiles, std::vector<Rawcode> cliffs);

}  // namespace lode::wc3
