// Which files a saved map may replace.
#pragma once

#include "core/writing.hpp"
#include "lode/source.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// An archive that is made from `origin`, a map's or a campaign's files, which must outlive the result.
FileKind archive_made_from(const Source& origin);

/// An object file that is made from `origin`, which may be null.
FileKind object_file_made_from(const Source* origin, ObjectKind kind);

/// Throws `Refusal` if the extension of `to` names something that it would not hold.
void check_extension(const Destination& to, bool is_campaign);

/// A map's title may change with its version, and so may its terrain, but seldom both at once.
bool is_another_map(const Source& a, const Source& b);

}  // namespace lode::wc3
