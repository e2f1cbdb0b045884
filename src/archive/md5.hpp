#pragma once

#include <string>
#include <string_view>

namespace lode {

/// Sixteen bytes.
std::string md5(std::string_view bytes);

}  // namespace lode
