// What implementations of `Source` share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode {

/// Lower case with forward slashes: equal for two spellings of one path.
std::string path_key(std::string_view path);

/// Into the order that `Source::list` promises.
void sort_members(std::vector<Member>& members);

}  // namespace lode
