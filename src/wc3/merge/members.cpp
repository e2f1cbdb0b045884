#include "wc3/merge/members.hpp"

#include "wc3/formats/wct.hpp"
#include "wc3/formats/wtg.hpp"
#include "wc3/merge/grids.hpp"
#include "wc3/merge/member_merge.hpp"
#include "wc3/merge/script.hpp"
#include "wc3/merge/text.hpp"

namespace lode::wc3 {
namespace {

/// The editor makes the script of these.
constexpr auto kScriptSources = std::to_array<std::string_view>(
    {"war3mapUnits.doo", "war3map.w3r", "war3map.w3c", "war3map.w3s", kTriggersMember, kCustomTextMember});

/// Whether each side has changed something that the script is made of, and not just as the other did.
bool have_both_built(const MemberMerge& merge) {
  bool have_we = false;
  bool have_they = false;
  for (const std::string_view path : kScriptSources) {
    const auto [base, ours, theirs] = merge.hashes(path);
    have_we |= ours != base && ours != theirs;
    have_they |= theirs != base && theirs != ours;
  }
  return have_we && have_they;
}

void merge_grid(MemberMerge& merge, std::string_view path, std::string (*merge_cells)(const MemberFiles&, Conflicts&)) {
  if (merge.hashes(path).clash() && merge.is_in_all(path))
    merge.settle(path, [&](const MemberFiles& files) { return merge_cells(files, merge.result.conflicts); });
}

std::optional<std::string> merge_if_text(MemberMerge& merge, const std::string& key, const MemberFiles& files) {
  const auto texts = files.map([](const File* file) { return file != nullptr ? std::string_view(file->bytes) : ""; });
  if (files.ours == nullptr || files.theirs == nullptr || !is_text(texts.base) || !is_text(texts.ours) ||
      !is_text(texts.theirs))
    return std::nullopt;
  const std::string path = merge.path_of(key);
  Conflicts& conflicts = merge.result.conflicts;
  if (std::ranges::count(kScriptMembers, key) == 0 || !is_generated_script(texts.ours) ||
      !is_generated_script(texts.theirs))
    return merge_text(texts, {.id = path}, conflicts);
  const std::size_t known = conflicts.size();
  std::string script = merge_generated_script(texts, path, conflicts);
  const bool has_failed = conflicts.size() > known;
  // Nobody need decide between lines that the editor will write anew.
  if (has_failed && merge.can_script_be_remade) conflicts.resize(known);
  merge.result.stale_script =
      path + (has_failed ? " is ours, and lacks what they changed" : " is pieced together from both sides' lines");
  return script;
}

void merge_others(MemberMerge& merge) {
  std::set<std::string> keys;
  for (const MapMembers* map : {merge.maps.base, merge.maps.theirs}) {
    for (std::string& key : map->keys()) keys.insert(std::move(key));
  }
  for (const std::string& key : keys) {
    if (merge.hashes(key).clash()) {
      merge.settle(key, [&](const MemberFiles& files) { return merge_if_text(merge, key, files); });
    } else if (merge.start(key)) {
      merge.merge_whole(key);
    }
  }
}

}  // namespace

MergedMembers merge_members(const Sides<MapMembers*>& maps, const MemberMergeSettings& settings) {
  MemberMerge merge(maps, settings);
  const bool is_script_of_neither = have_both_built(merge);
  merge.can_script_be_remade =
      maps.ours->contains(kTriggersMember) && std::ranges::any_of(kScriptSources, [&](std::string_view path) {
        return !maps.theirs->has_same(path, *maps.base);
      });
  merge_thing_members(merge);
  Sides<UsedNames> used;
  if (!merge.removals.empty() || is_script_of_neither)
    used = {{}, names_in_sources(*maps.ours, merge), names_in_sources(*maps.theirs, merge)};
  merge_trigger_members(merge);
  merge_grid(merge, "war3map.w3e", merge_terrain);
  merge_grid(merge, "war3map.wpm", merge_pathing);
  merge_grid(merge, "war3map.shd", merge_shadows);
  merge_others(merge);
  check_removals(merge, used);
  const bool has_script =
      std::ranges::any_of(kScriptMembers, [&](const char* path) { return merge.ours.contains(path); });
  if (merge.result.stale_script.empty() && is_script_of_neither && (has_script || settings.is_alone))
    merge.result.stale_script = "both sides changed what the editor makes the script of";
  return std::move(merge.result);
}

}  // namespace lode::wc3
