// An install of Total Annihilation, and its maps with the features that the game keeps.
//
//   for (const PlacedFeature& feature : Game("TOTALA").place("Show Down").features)
//     if (!feature.loss) spawn(feature.name, feature.anchor);
#pragma once

#include "lode/ta/files.hpp"

namespace lode::ta {

struct PlacedFeature {
  std::string name;                      ///< As the map spells it.
  std::optional<Definition> definition;  ///< Empty if no feature file has the name.
  Position anchor;                       ///< Its top left cell.
  ListedIn listed_in = ListedIn::tnt;
  std::uint16_t metal = 0, energy = 0;
  bool is_blocking = false, is_geothermal = false;
  std::optional<Loss> loss{};  ///< Empty if it is kept. Its indices are into `PlacedMap::features`.
};

struct PlacedMap {
  std::string name;
  Grid grid;
  std::vector<PlacedFeature> features{};  ///< All of them, kept or lost, in the order of placement.
  std::vector<StartPosition> starts{};
  /// False if a definition or one of the map's two files is missing, so that the result is in doubt.
  bool is_complete = true;
};

/// Immutable, cheap to copy and safe to share between threads. A map's name is found in any letter case.
class Game {
 public:
  /// Each is a game folder or an archive, and a later one goes on top. Of a folder's .gp3 files only rev31.gp3 and
  /// `patches` are loaded. Throws `Error` if they have neither a map nor a feature, and for a feature file that the
  /// game would stop on.
  explicit Game(const std::vector<std::filesystem::path>& folders, const std::vector<std::string>& patches = {},
                const Diagnostics& diagnostics = {});
  explicit Game(const std::filesystem::path& folder, const Diagnostics& diagnostics = {});

  /// Its loose files and archives, in the order in which the game searches them.
  const Layers& files() const;
  std::vector<std::string> maps() const;
  /// The section that defines a feature, for its art and all else. Null if there is none. It lives as long as any copy
  /// of this.
  const Section* feature(std::string_view name) const;

  /// Throws `Error`, with the nearest names, if there is no such map, as do the next two; or if it has no such schema.
  PlacedMap place(std::string_view map, std::size_t schema = 0, const Rules& rules = {},
                  const Diagnostics& diagnostics = {}) const;
  Terrain terrain(std::string_view map, const Diagnostics& diagnostics = {}) const;
  MapDescription description(std::string_view map, const Diagnostics& diagnostics = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace lode::ta
