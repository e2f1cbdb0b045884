// Writing MPQ archives. Each is read back and compared, so that a file is committed only if it is right.
#pragma once

#include <string>
#include <string_view>

#include "core/source.hpp"
#include "core/writing.hpp"
#include "wc3/formats/mpq.hpp"

namespace lode::wc3 {

/// Copies `archive` with `changes` made. Its prefix and every other member, named or not, are kept, unless `new_prefix`
/// has the size of the old. Throws `Error`, with nothing written, for an archive that cannot be rewritten safely.
void rewrite_archive(const Archive& archive, const FileChanges& changes, PendingFile& file,
                     std::string_view new_prefix = {});

/// A new archive of all that `members` holds, after `prefix`.
void create_archive(const Source& members, std::string_view prefix, PendingFile& file);

}  // namespace lode::wc3
