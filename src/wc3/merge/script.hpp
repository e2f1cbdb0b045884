// Merging the script that the editor generates, where two people's additions land on the same lines.
#pragma once

#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

bool is_generated_script(std::string_view script);

/// Function by function. In the editor's own functions, lines that both added in one place are all kept. Gives ours
/// back if there is a conflict, since a part of theirs might not compile.
std::string merge_generated_script(const Sides<std::string_view>& scripts, const std::string& member,
                                   Conflicts& conflicts);

}  // namespace lode::wc3
