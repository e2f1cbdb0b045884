#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lode/source.hpp"
#include "wc3/formats/map_files.hpp"

namespace lode::wc3 {

/// Opens one of a campaign's maps, which may be an archive or a folder.
std::shared_ptr<const Source> open_campaign_map(const Source& campaign, const std::string& name);

}  // namespace lode::wc3
