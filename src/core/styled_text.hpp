// Text with emphasis, as plain data. Only output/ knows how a terminal shows it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lode {

/// What a piece of text is for.
enum class Style : std::uint8_t { plain, strong, faint, name, changed, removed, added, warning, error };

struct Span {
  std::string text;
  Style style = Style::plain;
  std::optional<std::uint32_t> colour{};  ///< 0xRRGGBB, where the game's own text asks for one.
};

using StyledText = std::vector<Span>;

}  // namespace lode
