// Writing a map as text, over a folder that may hold people's own edits and comments.
#pragma once

#include "wc3/store/store.hpp"

namespace lode::wc3 {

/// Into a folder that is not the origin of `version`. What the map has changed since the two last met replaces the
/// folder's, and what the folder has changed stays. Throws `Refusal` where both have changed one file.
void write_text(const NewVersion& version, const Destination& to);

/// Into `folder`, which is the origin of `version`. Only the files that change are written.
void update_text(const UnpackedMap& folder, const NewVersion& version);

}  // namespace lode::wc3
