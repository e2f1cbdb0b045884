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

/// Whether `text` has stand-ins for letters that a code page lacks, which `earlier`, the text that it replaces, has
/// not.
bool has_lost_letters(std::string_view text, std::string_view earlier);
/// Whether it is what UTF-8 looks like when it is opened as Windows-1252: "WÃ¤chter".
bool is_misread_utf8(std::string_view text);

/// "1,250" and "1.250" can each be a thousand times the other.
bool could_be_thousands(std::string_view number);
/// Whether `number` has a mark that is not the decimal mark that goes with the file's `separator`. With tabs, none
/// does.
bool has_unusual_mark(std::string_view number, char separator);
/// What to tell whoever wrote such a number.
std::string thousands_problem(std::string_view number);

}  // namespace lode
