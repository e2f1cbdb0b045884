#include "wc3/merge/merge.hpp"

#include "wc3/data/trigger_data.hpp"
#include "wc3/merge/chapters.hpp"
#include "wc3/merge/members.hpp"
#include "wc3/merge/objects.hpp"
#include "wc3/merge/strings.hpp"

namespace lode::wc3 {
namespace {

/// A side with no header has no say: a folder has none, and nor has a map that 1.31 or later saved.
void merge_header(const MergeSides& sides, Merged& into) {
  const Sides<std::string> headers{sides.base.header, sides.ours.header, sides.theirs.header};
  if (headers.theirs.empty() || headers.ours.empty() || headers.theirs == headers.base ||
      headers.theirs == headers.ours)
    return;
  if (!headers.clash() && headers.theirs.size() == headers.ours.size() && sides.ours.is_archive) {
    into.header = headers.theirs;
    return;
  }
  // It only repeats the name, the flags and the count of players, which have been merged where the editor reads them.
  if (headers.clash() && !sides.theirs.members.has_same("war3map.w3i", sides.base.members)) return;
  into.conflicts.push_back(
      {.id = "the HM3W header",
       .problem = headers.clash() ? kChangedOnBothSides : "they changed it, and it cannot be taken over"});
}

void merge_unnamed(const MergeSides& sides, Merged& into) {
  const auto& theirs = sides.theirs.members.unnamed;
  if (theirs != sides.base.members.unnamed && theirs != sides.ours.members.unnamed) {
    into.conflicts.push_back({.id = "members without names",
                              .problem = "they changed some, and a member cannot be taken over without its name"});
  }
}

/// For a map that we have not changed: theirs as it stands, with their numbers and their order.
void take_all_of_theirs(MergeSides& sides, Merged& into) {
  MapMembers& ours = sides.ours.members;
  const MapMembers& theirs = sides.theirs.members;
  for (const std::string& key : ours.keys()) {
    if (!theirs.contains(key)) ours.put(key, std::nullopt);
  }
  for (const auto& [key, member] : theirs.named) {
    if (!ours.has_same(key, theirs)) ours.put(member.path, theirs.find(key)->bytes);
  }
  into.changes = ours.take_changes();
}

void merge_apart(MergeSides& sides, const MergeOptions& options, Merged& into) {
  if (!sides.ours.map.files() && sides.ours.map.campaign()) merge_chapters(sides, options, into);
  if (!options.is_alone) align_strings(sides);
  MergedMembers members =
      merge_members({&sides.base.members, &sides.ours.members, &sides.theirs.members},
                    {sides.ours.taken_apart, [&] { return trigger_data_of(options.game, options.options); },
                     options.is_alone, options.used_beside, options.has_triggers_beside});
  spell_strings(sides, members.conflicts);
  into.changes.merge(sides.ours.members.take_changes());
  merge_objects(sides, options, into);
  into.conflicts.insert(into.conflicts.end(), members.conflicts.begin(), members.conflicts.end());
  if (!members.stale_script.empty()) into.stale_scripts.push_back(members.stale_script);
}

}  // namespace

Merged merge(const Map& base, const Map& ours, const Map& theirs, const MergeOptions& options) {
  MergeSides sides(base, ours, theirs);
  Merged merged;
  if (sides.ours.members.named == sides.base.members.named && sides.ours.takes_any_member) {
    take_all_of_theirs(sides, merged);
  } else {
    merge_apart(sides, options, merged);
  }
  merge_unnamed(sides, merged);
  merge_header(sides, merged);
  return merged;
}

}  // namespace lode::wc3
