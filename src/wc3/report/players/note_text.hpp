// Making long values short enough to post.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wc3/report/players/notes.hpp"

namespace lode::wc3 {

/// "80/85/90" for a value at each level, "80" if they are all the same, and "10/20/30/…/500" for many.
std::string series(std::span<const std::string> values);

/// Whether two texts differ only in their numbers.
bool differ_only_in_numbers(std::string_view a, std::string_view b);

/// One text for several that differ only in their numbers: "Deals 90/150/210 damage."
std::string merged_levels(std::span<const std::string> texts);

/// `after`, with the words that it lost and gained marked. Unmarked if it was mostly rewritten.
std::vector<NotePiece> marked_words(std::string_view before, std::string_view after);

/// Without line breaks.
std::string on_one_line(std::string_view text);

}  // namespace lode::wc3
