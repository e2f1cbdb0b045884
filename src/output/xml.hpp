#pragma once

#include <string>
#include <string_view>

namespace lode::output {

/// For an element's text or a quoted attribute. What XML cannot hold becomes a space or U+FFFD.
std::string xml_text(std::string_view text);

/// For a workbook's cell or note, before XML's own escapes. What XML cannot hold is written as `_xHHHH_`, which a
/// spreadsheet reads back as the character (ECMA-376, `ST_Xstring`).
std::string workbook_text(std::string_view text);
/// Undoes it. Half of a surrogate pair becomes U+FFFD.
std::string from_workbook_text(std::string_view text);

}  // namespace lode::output
