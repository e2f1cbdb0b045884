// Some fields are words in the tables, and numbers in a running game.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

/// The number that common.j gives the word in a field such as 'urac', or the sum of the flags in a list such as 'utyp'.
/// A word that has none counts as 0. Empty for any other field.
std::optional<std::int32_t> choice_number(Rawcode field, std::string_view text);

}  // namespace lode::wc3
