// The comments of a TOML file, which toml++ drops.
#pragma once

#include <string>
#include <string_view>

namespace lode {

/// What `text` says, whatever its comments, blank lines and line ends.
std::string without_comments(std::string_view text);

/// Carries a person's comments, and their spelling of each unchanged value, from `edited` into the new text `after`.
/// `before` is `edited` as lode would write it, which tells lode's own comments from theirs.
std::string with_comments(std::string_view edited, std::string_view before, std::string_view after);

}  // namespace lode
