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

/// Whether it is what a formula that fails leaves behind, in any language: `#NAME?`, `#ЗНАЧ!`, `Err:502`.
bool is_formula_error(std::string_view cell);

/// Whether saving in a code page seems to have turned letters into `?` or U+FFFD. `earlier` is the text it replaces.
bool has_lost_letters(std::string_view text, std::string_view earlier);
/// Whether it is what UTF-8 looks like when it is opened as Windows-1252: "WÃ¤chter".
bool is_misread_utf8(std::string_view text);

inline constexpr std::string_view kMisreadProblem =
    "this text is UTF-8 that was opened in another encoding; open the export as UTF-8";

/// Why a CSV cell's `text` cannot be what somebody typed in place of `earlier`. Empty if it can.
std::string damage_in(const std::string& text, const std::string& earlier);

/// Whether the mark in `number` could be a decimal mark or a thousands separator, as in "1,250" and "1.250".
bool could_be_thousands(std::string_view number);
/// Whether `number` has a point or comma that may not be a decimal mark. A file separated by commas uses a decimal
/// point, one separated by semicolons uses a decimal comma, and one separated by tabs could use either.
bool has_unusual_mark(std::string_view number, char separator);
/// What to tell whoever wrote such a number.
std::string thousands_problem(std::string_view number);

}  // namespace lode
