// The game's text codes: `|n` breaks the line, `|cAARRGGBB` starts a colour, `|r` ends it, and `||` is a bar.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/styled_text.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kColourCodeSize = 10;

/// The colour of the `|c` code that `text` starts with. Maps put anything in the alpha digits, and the game ignores it.
std::optional<std::uint32_t> leading_colour(std::string_view text);

/// Line breaks come out as "\n".
StyledText render_markup(std::string_view text);

/// The same without its colours.
std::string plain_text(std::string_view text);

/// One of the editor's strings that is also a menu entry, such as "&Stats" or "美术(&A)", without the mark of its key.
std::string without_accelerator(std::string_view text);

}  // namespace lode::wc3
