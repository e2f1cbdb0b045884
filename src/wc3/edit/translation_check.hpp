// What a translation must keep of its text, since the game acts on it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lode::wc3 {

/// Each such thing that `translation` has less often than `text`, in words: "the colour code |cffffcc00". Their order
/// is free.
std::vector<std::string> codes_lost(std::string_view text, std::string_view translation);

}  // namespace lode::wc3
