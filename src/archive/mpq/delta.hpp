// A member that is stored as a change to that of an earlier archive, as World of Warcraft's updates are from 4.0 on.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "lode/source.hpp"

namespace lode::mpq {

/// The file that the first of `deltas` makes. They are the newest first, and each changes `base` or what an older one
/// makes. Throws `Error` if one that is needed is damaged, or is for a file that nothing gives.
std::string apply_deltas(std::span<const File> deltas, const std::optional<File>& base);

}  // namespace lode::mpq
