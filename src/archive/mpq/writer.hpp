// Writing MPQ archives, in the first format, which every game reads. The same members always give the same bytes.
#pragma once

#include <string>
#include <string_view>

#include "archive/mpq/archive.hpp"
#include "core/source.hpp"

namespace lode::mpq {

/// A new archive of all that `members` holds, after `prefix`, whose size is a multiple of 512.
std::string create(const Source& members, std::string_view prefix);
/// The same for a large one, which goes to `append` a member at a time. The result is its header, which is known last,
/// and takes the place of the zeros after `prefix`.
std::string create(const Source& members, std::string_view prefix, const std::function<void(std::string_view)>& append);

/// `archive` with `changes` made, after `prefix`, which has the size of its own. Every other block is kept as it is
/// stored, even one that is unnamed or damaged. The signatures and `(attributes)` would be stale, and are left out.
std::string rewrite(const Archive& archive, const FileChanges& changes, std::string_view prefix);

}  // namespace lode::mpq
