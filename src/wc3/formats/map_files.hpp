// What a set of files amounts to, and which files a map is likely to have.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

bool holds_map(const Source& files);
/// A campaign's own files, and not those of a map.
bool holds_campaign(const Source& files);

/// The maps that a campaign holds, sorted. Its own list may name maps that are not there, and miss some that are.
std::vector<std::string> campaign_maps(const Source& campaign);

/// How often the World Editor has saved the map or campaign. 0 if it does not say.
std::int32_t save_count(const Source& files);

/// Whether the member of this path holds that count.
bool counts_saves(std::string_view path);
/// The bytes of such a member, with another count.
std::string with_save_count(std::string info, std::int32_t saves);

/// Names that `archive` may hold. An archive stores only hashes, and protectors delete its `(listfile)`, so these also
/// come from its list of imports, a campaign's list of maps, and the names that the editor and the game use.
std::vector<std::string> likely_member_names(const Source& archive);

/// Each path that the list of imports may mean: it leaves out the folder that the editor adds.
std::vector<std::string> imported_names(const Source& map);

}  // namespace lode::wc3
