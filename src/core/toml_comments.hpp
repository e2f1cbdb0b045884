// The comments of a TOML file, which toml++ drops.
#pragma once

#include <string>
#include <string_view>

namespace lode {

/// What `text` says, whatever its comments, blank lines and line ends.
std::string without_comments(std::string_view text);

/// `after`, with the comments that someone added to `edited`, and their spelling of each value that has not changed.
/// `before` is what the program that made `after` makes of `edited`, and so has the program's own comments.
std::string with_comments(std::string_view edited, std::string_view before, std::string_view after);

}  // namespace lode
