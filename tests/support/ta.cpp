#include "support/ta.hpp"

#include <fmt/format.h>

#include <tuple>

#include "core/reader.hpp"

namespace lode::test {

std::string tnt_of(int width, int height, const std::vector<Placed>& features) {
  std::string cells;
  for (int i = 0; i < width * height; ++i) cells += std::string("\0\xFF\xFF\0", 4);
  std::string names;
  std::uint32_t count = 0;
  for (const Placed& feature : features) {
    const std::uint32_t word = feature.name == "void" ? 0xFFFC : count;
    const int cell = feature.z * width + feature.x;
    store_u32(&cells[4 * static_cast<std::size_t>(cell)], word << 8);
    if (feature.name == "void") continue;
    append_u32(names, count++);
    names += feature.name + std::string(128 - feature.name.size(), '\0');
  }
  const std::string tile_map(cells.size() / 8, '\0');
  const std::size_t tiles = 64 + tile_map.size() + cells.size();
  std::string file;
  for (const std::size_t value :
       std::initializer_list<std::size_t>{0x2000, static_cast<std::size_t>(width), static_cast<std::size_t>(height), 64,
                                          64 + tile_map.size(), tiles, 1, count, tiles + 1024}) {
    append_u32(file, static_cast<std::uint32_t>(value));
  }
  file.resize(64);
  return file + tile_map + cells + std::string(1024, '\7') + names;
}

std::string ota_of(const std::vector<std::vector<Placed>>& schemas) {
  std::string text = "[GlobalHeader]\r\n{\r\n";
  for (std::size_t schema = 0; schema < schemas.size(); ++schema) {
    text += fmt::format("[Schema {}]\r\n{{\r\nType=Network {};\r\n[features]\r\n{{\r\n", schema, schema + 1);
    for (std::size_t i = 0; i < schemas[schema].size(); ++i) {
      const auto& [name, x, z] = schemas[schema][i];
      text += fmt::format("\t[feature{}] {{Featurename={}; XPos={}; ZPos={};}}\r\n", i, name, x, z);
    }
    text += "}\r\n}\r\n";
  }
  return text + "}\r\n";
}

std::string usual_features() {
  return "[Tree]{footprintx=1;footprintz=1;blocking=1;}\n"
         "[Bush]{footprintx=2;footprintz=2;}\n"
         "[Hedge]{footprintx=5;footprintz=2;}\n"
         "[Wreck]{footprintx=3;footprintz=3;object=;}\n"
         "[Post]{footprintx=1;footprintz=1;indestructible=1;}\n"
         "[Wall]{footprintx=8;footprintz=1;indestructible=1;}\n"
         "[Metal]{footprintx=3;footprintz=3;indestructible=1;metal=127;}\n";
}

TaWorld::TaWorld(const Files& files, const Diagnostics& diagnostics)
    : install([&] {
        ta::Install made;
        made.add(ta::loose_part(memory_source("game", files)));
        return made;
      }()),
      features(install, 1, diagnostics),
      map(ta::read_map(ta::maps_in(install.parts(), install).at(0), diagnostics)) {}

std::string survivors(const ta::Layout& layout) {
  std::vector<std::tuple<int, int, std::string>> kept;
  kept.reserve(layout.placement.kept.size());
  for (const std::size_t i : layout.placement.kept)
    kept.emplace_back(layout.placement.anchors[i].z, layout.placement.anchors[i].x, lower(layout.features[i].name));
  std::ranges::sort(kept);
  std::string text;
  for (const auto& [z, x, name] : kept) text += fmt::format("{},{},{}\n", x, z, name);
  return text;
}

}  // namespace lode::test
