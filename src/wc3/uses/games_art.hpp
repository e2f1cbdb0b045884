// What is known of the game's own art. An install has all of it, and a folder of tables only names some.
#pragma once

#include <set>
#include <string>

#include "wc3/uses/art.hpp"

namespace lode::wc3 {

class GamesArt {
 public:
  /// `game` is resolved without a map, and must outlive this.
  explicit GamesArt(const ObjectData& game);

  /// Whether the game's files have it, or its objects name it. Neither this nor the next holds where that is not known.
  bool has(const Art& art) const;
  bool lacks(const Art& art) const;

 private:
  bool has_file(const Art& art) const;

  const Layers& layers_;
  std::set<std::string> named_;  // As stems.
  std::set<ArtSort> at_hand_;
};

}  // namespace lode::wc3
