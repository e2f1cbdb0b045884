// Turning a file's bytes into UTF-8. An encoding is never guessed: a byte order mark or the user must name it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lode/source.hpp"

namespace lode {

/// For text that people write. Leaves `file` as UTF-8 with no byte order mark, and throws `Error` unless it is UTF-8
/// or marked as UTF-16.
void decode_text(File& file);

/// The same for a job with the option "encoding", which is empty, "utf-8", or a code page such as "cp1251" or
/// "windows-1251". A byte order mark overrides it.
void decode_text(File& file, std::string_view encoding);

bool is_marked_as_utf16(std::string_view bytes);

/// For text that a game stores, whose bytes are otherwise kept as they are. If a byte order mark says that `file` is
/// UTF-16, turns it into UTF-8 and returns true. Throws `Error` if the mark is wrong.
bool convert_utf16(File& file);

/// Every byte has a character: the five that Windows leaves out keep their number.
std::string from_windows_1252(std::string_view bytes);
/// Empty if `text` has a character that the code page lacks.
std::optional<std::string> to_windows_1252(std::string_view text);

}  // namespace lode
