// The game's text codes: `|n` breaks the line, `|cAARRGGBB` starts a colour, `|r` ends it, and `||` is a bar.
#pragma once

#include <string>
#include <string_view>

#include "core/styled_text.hpp"

namespace lode::wc3 {

/// Line breaks come out as "\n".
StyledText render_markup(std::string_view text);

/// The same without its colours.
std::string plain_text(std::string_view text);

/// One of the editor's strings that is also a menu entry, such as "&Stats" or "美术(&A)", without the mark of its key.
std::string without_accelerator(std::string_view text);

}  // namespace lode::wc3
