#include "wc3/merge/chapters.hpp"

#include "wc3/formats/map_files.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

bool is_of_chapter(std::string_view key, const std::string& chapter) {
  return key == chapter || key.starts_with(chapter + '/');
}

/// A chapter is one member, or a folder of them.
std::map<std::string, std::size_t> chapter_hashes(const MergeSide& side, const std::string& chapter) {
  std::map<std::string, std::size_t> hashes;
  for (const auto& [key, member] : side.members.named) {
    if (is_of_chapter(key, chapter)) hashes.emplace(key, member.hash);
  }
  return hashes;
}

void merge_chapter(const MergeSides& sides, const std::string& name, const MergeOptions& options, Merged& into) {
  const auto ours = open_campaign_map(*sides.ours.source, name);
  Merged merged =
      merge(Map(open_campaign_map(*sides.base.source, name), sides.base.source), Map(ours, sides.ours.source),
            Map(open_campaign_map(*sides.theirs.source, name), sides.theirs.source), options);
  change_campaign_map(name, {ours, std::move(merged.changes), merged.header}, into.changes);
  for (Conflict& conflict : merged.conflicts) {
    conflict.chapter = name;
    into.conflicts.push_back(std::move(conflict));
  }
  for (const std::string& why : merged.stale_scripts) into.stale_scripts.push_back(name + ": " + why);
}

}  // namespace

void merge_chapters(MergeSides& sides, const MergeOptions& options, Merged& into) {
  for (const std::string& name : campaign_maps(*sides.ours.source)) {
    const std::string key = path_key(name);
    const Sides<std::map<std::string, std::size_t>> hashes{
        chapter_hashes(sides.base, key), chapter_hashes(sides.ours, key), chapter_hashes(sides.theirs, key)};
    if (hashes.base.empty() || hashes.theirs.empty() || !hashes.clash()) continue;
    const bool is_merged = can_be_read([&] {
      merge_chapter(sides, name, options, into);
      return true;
    });
    if (!is_merged) continue;
    for (MergeSide* side : {&sides.base, &sides.ours, &sides.theirs})
      std::erase_if(side->members.named, [&](const auto& member) { return is_of_chapter(member.first, key); });
  }
}

}  // namespace lode::wc3
