// Which paths go into which table.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"
#include "lode/wow/path_tables.hpp"

namespace lode::wow {

inline constexpr int kThemeFileVersion = 1;
inline constexpr std::size_t kMaxThemes = 64;

/// A user's TOML file, with a table for each theme.
std::vector<Theme> read_themes(File file);

/// With no `names` and without `all`: the default themes and the user's. A user's theme replaces lode's of its name.
std::vector<Theme> choose_themes(std::span<const Theme> users, std::span<const std::string> names, bool all);

/// A bit for each theme, by its place in the list.
using ThemeSet = std::uint64_t;

class ThemeMatcher {
 public:
  /// Throws `Error` if there are too many themes, or their tables cannot all be written into one folder.
  explicit ThemeMatcher(std::span<const Theme> themes);

  /// `path` must not be empty.
  ThemeSet match(std::string_view path) const;

 private:
  /// Most endings fit in one word, so that a path is tested with a mask and a comparison for each.
  struct ShortEnding {
    std::uint64_t last_bytes;
    std::uint64_t mask;
    ThemeSet theme;
  };

  void add(std::string_view ending, std::size_t theme);

  std::array<std::vector<ShortEnding>, 32> short_endings_;  // By the last byte's low bits, which ignore case.
  std::vector<std::pair<std::string, ThemeSet>> long_endings_;
};

}  // namespace lode::wow
