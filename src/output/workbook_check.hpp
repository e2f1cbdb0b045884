// libxlsxwriter builds each part of a workbook in a temporary file, and does not notice when that disk is full.
#pragma once

#include <string_view>

namespace lode::output {

/// Whether every element of every part is closed. Only for a zip as that library writes it.
bool has_whole_parts(std::string_view workbook);

}  // namespace lode::output
