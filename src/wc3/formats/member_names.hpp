#pragma once

#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

/// Names that `archive` may hold. An archive stores only hashes, and protectors delete its `(listfile)`, so these also
/// come from its list of imports, a campaign's list of maps, and the names that the editor and the game use.
std::vector<std::string> likely_member_names(const Source& archive);

/// Each path that the list of imports may mean: it leaves out the folder that the editor adds.
std::vector<std::string> imported_names(const Source& map);

}  // namespace lode::wc3
