// Every feature that an install defines, and where.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "lode/ta/placement.hpp"
#include "ta/data/install.hpp"

namespace lode::ta {

/// What a feature means to a player, the weightiest first.
enum class Role : std::uint8_t { deposit, vent, unknown, obstacle, scenery };

std::string_view to_string(Role role);

struct FeatureType {
  std::string name;
  std::string description;
  Definition definition;
  bool blocking = false;
  bool geothermal = false;
  std::uint16_t metal = 0;  ///< Wrapped to 16 bits, as in the game.
  std::uint16_t energy = 0;
  Location location{};
  std::vector<Location> shadowed{};  ///< Later sections of this name, and lower copies of its file.
  std::vector<Warning> warnings{};   ///< Kept until a map uses the feature. Nobody else is affected.

  Role role() const;
};

class Features {
 public:
  /// Throws `Error` for a file that would stop the game.
  Features(const Install& install, unsigned threads, const Diagnostics& diagnostics);

  /// An index into both lists.
  std::optional<std::size_t> find(std::string_view name) const;
  const std::vector<FeatureType>& types() const { return types_; }
  const std::vector<Definition>& definitions() const { return definitions_; }

 private:
  std::vector<FeatureType> types_;
  std::vector<Definition> definitions_;
  NameMap<std::size_t> by_name_;
};

}  // namespace lode::ta
