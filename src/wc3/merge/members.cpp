#include "wc3/merge/members.hpp"

#include "wc3/formats/thing_formats.hpp"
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

/// Which of their changes to the script the editor would make again.
Remade remade_by_editor(const MemberMerge& merge) {
  if (merge.settings.is_alone) return merge.settings.has_triggers_beside ? Remade::placements : Remade::nothing;
  const auto have_they_changed = [&](std::string_view path) {
    return !merge.maps.theirs->has_same(path, *merge.maps.base);
  };
  if (!merge.ours.contains(kTriggersMember)) return Remade::nothing;
  if (have_they_changed(kTriggersMember) || have_they_changed(kCustomTextMember)) return Remade::everything;
  const bool have_they_saved =
      have_they_changed(map_info_format().member) || std::ranges::any_of(kScriptSources, have_they_changed);
  return have_they_saved ? Remade::own_functions : Remade::nothing;
}

void merge_grid(MemberMerge& merge, std::string_view path, std::string (*merge_cells)(const MemberFiles&, Conflicts&)) {
  if (merge.hashes(path).clash() && merge.is_in_all(path))
    merge.settle(path, [&](const MemberFiles& files) { return merge_cells(files, merge.result.conflicts); });
}

std::optional<std::string> merge_if_text(MemberMerge& merge, const std::string& key, const MemberFiles& files,
                                         Remade remade) {
  const auto texts = files.map([](const File* file) { return file != nullptr ? std::string_view(file->bytes) : ""; });
  if (files.ours == nullptr || files.theirs == nullptr || !is_text(texts.base) || !is_text(texts.ours) ||
      !is_text(texts.theirs))
    return std::nullopt;
  const std::string path = merge.path_of(key);
  Conflicts& conflicts = merge.result.conflicts;
  if (std::ranges::count(kScriptMembers, key) == 0 || !is_generated_script(texts.ours) ||
      !is_generated_script(texts.theirs))
    return merge_text(texts, {.id = path}, conflicts);
  MergedScript script = merge_generated_script(texts, path, remade, conflicts);
  merge.result.stale_script =
      path + (script.is_whole ? " is pieced together from both sides' lines" : " lacks some of what they changed");
  return std::move(script.text);
}

void merge_others(MemberMerge& merge, Remade remade) {
  std::set<std::string> keys;
  for (const MapMembers* map : {merge.maps.base, merge.maps.theirs}) {
    for (std::string& key : map->keys()) keys.insert(std::move(key));
  }
  for (const std::string& key : keys) {
    if (merge.hashes(key).clash()) {
      merge.settle(key, [&](const MemberFiles& files) { return merge_if_text(merge, key, files, remade); });
    } else if (merge.start(key)) {
      merge.merge_whole(key);
    }
  }
}

}  // namespace

MergedMembers merge_members(const Sides<MapMembers*>& maps, const MemberMergeSettings& settings) {
  MemberMerge merge(maps, settings);
  const bool is_script_of_neither = have_both_built(merge);
  const Remade remade = remade_by_editor(merge);
  const auto has_placed = [&](const MapMembers* map) {
    return !map->has_same(placed_units_format().member, *maps.base) ||
           !map->has_same(placed_doodads_format().member, *maps.base);
  };
  const bool do_infos_clash = merge.hashes(map_info_format().member).clash();
  const std::uint32_t twice =
      do_infos_clash ? players_in_two_forces(*maps.ours) | players_in_two_forces(*maps.theirs) : 0;
  const auto has_resized = [&](const MapMembers* map) {
    return map->bytes_of("war3map.w3e").size() != maps.base->bytes_of("war3map.w3e").size();
  };
  const bool may_lie_outside = merge.is_in_all("war3map.w3e") && ((has_resized(maps.ours) && has_placed(maps.theirs)) ||
                                                                  (has_resized(maps.theirs) && has_placed(maps.ours)));
  const Sides<std::string> regions =
      maps.map([](const MapMembers* map) { return std::string(map->bytes_of(regions_format().member)); });
  merge_thing_members(merge);
  Sides<UsedNames> used;
  if (!merge.removals.empty() || is_script_of_neither) {
    used = {{}, names_in_triggers(*maps.ours, merge), names_in_triggers(*maps.theirs, merge)};
    used.ours.add(regions.ours);
    used.theirs.add(regions.theirs);
  }
  merge_trigger_members(merge);
  merge_grid(merge, "war3map.w3e", merge_terrain);
  merge_grid(merge, "war3map.wpm", merge_pathing);
  merge_grid(merge, "war3map.shd", merge_shadows);
  merge_others(merge, remade);
  check_removals(merge, used);
  if (do_infos_clash) check_forces(merge, twice);
  if (may_lie_outside) check_bounds(merge);
  const bool has_script =
      std::ranges::any_of(kScriptMembers, [&](const char* path) { return merge.ours.contains(path); });
  if (merge.result.stale_script.empty() && is_script_of_neither && (has_script || settings.is_alone))
    merge.result.stale_script = "both sides changed what the editor makes the script of";
  return std::move(merge.result);
}

}  // namespace lode::wc3
