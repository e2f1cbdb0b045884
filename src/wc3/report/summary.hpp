// The facts about a map that are not its objects' values.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/formats/mpq_header.hpp"

namespace lode::wc3 {

struct Summary {
  struct UsedLayer {
    std::string source;
    std::string folder;
    std::size_t files = 0;  ///< The data files that it answered for.
  };
  struct ObjectFileFacts {
    std::string file;
    std::int32_t version = 0;
    std::size_t objects = 0;
    std::size_t edits = 0;
  };
  struct Count {
    ObjectKind kind;
    std::size_t total = 0;
    std::size_t custom = 0;
    std::size_t changed = 0;  ///< The game's own objects that the map changes. For `misc`, constants.
  };

  std::string name;
  std::string author;
  std::optional<MpqHeader> archive;
  std::vector<std::string> campaign_maps;
  std::vector<UsedLayer> layers;  ///< The top one first. Those that answered for nothing are left out.
  std::vector<ObjectFileFacts> object_files;
  std::vector<Count> counts;
  std::optional<std::size_t> placed_doodads;
  std::optional<std::size_t> placed_units;
};

Summary summarise(const ObjectData& data, const Diagnostics& diagnostics);

}  // namespace lode::wc3
