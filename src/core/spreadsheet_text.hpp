// A spreadsheet guesses the type of each CSV cell: `=A1` runs, `1E03` becomes 1000 and `Mar1` a date.
// An apostrophe in front keeps such text as it is.
#pragma once

#include <string>
#include <string_view>

namespace lode {

/// `text`, with an apostrophe in front if a spreadsheet in any language could take it for something else.
std::string guard_text(std::string_view text);

/// Undoes `guard_text`. An apostrophe that it would not have added stays.
std::string_view unguard_text(std::string_view text);

}  // namespace lode
