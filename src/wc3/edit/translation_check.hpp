// What a translation must keep of its text, since the game acts on it.
#pragma once

#include <string>
#include <string_view>

namespace lode::wc3 {

/// What is wrong with its colour codes, data references or placeholders: "loses the placeholder %d". Empty if nothing.
std::string translation_problem(std::string_view text, std::string_view translation, bool is_in_script);

}  // namespace lode::wc3
