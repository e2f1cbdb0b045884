// Loads a Total Annihilation map as an engine would: its ground, its starts, and the features that the game keeps.
// Usage: load_map GAME_FOLDER MAP_NAME
#include <iostream>
#include <lode/ta/game.hpp>

int main(int argc, char** argv) {
  using namespace lode::ta;
  if (argc != 3) return 2;
  try {
    const Game game(argv[1]);
    const Terrain terrain = game.terrain(argv[2]);
    std::cout << game.description(argv[2]).header.value("missionname").value_or(argv[2]) << ": " << terrain.grid.width
              << " x " << terrain.grid.height << " cells, sea level " << terrain.sea_level << '\n';

    const PlacedMap map = game.place(argv[2]);
    for (const StartPosition& start : map.starts)
      std::cout << "player " << start.player << " starts at " << start.x << ',' << start.z << '\n';
    for (const PlacedFeature& feature : map.features) {
      if (feature.loss) continue;
      std::cout << feature.name << " at " << feature.anchor.x << ',' << feature.anchor.z;
      std::cout << (feature.metal > 0 ? " has metal\n" : "\n");
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
