// TDF text (.tdf, .ota, .fbi), read as the game reads it: a key runs to the next `=` and its value to the next `;`,
// across lines and braces. Real files depend on that.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode::ta {

inline constexpr std::size_t kMaxTdfBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxTdfItems = 2'000'000;  ///< Sections and keys together.
inline constexpr std::size_t kMaxTdfDepth = 64;

struct TdfKey {
  std::string_view name;
  std::string_view value;
  std::uint32_t line = 0;
};

struct TdfSection {
  std::string_view name{};
  std::uint32_t line = 0;
  std::uint32_t begin = 0;  ///< The offset of its `[`.
  std::uint32_t end = 0;    ///< Just past its `}`.
  std::vector<TdfKey> keys{};
  std::vector<TdfSection> sections{};

  /// The first section of that name.
  const TdfSection* section(std::string_view wanted) const;
  /// The value of the last key of that name.
  std::optional<std::string_view> value(std::string_view key) const;
  /// As C's `atoi` reads it: a sign and the leading digits, or else 0.
  std::optional<std::int64_t> integer(std::string_view key) const;
};

struct Tdf {
  std::unique_ptr<const std::string> text;  ///< The file with its comments blanked out. Names and values point here.
  TdfSection root;
};

/// A UTF-16 `file` is first turned into single bytes, so that offsets hold for its bytes.
Tdf read_tdf(File& file, const Diagnostics& diagnostics);

/// A warning for each of the first few keys in or under `section` that run over a line's end: a `;` is astray.
std::vector<Warning> run_on_keys(const TdfSection& section, const File& file);

}  // namespace lode::ta
