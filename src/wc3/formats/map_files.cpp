#include "wc3/formats/map_files.hpp"

#include <algorithm>

#include "core/reader.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {
namespace {

bool has_object_file(const Source& source, const std::string& stem) {
  return std::ranges::any_of(kObjectKinds, [&](ObjectKind kind) {
    const std::string extension(object_file_extension(kind));
    return source.contains(stem + extension) || source.contains(stem + "Skin" + extension);
  });
}

}  // namespace

bool holds_map(const Source& files) {
  return files.contains("war3map.w3i") || files.contains("war3map.j") || has_object_file(files, "war3map");
}

bool holds_campaign(const Source& files) {
  return !files.contains("war3map.w3i") &&
         (files.contains("war3campaign.w3f") || has_object_file(files, "war3campaign"));
}

// Both files start with their version and the count.
std::int32_t save_count(const Source& files) {
  constexpr std::uint32_t kFirstCountingVersion = 18;
  const bool is_campaign = holds_campaign(files);
  const std::string bytes = files.read(is_campaign ? "war3campaign.w3f" : "war3map.w3i").value_or(File{}).bytes;
  if (bytes.size() < 8 || (!is_campaign && load_u32(bytes) < kFirstCountingVersion)) return 0;
  return static_cast<std::int32_t>(load_u32(std::string_view(bytes).substr(4)));
}

}  // namespace lode::wc3
