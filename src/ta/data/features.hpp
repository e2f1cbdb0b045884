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
  std::vector<Warning> warnings{};   ///< Reported only for a map that uses the feature.

  Role role() const;
};

inline constexpr std::size_t kMaxDefinitionsInFile = 50'000;

class Features {
 public:
  Features(const Install& install, unsigned threads, const Diagnostics& diagnostics);

  /// An index into both lists.
  std::optional<std::size_t> find(std::string_view name) const;
  const std::vector<FeatureType>& types() const { return types_; }
  const std::vector<Definition>& definitions() const { return definitions_; }

  /// The feature files that could not be read. The game would stop on any of them.
  const std::vector<Error>& errors() const { return errors_; }
  /// False if a file or an archive could not be read, so that a definition may be wrong or missing.
  bool is_whole() const { return is_whole_; }

 private:
  std::vector<FeatureType> types_;
  std::vector<Definition> definitions_;
  NameMap<std::size_t> by_name_;
  std::vector<Error> errors_;
  bool is_whole_ = true;
};

}  // namespace lode::ta
