#include "wc3/data/campaign.hpp"

#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/formats/mpq.hpp"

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

std::shared_ptr<const Source> open_campaign_map(const Source& campaign, const std::string& name) {
  const std::string folder = path_key(name) + '/';
  std::vector<std::pair<std::string, std::string>> files;
  for (const Member& member : campaign.list()) {
    if (path_key(member.path).starts_with(folder))
      files.emplace_back(member.path.substr(folder.size()), campaign.read(member.path).value_or(File{}).bytes);
  }
  if (files.empty()) return open_archive(campaign.read(name).value_or(File{campaign.name(), name, {}}), {});
  return memory_source(campaign.name() + '/' + name, std::move(files));
}

}  // namespace lode::wc3
