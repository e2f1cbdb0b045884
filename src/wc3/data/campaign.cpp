#include "wc3/data/campaign.hpp"

#include "core/text.hpp"

namespace lode::wc3 {

std::vector<std::string> campaign_maps(const Source& campaign) {
  constexpr std::string_view kFolderMark = "/war3map.w3i";
  std::vector<std::string> maps;
  for (const Member& member : campaign.list()) {
    const std::string name = lower(member.path);
    if (name.ends_with(".w3x") || name.ends_with(".w3m")) maps.push_back(member.path);
    if (name.ends_with(kFolderMark)) maps.push_back(member.path.substr(0, name.size() - kFolderMark.size()));
  }
  return maps;
}

}  // namespace lode::wc3
