#pragma once

#include <string>
#include <string_view>

namespace lode::output {

/// For an element's text or a quoted attribute. What XML cannot hold becomes a space or U+FFFD.
std::string xml_text(std::string_view text);

}  // namespace lode::output
