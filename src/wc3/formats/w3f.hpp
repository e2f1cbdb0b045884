// Campaign information (war3campaign.w3f).
#pragma once

#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

/// Text is as stored, so usually a `TRIGSTR_` reference.
struct CampaignInfo {
  std::string name;
  std::string author;
  std::vector<std::string> maps;  ///< Their names in the campaign's archive.
};

CampaignInfo read_campaign_info(const File& file);

}  // namespace lode::wc3
