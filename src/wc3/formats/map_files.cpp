#include "wc3/formats/map_files.hpp"

#include <algorithm>

#include "archive/mpq/locales.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {
namespace {

bool has_object_file(const Source& source, const std::string& stem) {
  return std::ranges::any_of(kObjectKinds, [&](ObjectKind kind) {
    const std::string extension(object_file_extension(kind));
    return source.contains(stem + extension) || source.contains(stem + "Skin" + extension);
  });
}

// Both files start with their version and the count. A campaign's versions are 1 to 3, and a map's start at 8 and
// count from 18.
bool has_save_count(std::string_view info) { return info.size() >= 8 && (load_u32(info) < 8 || load_u32(info) >= 18); }

}  // namespace

bool holds_map(const Source& files) {
  return files.contains("war3map.w3i") || files.contains("war3map.j") || has_object_file(files, "war3map");
}

bool holds_campaign(const Source& files) {
  return !files.contains("war3map.w3i") &&
         (files.contains("war3campaign.w3f") || has_object_file(files, "war3campaign"));
}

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

Layers in_language(const std::shared_ptr<const Source>& files, std::string_view language) {
  Layers layers;
  if (files && !language.empty()) layers.add({files, mpq::locale_folder(language)});
  if (files) layers.add({files});
  return layers;
}

bool counts_saves(std::string_view path) {
  return ends_ignoring_case(path, "war3map.w3i") || ends_ignoring_case(path, "war3campaign.w3f");
}

std::int32_t save_count(const Source& files) {
  const std::string bytes =
      files.read(holds_campaign(files) ? "war3campaign.w3f" : "war3map.w3i").value_or(File{}).bytes;
  return has_save_count(bytes) ? static_cast<std::int32_t>(load_u32(std::string_view(bytes).substr(4))) : 0;
}

std::string with_save_count(std::string info, std::int32_t saves) {
  if (has_save_count(info)) store_u32(&info[4], static_cast<std::uint32_t>(saves));
  return info;
}

}  // namespace lode::wc3
