// The editor's list of imports. It drops a file that the list lacks when it next saves the map.
#pragma once

#include "core/source.hpp"
#include "lode/wc3/map.hpp"

namespace lode::wc3 {

/// `files` are imports that the map gains or loses. Adds the change that this makes to its list.
FileChanges with_import_list(const Map& map, FileChanges files);

}  // namespace lode::wc3
