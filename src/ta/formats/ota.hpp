// A map's description (.ota): one schema for each kind of game, and in each a list of further features.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lode/ta/files.hpp"

namespace lode::ta {

inline constexpr std::size_t kMaxSchemas = 100;

struct OtaFeature {
  std::string section;  ///< "feature12". The game never reads it.
  std::string name;
  std::optional<Position> position;  ///< In cells. Empty for an entry that the game skips.
  std::uint32_t line = 0;
  std::uint32_t begin = 0;  ///< The entry's bytes, from `[` to past `}`.
  std::uint32_t end = 0;
  std::uint32_t section_begin = 0;
  std::uint32_t section_end = 0;
};

struct Schema {
  std::string type;  ///< "Network 1", "Easy".
  std::vector<OtaFeature> features;
  std::vector<StartPosition> starts{};
};

struct Ota {
  File file;
  std::vector<Schema> schemas{};
};

Ota read_ota(File file, const Diagnostics& diagnostics);

/// The schema's features by the number that ends their section's name. Those with none come last.
std::vector<const OtaFeature*> by_number(const Schema& schema);

/// The file without the entries `cut`. The rest of their lists is renumbered from 0, and nothing else changes.
std::string without_features(const Ota& ota, std::span<const OtaFeature* const> cut);

}  // namespace lode::ta
