#include "wc3/data/campaign.hpp"

#include "core/source.hpp"
#include "wc3/store/archive.hpp"

namespace lode::wc3 {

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
