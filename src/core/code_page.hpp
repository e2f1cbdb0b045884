// Text in the code pages that older Windows programs save.
#pragma once

#include <string_view>

#include "lode/source.hpp"

namespace lode {

/// Turns `file` into UTF-8. `encoding` is "utf-8", or a code page such as "cp1251" or "windows-1251". A file with a
/// byte order mark is left alone, as that says what it is. Throws `Error` for another name, bytes that are no such
/// text, or letters in UTF-8.
void convert_code_page(File& file, std::string_view encoding);

}  // namespace lode
