#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

/// The maps that a campaign holds, sorted. Its own list may name maps that are not there, and miss some that are.
std::vector<std::string> campaign_maps(const Source& campaign);

/// Opens one of a campaign's maps, which may be an archive or a folder.
std::shared_ptr<const Source> open_campaign_map(const Source& campaign, const std::string& name);

}  // namespace lode::wc3
