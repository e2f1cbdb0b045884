#pragma once

#include <toml++/toml.h>

#include "lode/source.hpp"

namespace lode {

inline constexpr std::size_t kMaxTomlBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMostKeyParts = 16;
inline constexpr const char* kSingleQuotesHint =
    "text with backslashes goes in single quotes: 'C:\\Games\\Warcraft III'";

/// Decodes `file` in place. Throws `Error`, with the line, for bad syntax.
toml::table parse_toml(File& file);

inline Location location_of(const File& file, const toml::node& node) {
  return {file.source, file.path, node.source().begin.line};
}

}  // namespace lode
