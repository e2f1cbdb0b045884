#pragma once

#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

/// The maps that a campaign holds, sorted. Its own list may name maps that are not there, and miss some that are.
std::vector<std::string> campaign_maps(const Source& campaign);

}  // namespace lode::wc3
