// Writing a changed map.
#pragma once

#include <string_view>

#include "core/source.hpp"
#include "core/writing.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {

class Editor;

/// The members that the editor has changed so far.
FileChanges changes_of(const Editor& editor);

/// `map` as it would be after `changes`, in memory.
Map changed_map(const Map& map, const FileChanges& changes);

/// The map of `data` with `changes`, in the form that `to` names: an archive for a map's or campaign's extension, an
/// object file for one of those, and otherwise the form that the map has now. A `header` replaces an archive's own.
void save_map(const ObjectData& data, const FileChanges& changes, const Destination& to, const Diagnostics& diagnostics,
              std::string_view header = {});

/// The same where the changes give an object another id.
void save_renamed(const ObjectData& data, const FileChanges& changes, const IdChange& renamed, const Destination& to,
                  const Diagnostics& diagnostics);

/// Writes the map of `data` as a folder of its members, which the World Editor opens.
void save_as_folder(const ObjectData& data, const Destination& to, const Diagnostics& diagnostics);

/// Writes the map of `data` as text. Throws `Error`, with nothing written, where that would lose something.
void unpack_map(const ObjectData& data, const Destination& to, bool skip_unnamed, const Diagnostics& diagnostics);

}  // namespace lode::wc3
