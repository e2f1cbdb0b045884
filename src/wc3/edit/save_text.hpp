// Writing a map as text, into a folder that people edit too.
#pragma once

#include "core/source.hpp"
#include "core/writing.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {

/// Writes the map of `data` as text. What the folder has changed since it last met that map is kept, if the map has
/// changed other files. Throws `Refusal`, with nothing written, where work would be lost.
void write_as_text(const ObjectData& data, std::string prefix, const Destination& to, const Diagnostics& diagnostics);

/// Takes `folder`, which `before` was resolved from, to `after`. Only the files that this changes are written.
void update_text(const UnpackedMap& folder, const ObjectData& before, const ObjectData& after);

/// Lets `folder` remember that it went into `map`, so that the map may be unpacked over it later.
void note_packing(const UnpackedMap& folder, const std::filesystem::path& path, const Source& written);

}  // namespace lode::wc3
